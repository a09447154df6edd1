/** Metres from the middle of the table. */
export type Point = [x: number, y: number];

/** Pixels from the stage's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export function distance(one: Pixel, another: Pixel): number {
  return Math.hypot(one.x - another.x, one.y - another.y);
}
