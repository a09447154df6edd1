/**
 * The pavilion that the table stands in. It is a stage set, smaller than life, since the aiming
 * camera's long lens looks down at the floor and would never see a real horizon.
 */

import type { Group } from "three";
import type { Point } from "../../core/geometry";
import type { Table } from "../../generated/messages";
import { drawGlow, drawLantern, drawLeaf, drawView, INKS, lightOf } from "../../stage/camp";
import { anyOf, DAYLIGHT, Print, pointsOf, scatter, series } from "../../stage/print";
import { measure, STANDARD_END } from "./sizes";

const PLANKS = ["#d9a566", "#d29c5d", "#dfae70", "#cd9555"];
const PLANK_WIDTH = 0.17;
const FLAGS = [INKS.marigold, INKS.teal, INKS.paper, INKS.ember];
const TIMBER = { lit: "#96602f", shade: "#74461f" };
/** From the middle of the floor to its rail. */
const EDGE = STANDARD_END + 0.3;

export function buildPavilion(table: Table, isNight: boolean): Group {
  const { scale, outerSide, ground } = measure(table);
  const [print, side] = [new Print(), outerSide / scale];
  const atEachEnd = (draw: (end: number) => void) =>
    series(2, (end) => print.at([0, 0], () => draw(end), end * Math.PI));
  print.light = lightOf(isNight, side + 1.3, 4.4);
  atEachEnd((end) =>
    print.upright(EDGE + 0.4, () => print.at([0, -0.11], () => drawView(print, isNight, end))),
  );
  drawFloor(print);
  print.rect(INKS.shadow, [0.02 - side, side + 0.2], [-STANDARD_END, STANDARD_END]);
  atEachEnd((end) => {
    if (!isNight) drawRailsShadow(print);
    (end === 0 ? drawRestingEnd : drawBoatingEnd)(print, side, isNight);
  });
  atEachEnd(() => print.upright(EDGE, () => drawOpenSide(print, side + 0.66, isNight)));
  const pavilion = print.finish();
  pavilion.scale.setScalar(scale);
  return pavilion.translateZ(ground);
}

function drawFloor(print: Print): void {
  for (let plank = -30; plank < 30; plank++) {
    const [left, right] = [plank * PLANK_WIDTH, (plank + 1) * PLANK_WIDTH];
    const joints = series(4, (joint) => (joint - 2 + 0.15 + 0.7 * scatter(plank, joint)) * 1.1);
    [-EDGE, ...joints].forEach((from, board) => {
      const to = joints[board] ?? EDGE;
      print.rect(anyOf(PLANKS, plank, board + 9), [left, right], [from, to]);
      print.rect("#a9743e", [left, left + 0.006], [from, to]);
      print.rect("#a9743e", [left, right], [from, from + 0.012]);
    });
  }
}

function drawRailsShadow(print: Print): void {
  print.rect("#2a140a24", [-5, 5], [EDGE - 0.5, EDGE - 0.42]);
  for (let bar = -20; bar < 20; bar++) {
    const x = bar * 0.14;
    const corners = pointsOf(x, 0, x + 0.025, 0, x + 0.125, -0.42, x + 0.1, -0.42);
    print.at([0, EDGE], () => print.shape("#2a140a24", corners));
  }
}

/** The rail, the posts, the roof's edge and what hangs from them. */
function drawOpenSide(print: Print, post: number, isNight: boolean): void {
  for (let bar = -30; bar < 30; bar++)
    print.rect(TIMBER.shade, [bar * 0.14, bar * 0.14 + 0.02], [0, 0.13]);
  print.rect(TIMBER.shade, [-5, 5], [0, 0.022]);
  print.rect(TIMBER.shade, [-5, 5], [0.11, 0.125]);
  print.rect(TIMBER.lit, [-5, 5], [0.125, 0.145]);
  for (const x of [-post - 1.8, -post, post, post + 1.8]) {
    print.line(TIMBER.shade, 0.04, pointsOf(x - 0.3, 1.24, x, 0.9, x + 0.3, 1.24));
    print.rect(TIMBER.lit, [x - 0.04, x + 0.015], [0, 1.22]);
    print.rect(TIMBER.shade, [x + 0.015, x + 0.04], [0, 1.22]);
  }
  print.rect("#4a2c1c", [-9, 9], [1.28, 9]);
  print.rect(TIMBER.lit, [-9, 9], [1.2, 1.28]);
  print.at([post, 0.3], () => drawLifeRing(print), 0, 0.075);
  print.rect(INKS.soot, [-0.002, 0.002], [1, 1.2]);
  for (const way of [-1, 1]) {
    drawBunting(print, [way * post, 0.63], [0, 1.0], isNight);
    drawBunting(print, [way * post, 0.63], [way * (post + 1.8), 0.8], isNight);
  }
  for (let fly = 0; isNight && fly < 26; fly++)
    drawBulb(print, [4 * scatter(fly, 7) - 2, 0.16 + 0.3 * scatter(fly, 8)], 0.003);
}

function drawBunting(print: Print, from: Point, to: Point, isNight: boolean): void {
  const count = Math.round(Math.abs(to[0] - from[0]) / 0.085);
  const string = series(count + 1, (index): Point => {
    const share = index / count;
    const along = (axis: 0 | 1) => from[axis] + share * (to[axis] - from[axis]);
    return [along(0), along(1) - 0.5 * share * (1 - share)];
  });
  print.line(INKS.soot, 0.004, string);
  string.slice(1).forEach(([x, y], index) => {
    const [lastX, lastY] = string[index] ?? from;
    const tip: Point = [(x + lastX) / 2, (y + lastY) / 2 - 0.075];
    print.shape(FLAGS[index % FLAGS.length] ?? INKS.paper, [[lastX, lastY], [x, y], tip]);
    if (isNight) drawBulb(print, [x, y - 0.008], 0.009);
  });
}

function drawBulb(print: Print, at: Point, radius: number): void {
  const light = print.light;
  print.light = DAYLIGHT;
  print.oval("#ffeeb0", at, radius, radius, 8);
  print.light = light;
  drawGlow(print, at, 4 * radius);
}

function drawLifeRing(print: Print): void {
  for (let part = 0; part < 8; part++) {
    const arc = (radius: number) =>
      series(4, (step): Point => {
        const angle = ((part + step / 3) * Math.PI) / 4;
        return [radius * Math.cos(angle), radius * Math.sin(angle)];
      });
    print.shape(part % 2 ? INKS.ember : INKS.paper, [...arc(1), ...arc(0.55).reverse()]);
  }
}

/** A bench with a towel and a bottle, a rug, and a game of hopscotch. */
function drawRestingEnd(print: Print, side: number, isNight: boolean): void {
  print.at([-side - 0.5, 1.25], () => {
    print.rect(INKS.shadow, [-0.08, 0.17], [-0.5, 0.5]);
    for (const y of [-0.42, 0.38]) print.box(INKS.pine, [-0.08, 0.08], [y, y + 0.04], [0, 0.13]);
    for (const x of [-0.1, 0.005]) print.box("#35775a", [x, x + 0.095], [-0.5, 0.5], [0.13, 0.15]);
    for (const [stripe, ink] of [INKS.paper, INKS.ember, INKS.paper, INKS.ember].entries())
      print.box(ink, [-0.105, 0.105], [stripe * 0.06 - 0.35, stripe * 0.06 - 0.29], [0.07, 0.157]);
    print.at([0, 0.25, 0.15], () => {
      print.turned(INKS.marigold, 0.022, 0, 0.022, 0.075, 0.012, 0.09);
      print.turned(INKS.soot, 0.013, 0.09, 0.013, 0.108, 0, 0.108);
    });
  });
  print.at([side + 0.55, 0.35], () => drawHopscotch(print), -0.08);
  print.at([side + 0.34, 1.85], () => drawLantern(print, isNight), 0.3, 0.17);
  if (isNight) drawGlow(print, [side + 0.34, 1.85], 0.3, 24);
  print.at([-side - 0.36, 0.2], () => drawShoes(print), 0.5);
  drawLeaves(print, side, 1);
}

/** Paddles, a bucket and a pack. */
function drawBoatingEnd(print: Print, side: number, isNight: boolean): void {
  for (const [ring, ink] of [INKS.pine, INKS.paper, INKS.teal, INKS.marigold, INKS.teal].entries())
    print.oval(ink, [-side - 0.6, 1.1], 0.34 - 0.055 * ring, 0.6 - 0.09 * ring, 28);
  const pack = () => {
    print.rect(INKS.shadow, [-0.06, 0.14], [-0.06, 0.07]);
    print.box(INKS.ember, [-0.07, 0.07], [-0.045, 0.045], [0, 0.15]);
    print.box(INKS.marigold, [-0.045, 0.045], [-0.065, 0.065], [0.015, 0.075]);
    print.box(INKS.bark, [-0.074, 0.074], [-0.05, 0.05], [0.12, 0.165]);
  };
  print.at([-side - 0.55, 1.2], pack, 0.4);
  print.at([side + 0.45, 0.6], () => drawPaddle(print, INKS.teal), -0.22);
  print.at([side + 0.72, 0.65], () => drawPaddle(print, INKS.ember), 0.16);
  print.at([side + 0.4, 1.9], () => {
    print.oval(INKS.shadow, [0.04, 0], 0.08);
    print.turned("#9fb8b4", 0.05, 0, 0.068, 0.11, 0.062, 0.11, 0.05, 0.07);
    print.turned(INKS.teal, 0.058, 0.085, 0, 0.085);
  });
  print.at([-side - 0.3, 2], () => drawLantern(print, isNight), -0.3, 0.17);
  if (isNight) drawGlow(print, [-side - 0.3, 2], 0.3, 24);
  drawLeaves(print, side, 2);
}

function drawHopscotch(print: Print): void {
  for (const [x, y] of pointsOf(0, 0, 0, 1, -0.5, 2, 0.5, 2, 0, 3)) {
    const square = () => {
      for (const edge of [-0.08, 0.08]) print.rect(INKS.paper, [edge, edge + 0.007], [0, 0.28]);
      for (const edge of [0, 0.28]) print.rect(INKS.paper, [-0.08, 0.087], [edge, edge + 0.016]);
    };
    print.at([0.16 * x, 0.28 * y], square);
  }
  print.at([-0.2, 0.2], () => print.box("#f19aa0", [0, 0.06], [0, 0.016], [0, 0.014]), 0.7);
}

function drawShoes(print: Print): void {
  for (const turn of [0, 1]) {
    const shoe = () => {
      print.rect(INKS.shadow, [-0.015, 0.045], [-0.055, 0.06]);
      print.box(INKS.paper, [-0.024, 0.024], [-0.06, 0.06], [0, 0.014]);
      print.box(INKS.teal, [-0.021, 0.021], [-0.04, 0.057], [0.014, 0.03]);
      print.box(INKS.teal, [-0.021, 0.021], [0.01, 0.057], [0.03, 0.055]);
    };
    print.at([0.08 * turn, 0], shoe, 0.6 * turn);
  }
}

function drawPaddle(print: Print, ink: string): void {
  print.line(INKS.bark, 0.02, pointsOf(0, -0.1, 0, 0.55));
  print.rect(INKS.bark, [-0.03, 0.03], [-0.13, -0.09]);
  print.oval(ink, [0, 0.7], 0.055, 0.22);
  print.rect(INKS.paper, [-0.052, 0.052], [0.68, 0.74]);
}

function drawLeaves(print: Print, side: number, seed: number): void {
  for (let leaf = 0; leaf < 12; leaf++) {
    const x = (leaf % 2 ? 1 : -1) * (side + 0.15 + 1.4 * scatter(leaf, seed));
    const ink = anyOf([INKS.ember, "#6fa877", INKS.marigold], leaf);
    print.at([x, 2.2 * scatter(seed, leaf)], () => drawLeaf(print, ink), leaf, 0.075);
  }
}
