import type { Intent } from "../core/commands";
import type { Point } from "../core/geometry";
import { isSet, keep } from "../core/storage";
import type { MatchView, Aim as SharedAim } from "../generated/messages";
import type { Aim, GameView, Pull } from "../stage/game-view";
import type { Stage } from "../stage/stage";
import { byId } from "../ui/elements";
import { Gauge } from "./gauge";
import { Gestures } from "./gestures";
import { Keys } from "./keys";
import { watchPointer } from "./pointer";
import { TrickForm } from "./trick-form";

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
  private isReady = false;
  private wasToldToPullBack = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: GameView,
    private readonly handler: AimHandler,
  ) {
    const isReady = () => this.isReady;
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
      putDown: (at) => table.putDown(at),
      isOnBallInHand: (at) => table.isOnBallInHand(at),
      carry: (to) => table.carry(to),
      pull: (pull) => this.stretch(pull),
      release: (pull) => this.release(pull),
    });
    const onPullLost = () => handler.explain("That pull left the window, so it did not count.");
    watchPointer(stage, this.gestures, isReady, onPullLost);
  }

  /** The state to act in, or null while the player may not. A gesture under way is dropped. */
  offer(view: MatchView | null): void {
    const shot = view?.choices.find((choice) => "speed" in choice.ranges);
    this.gestures.restart();
    this.isReady = view !== null;
    this.wasToldToPullBack = false;
    this.tricks.offer(this.table.tricks, shot);
    const isCueRight = view?.lesson?.is_about_a_shot !== false && this.stage.turnedBy === 0;
    byId("pull-cue").hidden = !shot || !isCueRight || isSet("has-shot");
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
    this.table.showAim(shared && power !== null ? { aim: shared.degrees, power } : null, {});
    this.gauge.show(power);
  }

  keepFocus(): void {
    this.keys.keepFocus();
  }

  private stretch(pull: Pull | null): void {
    const aim = pull && this.table.aimOf(pull);
    if (pull) this.table.letGo();
    this.keys.restart();
    this.show(aim);
    this.gauge.stretch(pull, aim !== null);
  }

  private show(aim: Aim | null): string {
    const reach = this.table.showAim(aim, this.tricks.values());
    this.gauge.show(aim?.power ?? null);
    this.handler.onAim(aim);
    if (!aim) return "";
    const degrees = Math.abs(aim.aim).toFixed(1);
    const way = degrees === "0.0" ? "Straight" : `${degrees}° ${aim.aim < 0 ? "left" : "right"}`;
    return `${way}, power ${Math.round(100 * aim.power)}%. ${reach}`;
  }

  /** Newcomers swipe forward. Where that is a backward shot, it takes a second swipe to mean it. */
  private release(pull: Pull): void {
    const aim = this.table.aimOf(pull);
    this.stretch(null);
    if (pull.back < -pull.least && !(aim && this.wasToldToPullBack)) {
      const orElse = aim ? " Swipe that way again to really shoot backwards." : "";
      this.handler.explain(`Pull back toward your own end, like a catapult.${orElse}`);
      this.wasToldToPullBack = true;
    } else if (aim) {
      this.shoot(aim);
    }
  }

  private shoot(aim: Aim): void {
    const { type, values } = this.table.shotFor(aim);
    keep("has-shot", true);
    this.handler.act({ type, values: { ...values, ...this.tricks.values() } });
  }
}
