/** The camp that every place is part of: its inks, its lake and hills, and things that lie about. */

import { MathUtils } from "three";
import type { Point } from "../core/geometry";
import { DAYLIGHT, type Ink, type Light, type Print, pointsOf, scatter, series } from "./print";

export const INKS = {
  pine: "#1d5240",
  teal: "#2b8a8c",
  marigold: "#f4b23a",
  paper: "#fbf0d6",
  ember: "#dd6a3c",
  bark: "#6b4226",
  soot: "#2b2622",
  shadow: "#2a140a45",
};

const DAY = {
  sky: ["#fde7ae", "#fbefcb", "#d9ecd8", "#b5dfd8"],
  peak: "#8dbcb4",
  peakShade: "#74a9a6",
  snow: "#fff8e4",
  hill: "#6fa877",
  wood: "#3c7f5c",
  pine: "#1d5240",
  pineShade: "#153f33",
  lake: "#3a9fa0",
  shallows: "#5fb8b0",
  glint: "#d5f0e0",
  cabin: "#9a5630",
  roof: "#4a2c1c",
  window: "#fbf0d6",
  canoe: "#dd6a3c",
  canvas: "#f4b23a",
};
const NIGHT: typeof DAY = {
  sky: ["#34607a", "#274a68", "#1c3856", "#142a44"],
  peak: "#23445c",
  peakShade: "#1b374e",
  snow: "#86a9bd",
  hill: "#173c44",
  wood: "#102f36",
  pine: "#0b2328",
  pineShade: "#081b20",
  lake: "#16405a",
  shallows: "#1f5570",
  glint: "#a9cbd2",
  cabin: "#3a2a26",
  roof: "#17161a",
  window: "#ffd06a",
  canoe: "#6d3c34",
  canvas: "#e8a648",
};
/** How far the view runs each way. */
const WIDE = 9;

/** By night, all is moonlit but for a pool of lamplight with these radii. */
export function lightOf(isNight: boolean, across: number, along: number): Light {
  if (!isNight) return DAYLIGHT;
  return ({ x, y }) => {
    const moon = MathUtils.smoothstep(Math.hypot(x / across, y / along), 0.15, 1);
    return [0.94 - 0.71 * moon, 0.75 - 0.45 * moon, 0.52];
  };
}

/** The lake and hills, for a wall. The far shore is at a height of 0.3, and the peaks near 0.9. */
export function drawView(print: Print, isNight: boolean, seed: number): void {
  const [inks, light] = [isNight ? NIGHT : DAY, print.light];
  print.light = DAYLIGHT;
  inks.sky.forEach((ink, band) => {
    print.rect(ink, [-WIDE, WIDE], [0.3 + band * 0.17, band < 3 ? 0.47 + band * 0.17 : WIDE]);
  });
  drawHeavens(print, isNight);
  for (const [x, top] of pointsOf(
    -2.6,
    0.7,
    2.3,
    0.74,
    -1.25,
    0.6,
    1.45,
    0.56,
    0.26,
    0.8,
    -0.16,
    0.9,
  )) {
    const foot = 1.7 * (top - 0.3);
    print.shape(inks.peak, pointsOf(x - foot, 0.3, x + foot, 0.3, x, top));
    print.shape(inks.peakShade, pointsOf(x + 0.2 * foot, 0.3, x + foot, 0.3, x, top));
    const cap = pointsOf(0, 0, -1.7, -1, -0.7, -0.8, -0.2, -1.3, 0.5, -0.8, 1.7, -1);
    print.at([x, top], () => print.shape(inks.snow, cap), 0, 0.13 * (top - 0.3));
  }
  const ridge = series(91, (step): Point => {
    const x = (step / 45 - 1) * WIDE;
    return [x, 0.39 + 0.045 * Math.sin(2.7 * x + seed)];
  });
  print.shape(inks.hill, [[-WIDE, 0.3], ...ridge, [WIDE, 0.3]]);
  for (let tree = -70; tree < 70; tree++) {
    const [x, tall] = [(tree + scatter(tree, seed)) * 0.045, 0.05 + 0.07 * scatter(seed, tree)];
    print.shape(inks.wood, pointsOf(x - 0.034, 0.3, x + 0.034, 0.3, x, 0.3 + tall));
  }

  print.rect(inks.lake, [-WIDE, WIDE], [-WIDE, 0.265]);
  print.rect(inks.shallows, [-WIDE, WIDE], [0.265, 0.3]);
  for (let ripple = 0; ripple < 70; ripple++) {
    const [x, y] = [5 * scatter(ripple, 1) - 2.5, 0.25 - 0.9 * scatter(ripple, 2) ** 2];
    print.rect(inks.shallows, [x, x + 0.05 + 0.12 * scatter(ripple, 3)], [y, y + 0.006]);
  }
  for (let row = 0; row < 6; row++) {
    const [x, half] = [0.7 + 0.04 * scatter(row), 0.075 - 0.009 * row];
    print.rect(inks.glint, [x - half, x + half], [0.275 - 0.024 * row, 0.282 - 0.024 * row]);
  }
  for (const x of [-0.62, 1.22, -1.7]) print.at([x, 0.3], () => drawCabin(print, inks), 0, 0.05);
  for (const x of [0.5, -0.82]) print.at([x, 0.3], () => drawTent(print, inks), 0, 0.045);
  print.at([-0.68, 0.215], () => drawCanoe(print, inks.canoe, inks.pineShade), 0, 0.09);
  for (const [x, tall] of pointsOf(-1.16, 0.7, -1.42, 0.95, 1.4, 0.66, 1.62, 1, 2.1, 0.8, -2.2, 1))
    print.at([x, -0.1], () => drawPine(print, inks.pine, inks.pineShade), 0, tall);
  print.light = light;
}

function drawHeavens(print: Print, isNight: boolean): void {
  print.oval(isNight ? "#3d6a82" : "#fdd888", [0.72, 0.5], 0.115, 0.115, 32);
  print.oval(isNight ? "#f6efcf" : INKS.marigold, [0.72, 0.5], 0.075, 0.075, 32);
  for (let star = 0; isNight && star < 150; star++) {
    const at: Point = [5 * scatter(star, 4) - 2.5, 0.45 + scatter(star, 5)];
    const size = 0.003 + 0.005 * scatter(star, 6) ** 3;
    print.oval("#e9f0dc", at, size, size, 4);
  }
  if (isNight) return;
  for (const at of pointsOf(-0.75, 0.56, 0.36, 0.84, 1.2, 0.6, -0.5, 1.02, -1.9, 0.8, 1.9, 0.9)) {
    const puffs = () => {
      print.oval("#fffcf0", [0, 0], 0.13, 0.018);
      print.oval("#fffcf0", [-0.03, 0.018], 0.05, 0.03);
      print.oval("#fffcf0", [0.04, 0.012], 0.04, 0.022);
    };
    print.at(at, puffs);
  }
}

/** One high, with its foot at the origin. */
export function drawPine(print: Print, ink: Ink, shade = ink): void {
  print.rect(shade, [-0.025, 0.025], [0, 0.2]);
  for (let tier = 0; tier < 4; tier++) {
    const [half, foot] = [0.25 - 0.048 * tier, 0.14 + 0.185 * tier];
    print.shape(ink, pointsOf(-half, foot, 0, foot, 0, foot + 0.34 - 0.012 * tier));
    print.shape(shade, pointsOf(half, foot, 0, foot, 0, foot + 0.34 - 0.012 * tier));
  }
}

function drawCabin(print: Print, inks: typeof DAY): void {
  print.rect(inks.cabin, [-1, 1], [0, 0.9]);
  print.shape(inks.roof, pointsOf(-1.3, 0.85, 1.3, 0.85, 0.8, 1.55, -0.8, 1.55));
  print.rect(inks.roof, [0.25, 0.65], [0, 0.68]);
  print.rect(inks.window, [-0.7, -0.15], [0.28, 0.68]);
}

function drawTent(print: Print, inks: typeof DAY): void {
  print.shape(inks.canvas, pointsOf(-1, 0, 1, 0, 0, 1.3));
  print.shape(inks.roof, pointsOf(-0.28, 0, 0.28, 0, 0, 0.8));
}

function drawCanoe(print: Print, ink: Ink, crew: Ink): void {
  for (const x of [-0.4, 0.4]) {
    print.oval(crew, [x, 0.52], 0.1, 0.1, 8);
    print.shape(crew, pointsOf(x - 0.15, 0.1, x + 0.15, 0.1, x + 0.1, 0.42, x - 0.1, 0.42));
  }
  print.shape(ink, pointsOf(-1, 0.3, -0.8, 0, 0.8, 0, 1, 0.3, 0.6, 0.2, -0.6, 0.2));
}

/** Rings of light around a lamp or a firefly. */
export function drawGlow(print: Print, at: Point, radius: number, sides = 12): void {
  const light = print.light;
  print.light = DAYLIGHT;
  for (const share of [1, 0.55]) print.oval("#ffcf6a30", at, share * radius, share * radius, sides);
  print.light = light;
}

/** A hurricane lantern, one high. */
export function drawLantern(print: Print, isNight: boolean): void {
  const light = print.light;
  print.oval(INKS.shadow, [0.1, 0.04], 0.36);
  print.turned(INKS.pine, 0.28, 0, 0.28, 0.14, 0.16, 0.22, 0, 0.22);
  print.turned(INKS.pine, 0.24, 0.66, 0.1, 0.78, 0.1, 0.88, 0, 0.9);
  for (const side of [-1, 1])
    print.box(INKS.pine, [0.25 * side, 0.29 * side], [-0.02, 0.02], [0, 1]);
  print.box(INKS.pine, [-0.29, 0.29], [-0.02, 0.02], [0.97, 1.01]);
  if (isNight) print.light = () => [1.4, 1.35, 1.1];
  print.turned(isNight ? "#ffd77a" : "#e3eedc", 0.14, 0.22, 0.21, 0.38, 0.14, 0.66);
  print.light = light;
}

/** One long. */
export function drawLeaf(print: Print, ink: Ink): void {
  print.shape(ink, pointsOf(0, 0, 0.25, 0.22, 0.6, 0.22, 1, 0, 0.6, -0.22, 0.25, -0.22));
  print.line(INKS.bark, 0.035, pointsOf(-0.2, 0, 0.7, 0));
}
