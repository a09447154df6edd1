import { MathUtils, Quaternion, Vector3 } from "three";
import type { Intent } from "../../core/commands";
import type { Pixel, Point } from "../../core/geometry";
import type { Side } from "../../core/sides";
import type {
  Choice,
  DrawnLine,
  MatchView,
  MoveOrShootScene,
  Played,
} from "../../generated/messages";
import { BallInHand } from "../../stage/ball-in-hand";
import { aimAlong, targetOf } from "../../stage/bearings";
import { film } from "../../stage/film";
import type {
  Aim,
  Callbacks,
  GameView,
  LineStyle,
  Pull,
  Sight,
  Swipe,
  Take,
  Target,
  Way,
} from "../../stage/game-view";
import { Piece, startOf } from "../../stage/piece";
import type { Stage } from "../../stage/stage";
import { Comparison, Trail } from "../../stage/trail";
import { aimOf, powerFor, speedFor, TRICKS } from "./aiming";
import { buildBoard } from "./board";
import { buildHalfBall, TIMBRE } from "./bodies";
import { buildCabin } from "./cabin";
import { holesOf, pegsOf } from "./landmarks";
import { PegPicker } from "./peg-picker";
import { Pegs } from "./pegs";
import { sightOf } from "./sight";
import { chasing, following, wholeBoard } from "./viewpoints";

const BALL = "ball";
/** A real flick is over in half a second, which is too quick to follow on a screen. */
const PACE = 0.55;
const TURNS = { flat: new Quaternion(), round: new Quaternion(1, 0, 0, 0) };

const sceneOf = (view: MatchView) => view.scene as unknown as MoveOrShootScene;

export class MoveOrShootView implements GameView {
  readonly tricks = TRICKS;
  readonly aimStep = 2;
  readonly canBeTurned = true;
  readonly lineStyle: LineStyle;
  private readonly ball: Piece;
  private readonly pegs: Pegs;
  private readonly hand: BallInHand;
  private readonly picker: PegPicker;
  private readonly trail: Trail;
  private readonly comparison: Comparison;
  private scene: MoveOrShootScene;
  private offered: MatchView | null = null;
  private shooter: Side = "A";
  private viewer: Side = "A";
  private way: Way = "hand";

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
    this.lineStyle = { ballRadius: radius, color: "#2b1706" };
    this.trail = new Trail(radius);
    this.comparison = new Comparison(radius);
    stage.scene.add(buildBoard(this.scene), this.ball, this.trail, this.comparison);
    stage.setPlace((isNight) => buildCabin(this.scene, isNight));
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
      this.stage.glideTo(wholeBoard(scene, this.viewer), 0.5),
      this.pegs.arrange(scene),
      at && this.ball.carryTo(at, TURNS[scene.side_down], clock, 0.7),
    ]);
  }

  face(side: Side): Promise<void> {
    this.viewer = side;
    return this.stage.glideTo(wholeBoard(this.scene, side), 0.9);
  }

  loosePieces(): Map<string, Piece> {
    return new Map([...this.pegs.pieces, [BALL, this.ball]]);
  }

  lineUp(intent: Intent | null, path: Point[]): Aim | null {
    const [{ aim, speed, peg }, { equipment }] = [intent?.values ?? {}, this.scene];
    this.trail.show([...path, ...this.stepsOf(intent?.values ?? {})]);
    if (intent) this.hand.set(intent.values);
    if (typeof peg === "string") this.picker.suggest(peg);
    else this.picker.dropSuggestion();
    this.stage.redraw();
    if (typeof speed !== "number") return null;
    return { aim: Number(aim), power: powerFor(speed, equipment.max_speed) };
  }

  compare(better: DrawnLine | null, played: DrawnLine | null): void {
    this.comparison.show(this.pathsOf(better), this.pathsOf(played));
    const [start] = [...(better?.path ?? []), ...(played?.path ?? [])];
    if (start) this.holdBallAt(start);
    this.stage.redraw();
  }

  async replay({ tracks, view, entry }: Played, take: Take): Promise<void> {
    const { stage, scene, viewer } = this;
    const ball = tracks.find((track) => track.piece === BALL);
    if (!ball) return this.pegs.march(scene, sceneOf(view));
    await this.ball.carryTo(startOf(ball), TURNS[scene.side_down], stage.clock, 0.6);
    const whole = () => wholeBoard(scene, viewer);
    const firstLook = stage.clock.isStill ? whole : following(scene, ball, this.ball.at, viewer);
    const footage = {
      tracks,
      feat: entry.feat,
      timbre: TIMBRE,
      pace: PACE,
      pieceNamed: (name: string) => (name === BALL ? this.ball : this.pegs.named(name)),
      isThere: ({ z }: Vector3) => z < 0,
      view: take.isAgain ? chasing(scene, this.ball.at, viewer) : firstLook,
      reach: 2 * scene.equipment.pitch,
    };
    await film(stage, footage, take);
  }

  offer(view: MatchView | null): void {
    this.offered = view;
    this.hand.offer(this.flick ? this.scene.hand : null);
    this.picker.offer(view, this.scene);
  }

  useWay(way: Way): void {
    this.way = way;
    this.showHint();
  }

  zoomPixel(): Pixel {
    return this.stage.pixelOf(this.ball.at);
  }

  tap(at: Pixel): void {
    if (!this.picker.tap(at, this.ball)) this.hand.tap(at);
  }

  pickUp(drag: Pull): boolean {
    return this.picker.pickUp(drag, this.ball, this.way);
  }

  putDown(at: Pixel, isFlung: boolean): void {
    // It may have been meant for the ball, and a wrong guess either way would cost the turn.
    if (isFlung && this.flick)
      this.callbacks.explain("To flick, swipe from the ball. To move, tap a green space.");
    else this.picker.putDown(at);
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

  aimOfSwipe({ direction, power }: Swipe): Aim | null {
    const aim = aimAlong(this.ball.at, direction, this.shooter, this.stage);
    return aim === null ? null : { aim, power };
  }

  limitedAim(degrees: number): number {
    return MathUtils.euclideanModulo(degrees + 180, 360) - 180;
  }

  targets(): Target[] {
    const { scene, shooter, ball } = this;
    const own = pegsOf(scene, shooter).filter(({ isOwn }) => isOwn);
    return [...holesOf(scene, shooter), ...own].map((each) => targetOf(ball.at, each, shooter));
  }

  sightOf(aim: Aim, tricks: Intent["values"]): Sight {
    return sightOf(this.scene, this.ball.at, this.shooter, aim, tricks);
  }

  /** Even where no flick is allowed, since the referee's refusal is what explains why. */
  shotFor({ aim, power }: Aim): Intent {
    const speed = speedFor(power, this.scene.equipment);
    return { type: "flick", values: { ...this.hand.values(), aim: this.limitedAim(aim), speed } };
  }

  private pathsOf(line: DrawnLine | null): Point[][] {
    return line ? [[...line.path, ...this.stepsOf(line.choice.values)]] : [];
  }

  /** The spaces of a move, from where its peg stands, or the one space of a recovery. */
  private stepsOf({ peg, to, at }: Intent["values"]): Point[] {
    const { pegs, spaces } = this.scene;
    const steps = pegs[String(peg)]?.paths[String(to)] ?? (at ? [String(at)] : []);
    return steps.map((space) => spaces[space] ?? [0, 0]);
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
    return `${this.way === "hand" ? "Swipe" : "Pull back"} to flick, or move a peg.`;
  }
}
