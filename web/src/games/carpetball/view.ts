import { MathUtils, Vector3 } from "three";
import type { Intent } from "../../core/commands";
import type { Pixel, Point } from "../../core/geometry";
import { heading, opposite, type Side } from "../../core/sides";
import type {
  CarpetballScene,
  DrawnLine,
  MatchView,
  Played,
  Table,
} from "../../generated/messages";
import { BallInHand } from "../../stage/ball-in-hand";
import { aimAlong, angleOf, firstInLine, targetOf } from "../../stage/bearings";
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
import type { Timbre } from "../../stage/sounds";
import type { Stage } from "../../stage/stage";
import { Comparison, Trail } from "../../stage/trail";
import { aimOf, clearRun, powerFor, speedFor, TRICKS } from "./aiming";
import { buildBall, UPRIGHT, WHITE } from "./balls";
import { buildPavilion } from "./pavilion";
import { buildTable } from "./table";
import { chasing, farHalf, following, wholeTable } from "./viewpoints";

/** Resin balls, wooden walls and carpet. */
const TIMBRE: Timbre = { piece: 2300, wall: 310, floor: 120, roll: 170, loudest: 5 };

const HINTS: Record<Way, string> = {
  hand: "Tap the box to place it. Swipe to throw.",
  assisted: "Tap the box to place it. Pull back to throw.",
};

const sceneOf = (view: MatchView) => view.scene as unknown as CarpetballScene;

export class CarpetballView implements GameView {
  readonly tricks = TRICKS;
  readonly aimStep = 0.4;
  readonly canBeTurned = false;
  readonly lineStyle: LineStyle;
  private readonly table: Table;
  private readonly radius: number;
  private readonly balls = new Map<string, Piece>();
  private readonly white: Piece;
  private readonly hand: BallInHand;
  private readonly trail: Trail;
  private readonly comparison: Comparison;
  private down: string[] = [];
  private lying: CarpetballScene["balls"] = {};
  private thrower: Side = "A";
  private isWhiteInHand = false;
  private viewer: Side = "A";
  private offered: MatchView | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly callbacks: Callbacks,
    first: MatchView,
  ) {
    this.table = sceneOf(first).table;
    this.radius = this.table.ball_diameter / 2;
    this.white = this.ballNamed(WHITE);
    this.hand = new BallInHand(stage, this.white, this.radius, callbacks.onBallMoved);
    this.lineStyle = { ballRadius: this.radius, color: "#fff" };
    this.trail = new Trail(this.radius);
    this.comparison = new Comparison(this.radius);
    stage.scene.add(buildTable(this.table), this.trail, this.comparison);
    stage.setPlace((isNight) => buildPavilion(this.table, isNight));
  }

  async arrange(view: MatchView, putBack: string[]): Promise<void> {
    const { balls, down, hand } = sceneOf(view);
    [this.down, this.lying, this.thrower] = [down, balls, view.turn ?? "A"];
    this.isWhiteInHand = false;
    const { clock } = this.stage;
    const fallen = [...this.balls].filter(([name]) => !(name in balls));
    await clock.pause(0.4);
    await Promise.all(fallen.map(([, ball]) => ball.shrinkAway(clock)));
    await this.face(this.viewer, false);
    await Promise.all(
      Object.entries(balls).map(([name, spot]) => {
        const ball = this.ballNamed(name);
        const isPutBack = putBack.includes(name);
        // A ball that was down comes back from its owner's hand, above the pocket.
        const end = Math.sign(spot[1]) * (this.table.length / 2 + this.table.pocket_length);
        if (!ball.visible) ball.moveTo(new Vector3(spot[0], end, 2 * this.radius));
        const turn = isPutBack ? UPRIGHT : ball.body.quaternion.clone();
        return ball.carryTo(this.onBed(spot), turn, clock, 0.9);
      }),
    );
    if (hand) this.white.moveTo(this.onBed(hand.start));
    this.isWhiteInHand = this.white.visible = hand !== null;
    this.stage.redraw();
  }

  face(side: Side, isArranging: boolean): Promise<void> {
    const seconds = side === this.viewer ? 0.55 : 1.1;
    this.viewer = side;
    this.showFallen(isArranging);
    this.white.visible = this.isWhiteInHand && !isArranging;
    return this.stage.glideTo((isArranging ? farHalf : wholeTable)(this.table, side), seconds);
  }

  loosePieces(): Map<string, Piece> {
    const targets = opposite(this.viewer);
    return new Map([...this.balls].filter(([name, ball]) => ball.visible && name[0] === targets));
  }

  lineUp(intent: Intent | null, path: Point[]): Aim | null {
    this.trail.show(this.overTheBed(path));
    this.stage.redraw();
    if (!intent) return null;
    const { aim, speed } = intent.values;
    this.hand.set(intent.values);
    return { aim: Number(aim), power: powerFor(Number(speed), this.table) };
  }

  compare(better: DrawnLine | null, played: DrawnLine | null): void {
    this.comparison.show(this.pathsOf(better), this.pathsOf(played));
    const [start] = [...(better?.path ?? []), ...(played?.path ?? [])];
    if (start) this.holdBallAt(start);
    this.stage.redraw();
  }

  async replay({ tracks, entry }: Played, take: Take): Promise<void> {
    const { stage, table, viewer } = this;
    const white = tracks.find((track) => track.piece === WHITE);
    if (!white || !entry.by) return;
    await this.white.carryTo(startOf(white), this.white.body.quaternion.clone(), stage.clock, 0.6);
    const footage = {
      tracks,
      feat: entry.feat,
      timbre: TIMBRE,
      pace: 1,
      pieceNamed: (name: string) => this.ballNamed(name),
      isThere: ({ y }: Vector3) => Math.abs(y) > table.length / 2,
      view: take.isAgain
        ? chasing(table, white, entry.by)
        : following(table, white, entry.by, viewer),
      reach: 4.5 * table.ball_diameter,
    };
    await film(stage, footage, take);
  }

  offer(view: MatchView | null): void {
    this.offered = view;
    this.hand.offer(view && sceneOf(view).hand);
  }

  useWay(way: Way): void {
    if (this.offered) this.callbacks.hint(HINTS[way]);
  }

  zoomPixel(): Pixel {
    return this.stage.pixelOf(new Vector3(0, (heading(this.viewer) * this.table.length) / 2, 0));
  }

  tap(at: Pixel): void {
    this.hand.tap(at);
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
    this.white.moveTo(this.onBed(place));
  }

  pickUp(): boolean {
    return false;
  }

  putDown(): void {}

  letGo(): void {}

  nudge(right: number, forward: number): string {
    return this.hand.nudge(right, forward, this.viewer);
  }

  aimOf(pull: Pull): Aim | null {
    const aimed = aimOf(pull, this.white.at, this.viewer, this.table);
    return aimed && { ...aimed, aim: this.limitedAim(aimed.aim) };
  }

  aimOfSwipe({ direction, power }: Swipe): Aim | null {
    const aim = aimAlong(this.white.at, direction, this.viewer, this.stage);
    return aim !== null && aim === this.limitedAim(aim) ? { aim, power } : null;
  }

  limitedAim(degrees: number): number {
    return MathUtils.clamp(degrees, ...(this.offered?.choices[0]?.ranges.aim ?? [0, 0]));
  }

  targets(): Target[] {
    return this.standing()
      .filter(({ side }) => side !== this.viewer)
      .sort((one, another) => Math.abs(one.at[0]) - Math.abs(another.at[0]))
      .map((ball) => targetOf(this.white.at, ball, this.viewer));
  }

  sightOf({ aim }: Aim): Sight {
    const [from, angle] = [this.white.at, angleOf(aim, this.thrower)];
    const [ball, run] = [
      firstInLine(from, angle, this.standing()),
      clearRun(from, angle, this.table),
    ];
    const met = ball && ball.distance < run ? ball : undefined;
    const [first, words] = [
      { angle, length: met?.distance ?? run },
      `It meets ${met?.name ?? "no ball"}.`,
    ];
    return { from, first, run, meets: met?.name, words };
  }

  shotFor({ aim, power }: Aim): Intent {
    const speed = speedFor(power, this.table);
    return { type: "throw", values: { ...this.hand.values(), aim, speed } };
  }

  /** The white's path or, for setting up, each ball's from where it stands. */
  private pathsOf(line: DrawnLine | null): Point[][] {
    const places = Object.entries((line?.choice.values.places ?? {}) as Record<string, Point>);
    const carried = places.map(([ball, to]) => [this.lying[ball] ?? to, to]);
    return [this.overTheBed(line?.path ?? []), ...carried];
  }

  private overTheBed(path: Point[]): Point[] {
    const offTheBed = path.findIndex(([, y]) => Math.abs(y) > this.table.length / 2);
    return offTheBed < 0 ? path : path.slice(0, offTheBed);
  }

  /** Each ball, as the circle that the white's centre cannot enter. */
  private standing() {
    return Object.entries(this.lying).map(([ball, at]) => {
      const [side, radius] = [ball[0], this.table.ball_diameter];
      const name = `${side === this.viewer ? "your own" : "their"} ball ${ball.slice(1)}`;
      return { name, side, at, radius };
    });
  }

  /** In a row above their pocket, from where they can be dragged back. */
  private showFallen(isShown: boolean): void {
    const { length, pocket_length, width } = this.table;
    for (const name of this.down) {
      const team = this.down.filter((each) => each[0] === name[0]);
      const across = ((team.indexOf(name) + 0.5) / team.length - 0.5) * width;
      const end = ((name[0] === "A" ? -1 : 1) * (length + pocket_length)) / 2;
      this.ballNamed(name).moveTo(this.onBed([across, end]));
      this.ballNamed(name).visible = isShown;
    }
  }

  private onBed([x, y]: Point): Vector3 {
    return new Vector3(x, y, this.radius);
  }

  private ballNamed(name: string): Piece {
    const known = this.balls.get(name);
    if (known) return known;
    const { width, length, ball_diameter } = this.table;
    const isOverBed = ({ x, y }: Vector3) => Math.abs(x) < width / 2 && Math.abs(y) < length / 2;
    const ball = new Piece(buildBall(name, this.radius), ball_diameter, isOverBed);
    ball.visible = false;
    this.balls.set(name, ball);
    this.stage.scene.add(ball);
    return ball;
  }
}
