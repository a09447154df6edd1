import { MathUtils, Quaternion, Vector3 } from "three";
import type { Choice, MatchView, MoveOrShootScene, Played } from "../../generated/messages";
import type { GameView, Intent, Pixel, Point, Pull, Shell, Shot, Side } from "../../shell/types";
import { AimLine } from "../../stage/aim-line";
import { BallInHand } from "../../stage/ball-in-hand";
import { Piece, playTracks, startOf } from "../../stage/piece";
import type { Stage } from "../../stage/stage";
import { Trail } from "../../stage/trail";
import { aimOf, powerFor, TRICKS } from "./aiming";
import { buildBoard, THICKNESS } from "./board";
import { buildHalfBall } from "./bodies";
import { PegPicker } from "./peg-picker";
import { BENCH_OFFSET, Pegs } from "./pegs";

const BALL = "ball";
/** A real flick is over in half a second, which is too quick to follow on a screen. */
const PACE = 0.55;
const TURNS = { flat: new Quaternion(), round: new Quaternion(1, 0, 0, 0) };

const sceneOf = (view: MatchView) => view.scene as unknown as MoveOrShootScene;

export class MoveOrShootView implements GameView {
  readonly tricks = TRICKS;
  private readonly ball: Piece;
  private readonly pegs: Pegs;
  private readonly hand: BallInHand;
  private readonly picker: PegPicker;
  private readonly aimLine: AimLine;
  private readonly trail: Trail;
  private scene: MoveOrShootScene;
  private offered: MatchView | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly shell: Shell,
    first: MatchView,
  ) {
    this.scene = sceneOf(first);
    const { half_width, half_length, equipment } = this.scene;
    const radius = equipment.ball_diameter / 2;
    const isOverBoard = ({ x, y }: Vector3) =>
      Math.abs(x) < half_width && Math.abs(y) < half_length;
    this.ball = new Piece(buildHalfBall(radius), equipment.ball_diameter, isOverBoard);
    this.pegs = new Pegs(stage, this.scene, isOverBoard);
    this.hand = new BallInHand(stage, this.ball, radius);
    this.picker = new PegPicker(stage, shell, this.scene, () => this.showHint());
    this.aimLine = new AimLine(radius);
    this.trail = new Trail(radius);
    stage.scene.add(buildBoard(this.scene), this.ball, this.aimLine, this.trail);
  }

  async arrange(view: MatchView, putBack: string[]): Promise<void> {
    const { clock } = this.stage;
    const scene = sceneOf(view);
    const spot = scene.ball ?? scene.hand?.start;
    this.scene = scene;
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
      floor: -THICKNESS / 2,
      ceiling: 0,
      azimuth: side === "A" ? 0 : Math.PI,
      distance: half_length * 6,
    };
    return this.stage.glideTo(
      (aspect) => ({ ...framing, elevation: aspect > 1 ? 0.92 : 1.05 }),
      0.9,
    );
  }

  loosePieces(): Map<string, Piece> {
    return new Map([...this.pegs.pieces, [BALL, this.ball]]);
  }

  lineUp(intent: Intent | null, path: Point[]): number | null {
    const { speed, peg, to, at } = intent?.values ?? {};
    const steps = this.scene.pegs[String(peg)]?.paths[String(to)] ?? (at ? [String(at)] : []);
    const { spaces, equipment } = this.scene;
    this.trail.show([...path, ...steps.map((space): Point => spaces[space] ?? [0, 0])]);
    if (intent) this.hand.set(intent.values);
    if (typeof peg === "string") this.picker.pick(peg);
    this.stage.redraw();
    return typeof speed === "number" ? powerFor(speed, equipment.max_speed) : null;
  }

  async replay({ tracks, view }: Played): Promise<void> {
    const { clock } = this.stage;
    const ballTrack = tracks.find((track) => track.piece === BALL);
    if (!ballTrack) return this.pegs.march(this.scene, sceneOf(view));
    await this.ball.carryTo(startOf(ballTrack), TURNS[this.scene.side_down], clock, 0.6);
    const pieceNamed = (name: string) => (name === BALL ? this.ball : this.pegs.named(name));
    await playTracks(tracks, pieceNamed, clock, PACE);
  }

  offer(view: MatchView | null): void {
    this.offered = view;
    this.hand.offer(this.flick ? this.scene.hand : null);
    this.picker.offer(view, this.scene);
  }

  ballPixel(): Pixel {
    return this.stage.pixelOf(this.ball.at);
  }

  tap(at: Pixel): void {
    if (this.picker.hasPicked) this.picker.drop();
    else this.hand.tap(at);
  }

  isOnBallInHand(at: Pixel): boolean {
    return this.hand.isUnder(at);
  }

  carry(to: Pixel): void {
    this.hand.carry(to);
  }

  aim(pull: Pull | null): Shot | null {
    const [shooter, flick] = [this.offered?.turn, this.flick];
    const aimed = pull && shooter && flick && aimOf(pull, this.ball.at, shooter, this.stage, flick);
    this.aimLine.visible = false;
    this.stage.redraw();
    if (!aimed) return null;
    if (this.picker.hasPicked) this.picker.drop();
    const { aim, speed, power, share } = aimed;
    const tricks = this.shell.tricks();
    const slidesFlat = (this.scene.side_down === "flat") !== Boolean(tricks.flip);
    const angle = MathUtils.degToRad(aim) + (shooter === "A" ? 0 : Math.PI);
    this.aimLine.show(this.ball.at, angle, share * this.scene.reach[slidesFlat ? "flat" : "round"]);
    const values = { ...this.hand.values(), aim, speed, ...tricks };
    return { intent: { type: "flick", values }, power };
  }

  private get flick(): Choice | undefined {
    return this.offered?.choices.find((choice) => choice.type === "flick");
  }

  private showHint(): void {
    if (this.offered) this.shell.hint(this.hint());
  }

  private hint(): string {
    const { phase, hand, pegs, last_peg } = this.scene;
    if (phase === "lag") return "Pull back and let go. Try to stop right on the far line.";
    if (phase === "recover") return "Tap a captured peg to pick it, then a green space.";
    if (this.picker.hasPicked) return "Tap a green space to move there.";
    if (phase === "shoot") {
      return `Pull back to flick again. The peg on ${pegs[last_peg ?? ""]?.space} is no pass this time.`;
    }
    if (!this.flick) return "No flicking from their zone. Move one of your pegs.";
    if (hand) return "Tap the yellow box, then pull back to flick. Or move a peg.";
    return "Pull back to flick, or move a peg.";
  }
}
