import { MathUtils, type Vector3 } from "three";
import type { Side } from "../../core/sides";
import type { Equipment } from "../../generated/messages";
import { aimAlong } from "../../stage/bearings";
import type { Projection } from "../../stage/camera";
import type { Aim, Pull, Trick } from "../../stage/game-view";

/** Above 1, more of the pull goes to the short flicks that need the finest touch. */
const SOFT_START = 1.6;

export const TRICKS: Trick[] = [
  { name: "loft", label: "Jump", plain: 0, step: 5, describe: (loft) => `${loft}°` },
  {
    name: "flip",
    label: "Flip",
    plain: 0,
    step: 1,
    describe: (flip) => (flip ? "turn over" : "no"),
  },
];

/** The ball goes exactly opposite to the pull, as seen on the screen. */
export function aimOf(
  { dx, dy, least, full }: Pull,
  ball: Vector3,
  shooter: Side,
  picture: Projection,
): Aim | null {
  const length = Math.hypot(dx, dy);
  const aim = length < least ? null : aimAlong(ball, { x: -dx, y: -dy }, shooter, picture);
  return aim === null ? null : { aim, power: Math.min((length - least) / (full - least), 1) };
}

export function speedFor(power: number, { min_speed, max_speed }: Equipment): number {
  return MathUtils.clamp(max_speed * power ** (SOFT_START / 2), min_speed, max_speed);
}

/** The pull that gives a speed. */
export function powerFor(speed: number, fullSpeed: number): number {
  return (speed / fullSpeed) ** (2 / SOFT_START);
}
