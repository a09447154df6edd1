import { expect, test, vi } from "vitest";
import { type GestureHandler, Gestures } from "../src/input/gestures";

/** A finger on open ground, unless it is told what is under it. `done` names what it has done. */
function finger({ isOnPeg = false, isOnBall = false } = {}) {
  const deeds = {
    tap: vi.fn(),
    putDown: vi.fn(),
    carry: vi.fn(),
    release: vi.fn<GestureHandler["release"]>(),
  };
  const gestures = new Gestures({
    ...deeds,
    pull() {},
    pickUp: () => isOnPeg,
    isOnBallInHand: () => isOnBall,
  });
  const done = () =>
    Object.entries(deeds).flatMap(([name, { mock }]) => mock.calls.map(() => name));
  const stroke = (time: number, y: number, ...moves: [x: number, y: number][]) => {
    gestures.press(1, { x: 0, y }, 200);
    for (const [x, y] of moves) gestures.move({ x, y }, time, 0);
    gestures.lift({ x: 0, y }, time);
  };
  return { gestures, stroke, done, released: () => deeds.release.mock.lastCall?.[0] };
}

test.for([
  [{}, 0, 8, "tap"],
  [{}, 0, 60, "release"],
  [{ isOnPeg: true }, 0, -60, "putDown"],
  [{ isOnBall: true }, 60, 0, "carry"],
  [{ isOnBall: true }, 20, 60, "release"],
] as const)("on %j, a move by (%i, %i) is a %s", ([under, x, y, deed]) => {
  const { stroke, done } = finger(under);
  stroke(0, 0, [x, y]);
  expect(done()).toEqual([deed]);
});

test.for([
  [100, -5, 1],
  [100, 20, 2],
  [450, 0, 2],
] as const)("a second tap %i ms later and %i pixels away makes %i", ([time, y, taps]) => {
  const { stroke, done } = finger();
  stroke(0, 0);
  stroke(time, y);
  expect(done()).toHaveLength(taps);
});

test("a pull that is still held when the turn changes is dropped", () => {
  const { gestures, done } = finger();
  gestures.press(1, { x: 0, y: 0 }, 200);
  gestures.move({ x: 0, y: 150 }, 0, 0);
  gestures.restart();
  gestures.lift({ x: 0, y: 150 }, 0);
  expect(done()).toEqual([]);
});

test.for([
  [100, -20],
  [600, -6],
] as const)("after a hold of %i ms, a move of 20 pixels to the left counts as %i", ([time, dx]) => {
  const { gestures, released } = finger();
  gestures.press(1, { x: 0, y: 0 }, 200);
  gestures.move({ x: 0, y: 80 }, 0, 0);
  for (let x = -2; x >= -20; x -= 2) gestures.move({ x, y: 80 }, time, 0);
  gestures.lift({ x: 50, y: 50 }, time);
  expect(released()).toMatchObject({ dx, dy: 80 });
});
