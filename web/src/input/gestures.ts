import { MathUtils } from "three";
import { distance, type Pixel } from "../core/geometry";
import type { GameView, Pull, Swipe, Way } from "../stage/game-view";
import { isDoubleTap, type Touch } from "../ui/double-taps";
import { LONGEST_SWIPE, type Sample, swipeIn } from "./swipe";

const TAP_SLOP = 9;
/** A shorter pull is a slipped tap, or a change of mind. */
const SHORTEST_PULL = 24;
/** By hand, a drag from the ball in hand carries it if it goes this much more across than along. */
const SIDEWAYS = 1.7;
const HOLD_MILLISECONDS = 450;
const TREMOR = 3;
const FINE_GAIN = 0.3;
/** From here to there, in pixels from where it was held, the gain goes back to 1. */
const [FINE_REACH, FREE_REACH] = [24, 70];

export interface GestureHandler
  extends Pick<GameView, "tap" | "pickUp" | "putDown" | "isOnBallInHand" | "carry"> {
  /** Null drops the pull, or whatever else was under way. */
  pull(pull: Pull | null): void;
  release(pull: Pull): void;
  /** The latest part of a swipe that is under way. */
  trace(path: Sample[]): void;
  /** Null if the hand had stopped before it let go. */
  fling(swipe: Swipe | null): void;
}

/** What a gesture is measured against, in pixels. */
export interface Scale {
  /** The length of a pull at full power. */
  full: number;
  /** See `spanOf`. */
  span: number;
}

interface Press extends Scale {
  pointer: number;
  start: Pixel;
  kind: "tap" | "drag" | "carry" | "pull" | "swipe";
  path: Sample[];
  hand: SteadyHand;
  latest: Pull | null;
}

/** Tells one pointer's moves apart: a tap, a drag of a piece, a carry of the ball, or a shot. */
export class Gestures {
  /** The one that is under way. */
  current: Press | null = null;
  private way: Way = "hand";
  private lastTap: Touch | null = null;

  constructor(private readonly handler: GestureHandler) {}

  press(pointer: number, start: Sample, scale: Scale): void {
    const hand = new SteadyHand();
    this.current = { ...scale, pointer, start, kind: "tap", path: [start], hand, latest: null };
  }

  /** Takes all the samples since the last frame. `turn` is the picture's, in radians. */
  move(samples: Sample[], turn: number): void {
    const [{ current: press, handler }, finger] = [this, samples.at(-1)];
    if (!press || !finger) return;
    press.path = latestOf([...press.path, ...samples]);
    const pull = pullOf(press, press.hand.steadied(finger, finger.time), turn);
    if (press.kind === "tap" && distance(press.start, finger) > TAP_SLOP) {
      press.kind = this.kindOf(pull);
    }
    // A carry may set off crookedly, and must not then be taken for a shot.
    if (press.kind === "swipe" && this.isCarryByHand(pull)) {
      handler.pull(null);
      press.kind = "carry";
    }
    if (press.kind === "carry") handler.carry(finger);
    if (press.kind === "pull") handler.pull(pull);
    if (press.kind === "swipe") handler.trace(press.path);
    press.latest = pull;
  }

  lift(finger: Sample): void {
    if (!this.current) return;
    const { kind, start, latest, path, span } = this.current;
    this.current = null;
    const swipe = this.way === "hand" ? swipeIn([...path, finger], span) : null;
    if (kind === "tap") this.tap({ x: start.x, y: start.y, at: finger.time });
    if (kind === "drag") this.handler.putDown(finger, swipe !== null);
    if (kind === "swipe") this.handler.fling(swipe);
    // The aim that was on show, and not where a thumb rolled to as it lifted.
    if (kind === "pull" && latest) this.handler.release(latest);
  }

  cancel(): void {
    if (this.current) this.handler.pull(null);
    this.current = null;
  }

  /** For a new turn, in which no tap is the second half of an earlier one. */
  restart(way: Way): void {
    this.way = way;
    this.lastTap = null;
    this.cancel();
  }

  private kindOf(drag: Pull): Press["kind"] {
    if (this.handler.pickUp(drag)) return "drag";
    if (this.way === "hand") return "swipe";
    const isBackward = drag.back > 0.5 * Math.abs(drag.right);
    return !isBackward && this.handler.isOnBallInHand(drag.start) ? "carry" : "pull";
  }

  private isCarryByHand({ start, right, back }: Pull): boolean {
    const isSideways = Math.abs(right) > Math.max(SIDEWAYS * Math.abs(back), 1.5 * TAP_SLOP);
    return isSideways && this.handler.isOnBallInHand(start);
  }

  private tap(tap: Touch & Pixel): void {
    const isRepeat = isDoubleTap("table", this.lastTap, tap);
    this.lastTap = tap;
    if (!isRepeat) this.handler.tap(tap);
  }
}

/** As much as can be part of a swipe, with the sample that leads into it. */
function latestOf(path: Sample[]): Sample[] {
  const since = (path.at(-1)?.time ?? 0) - LONGEST_SWIPE;
  return path.filter((_, index) => (path[index + 1]?.time ?? Infinity) > since);
}

function pullOf({ start, full, hand }: Press, to: Pixel, turn: number): Pull {
  const [dx, dy, cos, sin] = [to.x - start.x, to.y - start.y, Math.cos(turn), Math.sin(turn)];
  const [right, back] = [dx * cos + dy * sin, dy * cos - dx * sin];
  return { start, dx, dy, right, back, least: SHORTEST_PULL, full, isFine: hand.isFine };
}

/** Fine aim: once a finger has been held still, its small moves count for less. */
class SteadyHand {
  private rest: { at: Pixel; since: number } | null = null;
  private heldAt: Pixel | null = null;

  get isFine(): boolean {
    return this.heldAt !== null;
  }

  steadied(finger: Pixel, now: number): Pixel {
    const moved = this.rest ? distance(this.rest.at, finger) : Infinity;
    if (this.rest && moved < 2 * TREMOR && now - this.rest.since > HOLD_MILLISECONDS) {
      this.heldAt ??= this.rest.at;
    }
    if (moved > TREMOR) this.rest = { at: finger, since: now };
    if (this.heldAt && distance(this.heldAt, finger) > FREE_REACH) this.heldAt = null;
    if (!this.heldAt) return finger;

    const freedom = MathUtils.smoothstep(distance(this.heldAt, finger), FINE_REACH, FREE_REACH);
    const gain = MathUtils.lerp(FINE_GAIN, 1, freedom);
    const { x, y } = this.heldAt;
    return { x: x + gain * (finger.x - x), y: y + gain * (finger.y - y) };
  }
}
