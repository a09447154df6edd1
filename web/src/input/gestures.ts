import { MathUtils } from "three";
import { distance, type Pixel } from "../core/geometry";
import type { GameView, Pull } from "../stage/game-view";
import { isDoubleTap, type Touch } from "../ui/double-taps";

const TAP_SLOP = 9;
/** A shorter pull is a slipped tap, or a change of mind. */
const SHORTEST_PULL = 24;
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
}

interface Press {
  pointer: number;
  start: Pixel;
  kind: "tap" | "drag" | "carry" | "pull";
  /** The length of a pull at full power. */
  full: number;
  hand: SteadyHand;
  latest: Pull | null;
}

/** Tells one pointer's moves apart: a tap, a drag of a piece, a carry of the ball, or a pull. */
export class Gestures {
  /** The one that is under way. */
  current: Press | null = null;
  private lastTap: Touch | null = null;

  constructor(private readonly handler: GestureHandler) {}

  press(pointer: number, start: Pixel, full: number): void {
    this.current = { pointer, start, full, kind: "tap", hand: new SteadyHand(), latest: null };
  }

  /** `turn` is how far the picture is turned, in radians. */
  move(finger: Pixel, time: number, turn: number): void {
    const { current: press, handler } = this;
    if (!press) return;
    const pull = pullOf(press, press.hand.steadied(finger, time), turn);
    if (press.kind === "tap" && distance(press.start, finger) > TAP_SLOP) {
      const isBackward = pull.back > 0.5 * Math.abs(pull.right);
      if (handler.pickUp(pull)) press.kind = "drag";
      else press.kind = !isBackward && handler.isOnBallInHand(press.start) ? "carry" : "pull";
    }
    if (press.kind === "carry") handler.carry(finger);
    if (press.kind === "pull") handler.pull(pull);
    press.latest = pull;
  }

  lift(finger: Pixel, time: number): void {
    if (!this.current) return;
    const { kind, start, latest } = this.current;
    this.current = null;
    if (kind === "tap") this.tap({ ...start, at: time });
    if (kind === "drag") this.handler.putDown(finger);
    // The aim that was on show, and not where a thumb rolled to as it lifted.
    if (kind === "pull" && latest) this.handler.release(latest);
  }

  cancel(): void {
    if (this.current) this.handler.pull(null);
    this.current = null;
  }

  /** For a new turn, in which no tap is the second half of an earlier one. */
  restart(): void {
    this.lastTap = null;
    this.cancel();
  }

  private tap(tap: Touch & Pixel): void {
    const isRepeat = isDoubleTap("table", this.lastTap, tap);
    this.lastTap = tap;
    if (!isRepeat) this.handler.tap(tap);
  }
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
