import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Latest } from "../src/workshop/latest";
import {
  type Handle,
  nearest,
  openTo,
  rewritten,
  type Spot,
  stepFrom,
} from "../src/workshop/spots";

const spot = (word: string): Spot => {
  const [x, y] = [55.1 * Number(word.slice(1)), 55.1 * "abc".indexOf(word.charAt(0))];
  return { word, label: word, x, y };
};
const GRID = ["a", "b", "c"].flatMap((column) => [1, 2, 3].map((row) => spot(column + row)));
const on = (word: string, isGrip = false) => ({ at: spot(word), isGrip }) as Handle;
const [PEG, NEIGHBOUR] = [on("b1"), on("b2")];
const OPEN = openTo(PEG, GRID, [PEG, NEIGHBOUR]);

test("a drag snaps to the nearest spot that is free, or to its own, even from off the board", () => {
  const snapped = (x: number, y: number) => nearest(OPEN, { x, y }, (each) => each)?.word;
  expect([snapped(120, 55), snapped(100, 55), snapped(900, -900)]).toEqual(["b3", "b1", "a3"]);
});

test("an arrow goes straight, hops over what is taken, and stops at the edge", () => {
  const stepped = (x: number, y: number) => stepFrom(PEG.at, { x, y }, OPEN)?.word;
  expect([stepped(1, 0), stepped(0, 1), stepped(-1, 0)]).toEqual(["b3", "c1", undefined]);
});

test("a move changes one word of a field, or all of a grip's", () => {
  expect(rewritten("Small b11,B1;  large b10", PEG, spot("c3"))).toBe("Small b11,c3;  large b10");
  expect(rewritten("3,5", on("b1", true), { ...spot("c3"), word: "3.66" })).toBe("3.66");
});

describe("answers to a form that keeps changing", () => {
  let pending: ((answer: string | null) => void)[];
  let heard: (string | null)[];
  let latest: Latest<string>;
  const wait = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

  beforeEach(() => {
    vi.useFakeTimers();
    [pending, heard] = [[], []];
    const ask = () => new Promise<string | null>((answer) => pending.push(answer));
    latest = new Latest(ask, (answer) => heard.push(answer));
  });
  afterEach(() => vi.useRealTimers());

  test("only the last counts, in whatever order they come", async () => {
    for (let n = 0; n < 3; n++) {
      latest.changed();
      latest.changed();
      await wait(100);
    }
    for (const n of [1, 2, 0]) pending[n]?.(`answer ${n}`);
    await wait(0);
    expect([pending.length, heard]).toEqual([3, ["answer 2"]]);
  });

  test("one that is overtaken before the next is even asked for is dropped", async () => {
    latest.changed();
    await wait(100);
    latest.changed();
    pending[0]?.("old");
    await wait(0);
    expect(heard).toEqual([]);
  });

  test("a lost one is owned up to, and asked for again", async () => {
    latest.changed();
    await wait(100);
    pending[0]?.(null);
    await wait(5000);
    pending[1]?.("at last");
    await wait(5000);
    expect([pending.length, heard]).toEqual([2, [null, "at last"]]);
  });
});
