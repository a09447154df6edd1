import { MathUtils, type Vector3 } from "three";
import type { Point } from "../core/geometry";
import { heading, type Side } from "../core/sides";

/** The aim, in degrees to the right of a side's straight ahead, that leads to a point. */
export function aimToward(from: Vector3, [x, y]: Point, side: Side): number {
  const ahead = heading(side);
  return MathUtils.radToDeg(Math.atan2(ahead * (x - from.x), ahead * (y - from.y)));
}

/** A side's aim as an angle on the table: clockwise from the direction of B's end, in radians. */
export function angleOf(aim: number, side: Side): number {
  return MathUtils.degToRad(aim) + (side === "A" ? 0 : Math.PI);
}

/** The first of some named circles that a ball's centre would enter, and how far off that is. */
export function firstInLine(
  from: Vector3,
  angle: number,
  circles: { name: string; at: Point; radius: number }[],
): { name: string; distance: number } | undefined {
  const [x, y] = [Math.sin(angle), Math.cos(angle)];
  const met = circles.flatMap(({ name, at, radius }) => {
    const [dx, dy] = [at[0] - from.x, at[1] - from.y];
    const [along, aside] = [dx * x + dy * y, dx * y - dy * x];
    if (along <= 0 || Math.abs(aside) >= radius) return [];
    return { name, distance: Math.max(along - Math.sqrt(radius ** 2 - aside ** 2), 0) };
  });
  return met.sort((one, another) => one.distance - another.distance)[0];
}
