/** Where a plan's handles can go, and what a move does to a field. It has no DOM. */

import { distance, type Pixel } from "../core/geometry";

/** A place that the server offers, in the plan's own units. */
export interface Spot extends Pixel {
  word: string;
  label: string;
}

export interface Handle {
  label: string;
  /** The name of its field. */
  path: string;
  track: string;
  isGrip: boolean;
  radius: number;
  at: Spot;
}

/** Places that are nearer than this are the same. */
const HAIR = 0.01;

export function nearest<Each>(all: Each[], to: Pixel, at: (each: Each) => Pixel): Each | undefined {
  const gap = (each: Each) => distance(at(each), to);
  return all.reduce<Each | undefined>((a, b) => (a && gap(a) <= gap(b) ? a : b), undefined);
}

/** The spots of a handle's track that no other handle is on. */
export function openTo(handle: Handle, track: Spot[], handles: Handle[]): Spot[] {
  const others = handles.filter((each) => each !== handle);
  return track.filter((spot) => others.every(({ at }) => distance(at, spot) > HAIR));
}

/** The next open spot straight ahead, over any that are taken. */
export function stepFrom(from: Pixel, way: Pixel, open: Spot[]): Spot | undefined {
  const ahead = open.filter(({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    return dx * way.x + dy * way.y > HAIR && Math.abs(dx * way.y - dy * way.x) < HAIR;
  });
  return nearest(ahead, from, (spot) => spot);
}

/** A field's text once its handle has moved. All else that was typed stays as it is. */
export function rewritten(text: string, { isGrip, at }: Handle, to: Spot): string {
  if (isGrip) return to.word;
  return text.replace(/[^\s,;:]+/g, (word) => (word.toLowerCase() === at.word ? to.word : word));
}
