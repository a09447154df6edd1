import { MathUtils, type Vector3 } from "three";
import { heading, type Side } from "../../core/sides";
import type { Table } from "../../generated/messages";
import { aimToward } from "../../stage/bearings";
import type { Aim, Pull, Trick } from "../../stage/game-view";

/** Degrees for the first hundred pixels sideways. Further out it grows faster, for bank shots. */
const FINE_AIM = 3.2;
/** Below 1, less of the pull goes to the throws that are too slow to get there. */
const QUICK_START = 0.8;

export const TRICKS: Trick[] = [
  { name: "loft", label: "Jump", plain: 0, step: 1, describe: (loft) => `${loft}°` },
  {
    name: "roll",
    label: "Roll",
    plain: 1,
    step: 0.25,
    describe: (roll) => (roll < 0 ? "backspin" : roll === 1 ? "rolling" : "skidding"),
  },
  {
    name: "spin",
    label: "Spin",
    plain: 0,
    step: 0.25,
    describe: (spin) => (spin < 0 ? "left" : spin > 0 ? "right" : "none"),
  },
];

/** Straight back aims at the middle of the far end. Like a catapult, pulling left aims right. */
export function aimOf(
  { right, back, least, full }: Pull,
  white: Vector3,
  thrower: Side,
  table: Table,
): Aim | null {
  if (back < least) return null;
  const rack = heading(thrower) * (table.length / 2 - table.rack_distance);
  const sideways = -right / 100;
  return {
    aim: aimToward(white, [0, rack], thrower) + FINE_AIM * (sideways + sideways ** 3),
    power: Math.min((back - least) / (full - least), 1),
  };
}

export function speedFor(power: number, { min_speed, max_speed }: Table): number {
  return Math.min(MathUtils.lerp(min_speed, max_speed, power ** QUICK_START), max_speed);
}

/** The pull that gives a speed. */
export function powerFor(speed: number, { min_speed, max_speed }: Table): number {
  return MathUtils.inverseLerp(min_speed, max_speed, speed) ** (1 / QUICK_START);
}

/** How long the aim line can be before it meets a wall or the far pocket. */
export function clearRun(white: Vector3, angle: number, table: Table): number {
  const [x, y] = [Math.sin(angle), Math.cos(angle)];
  const toWall = (Math.sign(x) * (table.width - table.ball_diameter) * 0.5 - white.x) / x;
  const toLip = (Math.sign(y) * (table.length - table.ball_diameter) * 0.5 - white.y) / y;
  return Math.min(x === 0 ? Infinity : toWall, toLip);
}
