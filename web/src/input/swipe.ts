/** Reads a swipe from a pointer's path, the same at any frame rate and on any size of screen. */

import { MathUtils } from "three";
import { distance, type Pixel } from "../core/geometry";
import type { Swipe } from "../stage/game-view";

/** Where a pointer was, at its event's own time in milliseconds. */
export interface Sample extends Pixel {
  time: number;
}

/** A path is read at this step, whatever steps it came in. Times are in milliseconds. */
const TICK = 5;
/** No more of a path than this is part of a swipe. */
export const LONGEST_SWIPE = 400;
/** The last moments before letting go. They allow for a mouse button that comes up a little late. */
const RELEASE = 150;
/** A speed is fitted over this long, which evens out jitter and still fits in a quick flick. */
const FIT = 60;
/** In spans a second. Anything slower is a hand at rest. */
const SLOWEST = 0.4;
export const FULL_POWER = 6;
/** The pictures of the tables are about this much higher than they are wide. */
const TABLE_SHAPE = 1.4;

/** The size of the table's picture on a stage, in pixels, which swipes are measured against. */
export function spanOf(width: number, height: number): number {
  return Math.min(height, TABLE_SHAPE * width);
}

/** The swipe that a path ends in, or null if the hand had stopped before it let go. */
export function swipeIn(path: Sample[], span: number): Swipe | null {
  const stroke = lastStroke(resampled(path), (SLOWEST * span) / 1000);
  if (!stroke) return null;
  const { places, heading } = stroke;
  const progress = places.map((place) => along(heading, place));
  const fitted = (axis: keyof Pixel) =>
    slope(
      progress,
      places.map((place) => place[axis]),
    );
  const direction = unit({ x: fitted("x"), y: fitted("y") });
  const speed = releaseSpeed(places.map((place) => along(direction, place)));
  return { direction, power: Math.min((1000 * speed) / span / FULL_POWER, 1) };
}

/** The path's places at each tick back from its end, so the newest comes first. */
function resampled(path: Sample[]): Pixel[] {
  const end = path.at(-1);
  if (!end) return [];
  return Array.from({ length: LONGEST_SWIPE / TICK + 1 }, (_, ticks) => {
    const time = end.time - ticks * TICK;
    const next = path.findIndex((sample) => sample.time > time);
    const [from, to = end] = [path[next - 1], path[next]];
    if (!from) return to;
    const share = MathUtils.inverseLerp(from.time, to.time, time);
    return { x: MathUtils.lerp(from.x, to.x, share), y: MathUtils.lerp(from.y, to.y, share) };
  });
}

/** Back to where the hand last rested or turned round, so that a wind-up is no part of it. */
function lastStroke(places: Pixel[], slowest: number): { places: Pixel[]; heading: Pixel } | null {
  const [end, ...earlier] = places.slice(0, RELEASE / TICK + 1);
  const behind = end && earlier.find((place) => distance(place, end) >= slowest * RELEASE);
  if (!end || !behind) return null;
  const heading = unit({ x: end.x - behind.x, y: end.y - behind.y });
  // Over a few ticks, since one may be less than a pixel.
  const hasSetOff = (place: Pixel, ticks: number) =>
    along(heading, places[ticks - 3] ?? end) - along(heading, place) >= 3 * TICK * slowest;
  const moving = places.indexOf(behind);
  const start = places.findIndex((place, ticks) => ticks > moving && !hasSetOff(place, ticks));
  return { places: start < 0 ? places : places.slice(0, start), heading };
}

/** The best of the release, in pixels a millisecond, since a hand slows as it leaves the glass. */
function releaseSpeed(progress: number[]): number {
  const times = Array.from({ length: FIT / TICK + 1 }, (_, ticks) => -ticks * TICK);
  const start = progress.at(-1) ?? 0;
  const speeds = Array.from({ length: RELEASE / TICK }, (_, last) =>
    slope(
      times,
      times.map((_, ticks) => progress[last + ticks] ?? start),
    ),
  );
  return Math.max(...speeds);
}

/** Of the least-squares line. */
function slope(xs: number[], ys: number[]): number {
  const sum = (values: number[]) => values.reduce((total, value) => total + value);
  const mean = sum(xs) / xs.length;
  const weighed = (values: number[]) => sum(xs.map((x, at) => (x - mean) * (values[at] ?? 0)));
  return weighed(ys) / weighed(xs);
}

function along(direction: Pixel, { x, y }: Pixel): number {
  return direction.x * x + direction.y * y;
}

function unit({ x, y }: Pixel): Pixel {
  const length = Math.hypot(x, y);
  return { x: x / length, y: y / length };
}
