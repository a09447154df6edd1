import { Vector3 } from "three";
import { expect, test } from "vitest";
import { powerFor } from "../src/games/move-or-shoot/aiming";
import { holesOf } from "../src/games/move-or-shoot/landmarks";
import { sightOf } from "../src/games/move-or-shoot/sight";
import { swipeInWords } from "../src/input/swipe-words";
import { endOf, targetOf } from "../src/stage/bearings";
import { BOARD } from "./scenes";

const BALL = new Vector3(0.008, -0.12, 0);

function flick(degrees: number, speed: number, tricks = {}, ball = BALL) {
  const aim = { aim: degrees, power: powerFor(speed, BOARD.equipment.max_speed) };
  return { aim, sight: sightOf(BOARD, ball, "A", aim, tricks) };
}

// Where the server's kernel stops these flicks, with no wobble.
test.for([
  [0, 0.8, 0.03, -0.0934],
  [-12, 0.9, -0.0173, -0.115],
  [3, 1.1, 0.0876, -0.0988],
  [-17, 1.2, -0.0905, -0.1299],
] as const)(
  "at %i° and %f m/s the line stops at the peg, and leads off it",
  ([aim, speed, x, y]) => {
    const { from, first, onward = first } = flick(aim, speed).sight;
    const contact = endOf(from, first);
    expect(contact.distanceTo(new Vector3(0, -0.055, 0))).toBeCloseTo(0.02, 6);
    expect(endOf(contact, onward).distanceTo(new Vector3(x, y, 0))).toBeLessThan(0.002);
  },
);

test("a flick that knocks the peg out carries on", () => {
  expect(Math.cos(flick(-7, 2).sight.onward?.angle ?? NaN)).toBeGreaterThan(0.99);
});

test.for([
  ["stops short", 0.3, {}],
  ["jumps it", 1.5, { loft: 45 }],
] as const)("a flick that %s has no way off the peg", ([, speed, tricks]) => {
  const { first, onward, run } = flick(0, speed, tricks).sight;
  expect([first.length, onward]).toEqual([run, undefined]);
});

test.for([
  [0, 1, "Dead on their hole, power 30%"],
  [5, 1, "On the right edge of their hole, power 30%"],
  [-20, 1, "3 cm left of their hole, power 30%"],
  [0, 0.6, "6 cm short of their hole, power 16%"],
  [20, 0.6, "3 cm right and 6 cm short of their hole, power 16%"],
  [80, 1, "80.0° right, power 30%"],
  [180, 1.5, "Straight into your peg on d6, power 50%"],
] as const)("a swipe at %i° and %f m/s is told as: %s", ([degrees, speed, words]) => {
  const ball = new Vector3(0, 0.18, 0);
  const { aim, sight } = flick(degrees, speed, {}, ball);
  const targets = holesOf(BOARD, "A").map((hole) => targetOf(ball, hole, "A"));
  expect(swipeInWords(aim, sight, targets)).toBe(words);
});
