import { MathUtils } from "three";
import type { Pixel } from "../core/types";

const HOLD_MILLISECONDS = 450;
const TREMOR = 3;
const FINE_GAIN = 0.3;
/** From here to there, in pixels from where it was held, the gain goes back to 1. */
const [FINE_REACH, FREE_REACH] = [24, 70];

/** Fine aim: once a finger has been held still, its small moves count for less. */
export class SteadyHand {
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

export function distance(one: Pixel, another: Pixel): number {
  return Math.hypot(one.x - another.x, one.y - another.y);
}
