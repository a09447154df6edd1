/** The cabin's table that the board lies on, between two log walls with windows. */

import type { Group } from "three";
import type { MoveOrShootScene } from "../../generated/messages";
import {
  drawGlow,
  drawLantern,
  drawLeaf,
  drawPine,
  drawView,
  INKS,
  lightOf,
} from "../../stage/camp";
import { anyOf, Print, pointsOf, scatter, series } from "../../stage/print";
import { THICKNESS } from "./board";
import { BENCH_OFFSET } from "./sizes";

/** It is drawn for a board whose captured pegs stand this far from its middle, and then scaled. */
const END = 0.41;
const WALL = END + 0.045;
const PLANKS = ["#a9693a", "#a06135", "#b07140"];
const CHECKS = ["#f3e8cb", "#b4cfb8", "#72ab9c"];
const CHECK = 0.05;
const LOG = 0.07;

export function buildCabin(scene: MoveOrShootScene, isNight: boolean): Group {
  const { half_width, half_length, equipment } = scene;
  const scale = (half_length + BENCH_OFFSET * equipment.pitch) / END;
  const [print, side, length] = [new Print(), half_width / scale, half_length / scale];
  print.light = lightOf(isNight, side + 0.62, 0.95);
  drawPlanks(print);
  print.at([0, 0], () => drawCloth(print, Math.ceil((side + 0.11) / CHECK)), 0.13);
  print.rect(INKS.shadow, [-side, side + 0.026], [-length - 0.022, length + 0.008]);
  if (!isNight) drawSunlight(print, side);
  drawSupper(print, side, isNight);
  drawFinds(print, side);
  for (const end of [0, 1])
    print.at([0, 0], () => print.upright(WALL, () => drawWall(print, isNight)), end * Math.PI);
  const cabin = print.finish();
  cabin.scale.setScalar(scale);
  return cabin.translateZ(-THICKNESS);
}

function drawPlanks(print: Print): void {
  // In short lengths near the board, where the lamplight changes.
  const cuts = [-6, ...series(11, (cut) => 0.2 * cut - 1), 6];
  for (let plank = -12; plank < 12; plank++) {
    const y = plank * 0.13;
    cuts.slice(1).forEach((to, index) => {
      const from = cuts[index] ?? to;
      print.rect(anyOf(PLANKS, plank), [from, to], [y + 0.004, y + 0.13]);
      print.rect("#6f4022", [from, to], [y, y + 0.004]);
      const [x, grain] = [to - 0.2 * scatter(plank, index), y + 0.02 + 0.1 * scatter(index, plank)];
      print.oval("#955830", [x, grain], 0.09, 0.0016, 4);
    });
  }
}

function drawCloth(print: Print, halfColumns: number): void {
  for (let column = -halfColumns; column <= halfColumns; column++) {
    for (let row = -14; row < 14; row++) {
      const [x, y] = [(column - 0.5) * CHECK, row * CHECK];
      const ink = CHECKS[((column + halfColumns + 1) & 1) + (row & 1)] ?? INKS.paper;
      print.rect(ink, [x, x + CHECK], [y, y + CHECK]);
    }
  }
}

/** Through the four panes of a window. */
function drawSunlight(print: Print, side: number): void {
  for (const [across, along] of pointsOf(0, 0, 1, 0, 0, 1, 1, 1)) {
    const pane = pointsOf(0, 0, 0.17, 0, 0.1, 0.24, -0.07, 0.24);
    const corner = -side - 0.34 + 0.19 * across - 0.077 * along;
    print.at([corner, 0.265 * along - 0.2], () => print.shape("#ffe9a83d", pane));
  }
}

/** Logs, and on them a window with curtains. */
function drawWall(print: Print, isNight: boolean): void {
  for (let log = 0; log < 16; log++) {
    const y = log * LOG;
    print.rect("#4a2c1c", [-6, 6], [y, y + 0.006]);
    print.rect("#7a4826", [-6, 6], [y + 0.006, y + 0.03]);
    print.rect("#8d5730", [-6, 6], [y + 0.03, y + LOG]);
  }
  print.rect(INKS.pine, [-0.235, 0.235], [0.012, 0.34]);
  print.through([-0.22, 0.22], [0.026, 0.325], () =>
    print.at([0, 0], () => drawView(print, isNight, 0), 0, 0.22),
  );
  print.rect(INKS.pine, [-0.005, 0.005], [0.026, 0.325]);
  for (const way of [-1, 1]) {
    const curtain = pointsOf(0.25, 0.02, 0.205, 0.02, 0.215, 0.1, 0.13, 0.35, 0.25, 0.35);
    print.shape(
      INKS.marigold,
      curtain.map(([x, y]) => [way * x, y]),
    );
  }
}

/** Cocoa, biscuits and a lantern. Nothing is as small and round as a piece. */
function drawSupper(print: Print, side: number, isNight: boolean): void {
  print.at([side + 0.15, 0.24], () => drawLantern(print, isNight), 0.4, 0.17);
  if (isNight) drawGlow(print, [side + 0.15, 0.24], 0.2, 28);
  const mug = () => {
    print.oval(INKS.shadow, [0.016, -0.004], 0.046);
    print.turned(INKS.marigold, 0.036, 0, 0.04, 0.07);
    print.turned(INKS.paper, 0.04, 0.07, 0.04, 0.074, 0.035, 0.074, 0.035, 0.06);
    print.turned("#6a3a1e", 0.035, 0.06, 0, 0.06);
    for (const z of [0.015, 0.052])
      print.box(INKS.marigold, [0.037, 0.066], [0, 0.01], [z, z + 0.009]);
    print.box(INKS.marigold, [0.058, 0.067], [0, 0.01], [0.015, 0.061]);
    for (const [x, y] of pointsOf(-0.016, 0, 0.004, 0.006, -0.002, -0.016))
      print.at([x, y], () => print.box("#fffaf0", [0, 0.012], [0, 0.012], [0.06, 0.067]), 90 * x);
  };
  print.at([-side - 0.13, -0.1], mug, 3.5);
  print.at([side + 0.16, -0.05], () => {
    print.oval(INKS.pine, [0, 0], 0.08, 0.08, 28);
    print.oval(INKS.paper, [0, 0], 0.073, 0.073, 28);
    print.oval("#eadcb9", [0, 0], 0.054, 0.054, 28);
    for (const at of pointsOf(-0.022, 0.014, 0.02, -0.012))
      print.at(at, () => drawSmore(print), at[0] * 22);
  });
}

function drawSmore(print: Print): void {
  for (const [layer, ink] of ["#d9a05a", "#4d2a17", "#fffaf0", "#e2ac66"].entries()) {
    const half = layer % 3 ? 0.018 : 0.021;
    print.box(ink, [-half, half], [-half, half], [0.006 * layer, 0.006 * layer + 0.006]);
  }
}

/** A map, a pencil and leaves from the day's walk. */
function drawFinds(print: Print, side: number): void {
  const map = () => {
    print.rect("#6f4022", [-0.078, 0.083], [-0.103, 0.098]);
    print.rect("#fdf0c8", [-0.08, 0.08], [-0.1, 0.1]);
    print.rect("#f2e0ae", [0, 0.08], [-0.1, 0.1]);
    print.oval("#5fb8b0", [-0.025, 0.04], 0.04, 0.03);
    print.oval("#5fb8b0", [0.005, 0.06], 0.03, 0.022);
    for (const at of pointsOf(-0.055, -0.08, -0.03, -0.06, 0.055, 0.02, -0.058, -0.035))
      print.at(at, () => drawPine(print, "#3c7f5c"), 0, 0.04);
    print.line(INKS.ember, 0.003, pointsOf(0, -0.09, 0.02, -0.06, 0.005, -0.03, 0.04, -0.02));
    print.line(INKS.ember, 0.004, pointsOf(0.04, -0.03, 0.058, -0.012));
    print.line(INKS.ember, 0.004, pointsOf(0.04, -0.012, 0.058, -0.03));
  };
  print.at([-side - 0.17, 0.18], map, 0.25);
  const pencil = () => {
    print.box(INKS.marigold, [0, 0.12], [-0.004, 0.004], [0, 0.007]);
    print.box("#f19aa0", [-0.012, 0], [-0.004, 0.004], [0, 0.007]);
    print.shape(INKS.soot, pointsOf(0.12, -0.004, 0.138, 0, 0.12, 0.004));
  };
  print.at([side + 0.06, -0.33], pencil, 0.7);
  for (const [x, y] of pointsOf(-0.12, -0.3, -0.19, -0.34, -0.36, 0.02))
    print.at([x - side, y], () => drawLeaf(print, anyOf([INKS.ember, "#3c7f5c"], y)), 9 * x, 0.06);
}
