import type { Intent } from "../core/commands";
import type { Point } from "../core/geometry";
import type { Side } from "../core/sides";
import { isSet, keep } from "../core/storage";
import type { MatchView, Aim as SharedAim } from "../generated/messages";
import { AimLine } from "../stage/aim-line";
import type { Aim, GameView, Pull, Swipe, Way } from "../stage/game-view";
import type { Stage } from "../stage/stage";
import { byId } from "../ui/elements";
import { Gauge } from "./gauge";
import { Gestures } from "./gestures";
import { Keys } from "./keys";
import { watchPointer } from "./pointer";
import { SwipeMarks } from "./swipe-marks";
import { bearingInWords } from "./swipe-words";
import { TrickForm } from "./trick-form";
import { WaySwitch } from "./way-switch";

/** An aim beyond this many degrees is toward the player's own end. */
const BACKWARD = 120;
const HAS_SHOT = { hand: "has-swiped", assisted: "has-shot" } as const;
const WAYS = {
  hand: "By hand: swipe the way the ball should go. A faster swipe is harder.",
  assisted: "Assisted: pull back like a catapult, and a line shows your aim.",
};

export interface AimHandler {
  act(intent: Intent): void;
  /** The aim on show has changed. */
  onAim(aim: Aim | null): void;
  explain(text: string): void;
  skip(): void;
}

/** Turns the player's gestures and keys into an aim on show, and then a shot. */
export class Aimer {
  private readonly gauge = new Gauge();
  private readonly tricks = new TrickForm();
  private readonly keys: Keys;
  private readonly gestures: Gestures;
  private readonly ways = new WaySwitch(() => this.switchWay());
  private readonly line: AimLine;
  private readonly marks: SwipeMarks;
  private view: MatchView | null = null;
  private wasWarned = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: GameView,
    private readonly handler: AimHandler,
  ) {
    this.line = new AimLine(stage, table.lineStyle);
    this.marks = new SwipeMarks(stage, table);
    const isReady = () => this.view !== null;
    this.keys = new Keys(table, {
      isReady,
      show: (aim) => this.show(aim),
      shoot: (aim) => this.shoot(aim),
      skip: handler.skip,
    });
    this.gestures = new Gestures({
      tap: (at) => {
        this.keys.restart();
        table.tap(at);
      },
      pickUp: (drag) => table.pickUp(drag),
      putDown: (at, isFlung) => table.putDown(at, isFlung),
      isOnBallInHand: (at) => table.isOnBallInHand(at),
      carry: (to) => table.carry(to),
      pull: (pull) => this.stretch(pull),
      release: (pull) => this.release(pull),
      trace: (path) => {
        this.keys.restart();
        this.marks.trace(path);
      },
      fling: (swipe) => this.fling(swipe),
    });
    const onPullLost = () => handler.explain("That pull left the window, so it did not count.");
    watchPointer(stage, this.gestures, isReady, onPullLost);
  }

  /** The state to act in, or null while the player may not. A gesture under way is dropped. */
  offer(view: MatchView | null): void {
    const shot = view?.choices.find((choice) => "speed" in choice.ranges);
    this.view = view;
    this.tricks.offer(this.table.tricks, shot);
    this.ways.offer(view, shot !== undefined);
    if (view) this.marks.hideLine();
    this.takeUpWay();
  }

  /** An action is about to be shown. What a swipe left stays only beside its own shot. */
  makeWayFor(side: Side | null): void {
    if (side !== this.marks.side) this.marks.clear();
  }

  /** The table has been set afresh, so the last swipe says nothing about it. */
  forgetSwipe(): void {
    this.marks.clear();
  }

  /** Readies the ball, the tricks and the gauge for an action that the player may want to copy. */
  lineUp(intent: Intent | null, path: Point[] = []): void {
    const aim = this.table.lineUp(intent, path);
    this.gauge.mark(aim?.power ?? null);
    this.keys.restart(aim);
    if (intent) this.tricks.set(intent.values);
  }

  /** What another player is lining up, or with null nothing. */
  mirror(shared: SharedAim | null): void {
    const power = shared?.power ?? null;
    if (shared?.ball) this.table.holdBallAt(shared.ball);
    if (shared) this.marks.hideLine();
    this.line.show(
      shared && power !== null ? this.table.sightOf({ aim: shared.degrees, power }, {}) : null,
    );
    this.gauge.show(power);
  }

  keepFocus(): void {
    this.keys.keepFocus();
  }

  private takeUpWay(): void {
    const [{ view }, { way }] = [this, this.ways];
    this.gestures.restart(way);
    this.table.useWay(way);
    this.wasWarned = false;
    const mayShoot = view?.choices.some((choice) => "speed" in choice.ranges);
    const isCueRight = view?.lesson?.is_about_a_shot !== false && this.stage.turnedBy === 0;
    byId("cue").hidden = !mayShoot || !isCueRight || isSet(HAS_SHOT[way]);
  }

  private switchWay(): void {
    this.takeUpWay();
    this.handler.explain(WAYS[this.ways.way]);
  }

  private stretch(pull: Pull | null): void {
    const aim = pull && this.table.aimOf(pull);
    this.marks.trace(null);
    this.keys.restart();
    this.show(aim);
    this.gauge.stretch(pull, aim !== null);
  }

  private show(aim: Aim | null): string {
    if (aim) this.table.letGo();
    const sight = aim && this.table.sightOf(aim, this.tricks.values());
    this.line.show(sight);
    this.gauge.show(aim?.power ?? null);
    this.handler.onAim(aim);
    if (!aim || !sight) return "";
    return `${bearingInWords(aim.aim)}, power ${Math.round(100 * aim.power)}%. ${sight.words}`;
  }

  /** Newcomers swipe forward. Where that is a backward shot, it takes a second swipe to mean it. */
  private release(pull: Pull): void {
    const aim = this.table.aimOf(pull);
    this.stretch(null);
    if (pull.back < -pull.least && !(aim && this.wasWarned)) {
      const orElse = aim ? " Swipe that way again to really shoot backwards." : "";
      this.handler.explain(`Pull back toward your own end, like a catapult.${orElse}`);
      this.wasWarned = true;
    } else if (aim) {
      this.shoot(aim);
    }
  }

  /** Whoever is used to the catapult pulls back, so a first swipe backwards has to be repeated. */
  private fling(swipe: Swipe | null): void {
    const aim = swipe && this.table.aimOfSwipe(swipe);
    const { explain } = this.handler;
    this.stretch(null);
    if (!swipe) {
      const orElse = this.ways.isOffered ? " For an aim line, press “By hand”." : "";
      explain(`No shot. Swipe forward, and let go while you are still moving.${orElse}`);
    } else if (!aim) {
      explain("No shot. Swipe toward the far end.");
    } else if (Math.abs(aim.aim) > BACKWARD && !this.wasWarned && !isSet(HAS_SHOT.hand)) {
      explain("The ball goes the way you swipe. Swipe that way again to really shoot backwards.");
      this.wasWarned = true;
    } else {
      this.shoot(aim, "hand");
    }
  }

  private shoot(aim: Aim, way: Way = "assisted"): void {
    const [{ type, values }, tricks] = [this.table.shotFor(aim), this.tricks.values()];
    keep(HAS_SHOT[way], true);
    if (way === "hand")
      this.marks.show(this.view?.turn ?? null, aim, this.table.sightOf(aim, tricks));
    else this.marks.clear();
    this.handler.act({ type, values: { ...values, ...tricks, by_hand: way === "hand" } });
  }
}
