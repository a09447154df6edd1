import { expect, test, vi } from "vitest";
import { type GestureHandler, Gestures } from "../src/input/gestures";
import type { Way } from "../src/stage/game-view";

const SCALE = { full: 200, span: 500 };

/** A finger on open ground, unless it is told what is under it. `done` names what it has done. */
function finger({ isOnPeg = false, isOnBall = false } = {}, way: Way = "assisted") {
  const deeds = {
    tap: vi.fn(),
    putDown: vi.fn<GestureHandler["putDown"]>(),
    carry: vi.fn(),
    release: vi.fn<GestureHandler["release"]>(),
    fling: vi.fn<GestureHandler["fling"]>(),
  };
  const gestures = new Gestures({
    ...deeds,
    pull() {},
    trace() {},
    pickUp: () => isOnPeg,
    isOnBallInHand: () => isOnBall,
  });
  gestures.restart(way);
  const done = () =>
    Object.entries(deeds).flatMap(([name, { mock }]) => mock.calls.map(() => name));
  const stroke = (time: number, y: number, ...moves: [x: number, y: number][]) => {
    const start = { x: 0, y, time };
    const path = moves.map(([x, y], index) => ({ x, y, time: time + 50 * (index + 1) }));
    gestures.press(1, start, SCALE);
    for (const sample of path) gestures.move([sample], 0);
    gestures.lift(path.at(-1) ?? start);
  };
  return { gestures, stroke, done, deeds, released: () => deeds.release.mock.lastCall?.[0] };
}

test.for([
  [{}, 0, 8, "tap", "tap"],
  [{}, 0, 60, "release", "fling"],
  [{}, 60, 0, "release", "fling"],
  [{ isOnPeg: true }, 0, -60, "putDown", "putDown"],
  [{ isOnBall: true }, 60, 0, "carry", "carry"],
  [{ isOnBall: true }, 20, 60, "release", "fling"],
  [{ isOnBall: true }, 40, -60, "carry", "fling"],
] as const)("on %j, a move by (%i, %i) is a %s, or by hand a %s", ([under, x, y, ...deeds]) => {
  const made = (["assisted", "hand"] as const).flatMap((way) => {
    const { stroke, done } = finger(under, way);
    stroke(0, 0, [x, y]);
    return done();
  });
  expect(made).toEqual(deeds);
});

test("a carry of the ball that sets off crookedly is still no shot", () => {
  const { stroke, done } = finger({ isOnBall: true }, "hand");
  stroke(0, 0, [7, -9], [60, -12]);
  expect(done()).toEqual(["carry"]);
});

test.for([
  [20, true],
  [300, false],
] as const)("a peg that is let go %i ms after it stops is flung: %s", ([pause, isFlung]) => {
  const { gestures, deeds } = finger({ isOnPeg: true }, "hand");
  gestures.press(1, { x: 0, y: 0, time: 0 }, SCALE);
  gestures.move([{ x: 0, y: -90, time: 80 }], 0);
  gestures.lift({ x: 0, y: -90, time: 80 + pause });
  expect(deeds.putDown.mock.lastCall?.[1]).toBe(isFlung);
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

test.for(["assisted", "hand"] as const)("a shot under way (%s) is dropped with its turn", (way) => {
  const { gestures, done } = finger({}, way);
  gestures.press(1, { x: 0, y: 0, time: 0 }, SCALE);
  gestures.move([{ x: 0, y: 150, time: 60 }], 0);
  gestures.restart(way);
  gestures.lift({ x: 0, y: 150, time: 60 });
  expect(done()).toEqual([]);
});

test.for([
  [100, -20],
  [600, -6],
] as const)("after a hold of %i ms, a move of 20 pixels to the left counts as %i", ([time, dx]) => {
  const { gestures, released } = finger();
  gestures.press(1, { x: 0, y: 0, time: 0 }, SCALE);
  gestures.move([{ x: 0, y: 80, time: 0 }], 0);
  for (let x = -2; x >= -20; x -= 2) gestures.move([{ x, y: 80, time }], 0);
  gestures.lift({ x: 50, y: 50, time });
  expect(released()).toMatchObject({ dx, dy: 80 });
});
