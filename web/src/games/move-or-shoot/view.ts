import { MathUtils, Quaternion, Vector3 } from "three";
import type { Intent } from "../../core/commands";
import type { Pixel, Point } from "../../core/geometry";
import type { Side } from "../../core/sides";
import type { Choice, MatchView, MoveOrShootScene, Played } from "../../generated/messages";
import { AimLine } from "../../stage/aim-line";
import { BallInHand } from "../../stage/ball-in-hand";
import { aimToward, angleOf, firstInLine } from "../../stage/bearings";
import type { Aim, Callbacks, GameView, Pull, Target } from "../../stage/game-view";
import { Piece, playTracks, startOf } from "../../stage/piece";
import type { Stage } from "../../stage/stage";
import { Trail } from "../../stage/trail";
import { aimOf, powerFor, speedFor, TRICKS } from "./aiming";
import { buildBoard } from "./board";
import { buildHalfBall, TIMBRE } from "./bodies";
import { landmarksOf, spaceAt } from "./landmarks";
import { PegPicker } from "./peg-picker";
import { BENCH_OFFSET, Pegs } from "./pegs";

const BALL = "ball";
/** A real flick is over in half a second, which is too quick to follow on a screen. */
const PACE = 0.55;
const TURNS = { flat: new Quaternion(), round: new Quaternion(1, 0, 0, 0) };

const sceneOf = (view: MatchView) => view.scene as unknown as MoveOrShootScene;

export class MoveOrShootView implements GameView {
  readonly tricks = TRICKS;
  readonly aimStep = 2;
  readonly canBeTurned = true;
  private readonly ball: Piece;
  private readonly pegs: Pegs;
  private readonly hand: BallInHand;
  private readonly picker: PegPicker;
  private readonly aimLine: AimLine;
  private readonly trail: Trail;
  private scene: MoveOrShootScene;
  private offered: MatchView | null = null;
  private shooter: Side = "A";

  constructor(
    private readonly stage: Stage,
    private readonly callbacks: Callbacks,
    first: MatchView,
  ) {
    this.scene = sceneOf(first);
    const { half_width, half_length, equipment } = this.scene;
    const radius = equipment.ball_diameter / 2;
    const isOverBoard = ({ x, y }: Vector3) =>
      Math.abs(x) < half_width && Math.abs(y) < half_length;
    this.ball = new Piece(buildHalfBall(radius), equipment.ball_diameter, isOverBoard);
    this.pegs = new Pegs(stage, this.scene, isOverBoard);
    this.hand = new BallInHand(stage, this.ball, radius, callbacks.onBallMoved);
    this.picker = new PegPicker(stage, callbacks, this.pegs.pieces, this.scene, () =>
      this.showHint(),
    );
    this.aimLine = new AimLine(radius, "#2b1706");
    this.trail = new Trail(radius);
    stage.scene.add(buildBoard(this.scene), this.ball, this.aimLine, this.trail);
  }

  async arrange(view: MatchView, putBack: string[]): Promise<void> {
    const { clock } = this.stage;
    const scene = sceneOf(view);
    const spot = scene.ball ?? scene.hand?.start;
    [this.scene, this.shooter] = [scene, view.turn ?? "A"];
    // Leave things where they fell for a moment, before a hand picks them up.
    if (putBack.length > 0 || scene.ball === null) await clock.pause(0.5);
    const at = spot && new Vector3(...spot, scene.equipment.ball_diameter / 4);
    await Promise.all([
      this.pegs.arrange(scene),
      at && this.ball.carryTo(at, TURNS[scene.side_down], clock, 0.7),
    ]);
  }

  face(side: Side): Promise<void> {
    const { half_width, half_length, equipment } = this.scene;
    const end = half_length + (BENCH_OFFSET + 0.1) * equipment.pitch;
    const framing = {
      halfWidth: half_width,
      fromY: -end,
      toY: end,
      floor: 0,
      ceiling: 0.45 * equipment.pitch,
      azimuth: side === "A" ? 0 : Math.PI,
      distance: half_length * 6,
    };
    // Where height is short, a lower view makes the board wider, and its pegs further apart.
    return this.stage.glideTo(
      (aspect) => ({ ...framing, elevation: aspect > 0.85 ? 0.85 : 1.0 }),
      0.9,
    );
  }

  loosePieces(): Map<string, Piece> {
    return new Map([...this.pegs.pieces, [BALL, this.ball]]);
  }

  lineUp(intent: Intent | null, path: Point[]): Aim | null {
    const { aim, speed, peg, to, at } = intent?.values ?? {};
    const steps = this.scene.pegs[String(peg)]?.paths[String(to)] ?? (at ? [String(at)] : []);
    const { spaces, equipment } = this.scene;
    this.trail.show([...path, ...steps.map((space): Point => spaces[space] ?? [0, 0])]);
    if (intent) this.hand.set(intent.values);
    if (typeof peg === "string") this.picker.suggest(peg);
    else this.picker.dropSuggestion();
    this.stage.redraw();
    if (typeof speed !== "number") return null;
    return { aim: Number(aim), power: powerFor(speed, equipment.max_speed) };
  }

  async replay({ tracks, view }: Played): Promise<void> {
    const { clock } = this.stage;
    const ballTrack = tracks.find((track) => track.piece === BALL);
    if (!ballTrack) return this.pegs.march(this.scene, sceneOf(view));
    await this.ball.carryTo(startOf(ballTrack), TURNS[this.scene.side_down], clock, 0.6);
    const pieceNamed = (name: string) => (name === BALL ? this.ball : this.pegs.named(name));
    await playTracks(tracks, pieceNamed, this.stage, TIMBRE, PACE);
  }

  offer(view: MatchView | null): void {
    this.offered = view;
    this.hand.offer(this.flick ? this.scene.hand : null);
    this.picker.offer(view, this.scene);
  }

  zoomPixel(): Pixel {
    return this.stage.pixelOf(this.ball.at);
  }

  tap(at: Pixel): void {
    if (!this.picker.tap(at, this.ball)) this.hand.tap(at);
  }

  pickUp(drag: Pull): boolean {
    return this.picker.pickUp(drag, this.ball);
  }

  putDown(at: Pixel): void {
    this.picker.putDown(at);
  }

  letGo(): void {
    if (this.picker.hasPicked) this.picker.drop();
  }

  isOnBallInHand(at: Pixel): boolean {
    return this.hand.isUnder(at);
  }

  carry(to: Pixel): void {
    this.hand.carry(to);
  }

  heldBall(): Point | null {
    return this.hand.place;
  }

  holdBallAt(place: Point): void {
    if (this.scene.hand) this.ball.moveTo(new Vector3(...place, this.ball.at.z));
  }

  nudge(right: number, forward: number): string {
    return this.hand.nudge(right, forward, this.shooter);
  }

  aimOf(pull: Pull): Aim | null {
    return aimOf(pull, this.ball.at, this.shooter, this.stage);
  }

  limitedAim(degrees: number): number {
    return MathUtils.euclideanModulo(degrees + 180, 360) - 180;
  }

  targets(): Target[] {
    return landmarksOf(this.scene, this.shooter)
      .filter(({ isTarget }) => isTarget)
      .map(({ name, at }) => ({ name, aim: aimToward(this.ball.at, at, this.shooter) }));
  }

  showAim(aim: Aim | null, tricks: Intent["values"]): string {
    this.aimLine.visible = false;
    this.stage.redraw();
    if (!aim) return "";
    if (this.flick && this.picker.hasPicked) this.picker.drop();
    const { scene, ball } = this;
    const slidesFlat = (scene.side_down === "flat") !== Boolean(tricks.flip);
    const share = (speedFor(aim.power, scene.equipment) / scene.equipment.max_speed) ** 2;
    const [angle, run] = [
      angleOf(aim.aim, this.shooter),
      share * scene.reach[slidesFlat ? "flat" : "round"],
    ];
    const first = firstInLine(ball.at, angle, landmarksOf(scene, this.shooter));
    this.aimLine.show(ball.at, angle, run, first?.distance);
    const end = spaceAt(scene, [
      ball.at.x + run * Math.sin(angle),
      ball.at.y + run * Math.cos(angle),
    ]);
    const meets = first && first.distance < run ? `It meets ${first.name}. ` : "";
    return `${meets}The line ends ${end ? `near ${end}` : "on no space"}.`;
  }

  /** Even where no flick is allowed, since the referee's refusal is what explains why. */
  shotFor({ aim, power }: Aim): Intent {
    const speed = speedFor(power, this.scene.equipment);
    return { type: "flick", values: { ...this.hand.values(), aim: this.limitedAim(aim), speed } };
  }

  private get flick(): Choice | undefined {
    return this.offered?.choices.find((choice) => choice.type === "flick");
  }

  private showHint(): void {
    if (this.offered) this.callbacks.hint(this.hint());
  }

  private hint(): string {
    const { phase, hand, pegs, last_peg } = this.scene;
    if (phase === "lag") return "Flick it to stop on the far line.";
    if (phase === "recover") return "Tap a green space for your captured peg.";
    if (this.picker.hasPicked) return "Tap a green space to move there.";
    if (phase === "shoot") {
      return `Flick again. The peg on ${pegs[last_peg ?? ""]?.space} is no pass this time.`;
    }
    if (!this.flick) return "No flicks from their zone. Move a peg.";
    if (hand) return "Place the ball and flick, or move a peg.";
    return "Pull back to flick, or move a peg.";
  }
}
