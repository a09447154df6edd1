import { MathUtils, Vector3 } from "three";
import type { Pixel, Point } from "../core/geometry";
import { heading, type Side } from "../core/sides";
import type { Projection } from "./camera";
import type { Leg, Target } from "./game-view";

/** Something on the table, as the circle in which a ball's centre meets it. */
export interface Circle {
  name: string;
  at: Point;
  radius: number;
}

/** The aim, in degrees to the right of a side's straight ahead, that leads to a point. */
export function aimToward(from: Vector3, [x, y]: Point, side: Side): number {
  const ahead = heading(side);
  return MathUtils.radToDeg(Math.atan2(ahead * (x - from.x), ahead * (y - from.y)));
}

/** The aim at which a ball is seen to set off in a direction on the screen. */
export function aimAlong(
  ball: Vector3,
  { x, y }: Pixel,
  side: Side,
  picture: Projection,
): number | null {
  const [from, length] = [picture.pixelOf(ball), Math.hypot(x, y)];
  const toward = picture.pointAt({ x: from.x + x / length, y: from.y + y / length }, ball.z);
  return toward && aimToward(ball, toward, side);
}

export function targetOf(from: Vector3, { name, at, radius }: Circle, side: Side): Target {
  const distance = Math.hypot(at[0] - from.x, at[1] - from.y);
  return { name, aim: aimToward(from, at, side), distance, radius };
}

export function endOf({ x, y }: Vector3, { angle, length }: Leg): Vector3 {
  return new Vector3(x + length * Math.sin(angle), y + length * Math.cos(angle), 0);
}

/** A side's aim as an angle on the table: clockwise from the direction of B's end, in radians. */
export function angleOf(aim: number, side: Side): number {
  return MathUtils.degToRad(aim) + (side === "A" ? 0 : Math.PI);
}

/** The first of some circles that a ball's centre would enter, and how far off that is. */
export function firstInLine<Each extends Circle>(
  from: Vector3,
  angle: number,
  circles: Each[],
): (Each & { distance: number }) | undefined {
  const [x, y] = [Math.sin(angle), Math.cos(angle)];
  const met = circles.flatMap((circle) => {
    const { at, radius } = circle;
    const [dx, dy] = [at[0] - from.x, at[1] - from.y];
    const [along, aside] = [dx * x + dy * y, dx * y - dy * x];
    if (along <= 0 || Math.abs(aside) >= radius) return [];
    return { ...circle, distance: Math.max(along - Math.sqrt(radius ** 2 - aside ** 2), 0) };
  });
  return met.sort((one, another) => one.distance - another.distance)[0];
}
