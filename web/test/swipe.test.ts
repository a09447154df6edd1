import { describe, expect, test } from "vitest";
import { FULL_POWER, type Sample } from "../src/input/swipe";
import { EASY_STROKE, Screen, type Stroke, samplesOf, swipeOf, TRUE_SENSOR } from "./hand";
import { BOARD, TABLE } from "./scenes";

const SPAN = 500;
const START = { x: 200, y: 400 };
const STAGES = [
  [320, 340],
  [390, 560],
  [428, 360],
  [768, 760],
  [2000, 1300],
] as const;

function samples(stroke: Partial<Stroke> = {}, sensor = {}, from = START): Sample[] {
  return samplesOf({ ...EASY_STROKE, ...stroke }, from, SPAN, { ...TRUE_SENSOR, ...sensor });
}

/** In a stroke's own units. */
function read(path: Sample[], perFrame = 1) {
  const swipe = swipeOf(path, SPAN, perFrame);
  if (!swipe) return null;
  const { direction, power } = swipe;
  const degrees = (Math.atan2(direction.x, -direction.y) * 180) / Math.PI;
  return { degrees, speed: power * FULL_POWER };
}

function expectNear(path: Sample[], degrees: number, speed: number, share = 0.05) {
  const found = read(path);
  expect(found?.degrees).toBeCloseTo(degrees, 0);
  expect(Math.abs((found?.speed ?? 0) / speed - 1)).toBeLessThan(share);
}

const later = (path: Sample[], by: number) => path.map((at) => ({ ...at, time: at.time + by }));

describe.for([30, 60, 120, 1000])("at %i samples a second", (hertz) => {
  test.for([
    [0, 1],
    [-12, 3],
    [70, 5],
    [170, 2],
  ] as const)("a stroke at %i° and %i spans a second is read as that", ([degrees, speed]) => {
    expectNear(samples({ degrees, speed }, { hertz }), degrees, speed, 0.08);
  });

  test("a bowed stroke is read as at any other rate", () => {
    const { degrees = NaN, speed = NaN } = read(samples({ bow: 0.08 })) ?? {};
    expectNear(samples({ bow: 0.08 }, { hertz }), degrees, speed);
  });
});

test("samples count the same however they are gathered into frames", () => {
  const path = samples({ degrees: 9, bow: 0.1 }, { hertz: 240 });
  expect(read(path)).not.toBeNull();
  expect(read(path, 8)).toEqual(read(path));
});

test("times that jitter by 3 ms, and whole pixels, hardly change a swipe", () => {
  let count = 0;
  const path = samples(
    { degrees: 7 },
    { hertz: 120, jitter: 3, draw: () => Math.sin((count++) ** 2) },
  );
  const rounded = path.map(({ x, y, time }) => ({ x: Math.round(x), y: Math.round(y), time }));
  expectNear(rounded, 7, 3, 0.08);
});

test("samples that share a time, as from a coarse clock, still make a swipe", () => {
  const path = samples({}, { hertz: 240 }).map((at) => ({ ...at, time: at.time - (at.time % 16) }));
  expectNear(path, 0, 3, 0.15);
});

test("a mouse button that comes up just after the hand stops makes the same shot", () => {
  expectNear(samples({ letGo: 1.15 }), 0, 3);
});

test.for([160, 1000])("a pause of %i ms before letting go is no shot", (pause) => {
  const path = samples();
  expect(read([...path, ...later(path.slice(-1), pause)])).toBeNull();
});

test.for([
  ["a slow drag", { speed: 0.3, milliseconds: 1500 }],
  ["a slipped tap", { speed: 1.5, milliseconds: 50 }],
] as const)("%s is no shot", ([, stroke]) => {
  expect(read(samples(stroke))).toBeNull();
});

test.for([
  ["a wind-up", { degrees: 160, speed: 5, milliseconds: 150, letGo: 1 }],
  ["a wander", { degrees: 60, speed: 0.3, milliseconds: 900, letGo: 1 }],
  ["a rest", { speed: 0, milliseconds: 3000 }],
] as const)("%s beforehand is no part of the swipe", ([, stroke]) => {
  const before = samples(stroke);
  const end = before.at(-1) as Sample;
  expectNear([...before, ...later(samples({ degrees: -5 }, {}, end), end.time)], -5, 3);
});

test("no swipe has more than full power", () => {
  expect(read(samples({ speed: 40 }))?.speed).toBe(FULL_POWER);
});

describe.for([
  ["Carpetball", TABLE, [0.15, -1.53], { aim: -3, speed: 5 }],
  ["Move or Shoot", BOARD, [-0.1, -0.2], { aim: 25, speed: 1.2 }],
] as const)("in %s", ([, scene, [x, y], meant]) => {
  const first = new Screen(scene, "A", [x, y], STAGES[0]);
  const stroke = { ...EASY_STROKE, ...first.strokeFor(meant) };

  test.for(STAGES)("one stroke makes the shot that it points at, on a %i by %i stage", (stage) => {
    const ends = [new Screen(scene, "A", [x, y], stage), new Screen(scene, "B", [-x, -y], stage)];
    for (const shot of ends.map((screen) => screen.shotBy(stroke, TRUE_SENSOR))) {
      expect(shot?.aim).toBeCloseTo(meant.aim, 2);
      expect((shot?.speed ?? 0) / meant.speed).toBeCloseTo(1, 1);
    }
  });
});

test("from the white's usual place, a swipe straight up the screen is not steered to the X", () => {
  const shot = new Screen(TABLE, "A", [0.152, -1.53], STAGES[1]).shotBy(EASY_STROKE, TRUE_SENSOR);
  expect(shot?.aim).toBeGreaterThanOrEqual(0);
});
