import { describe, expect, test } from "vitest";
import type { Advised, Choice, LessonView, MatchView } from "../src/generated/messages";
import { linkNotice } from "../src/modes/notices";
import { standpointIn } from "../src/modes/session";
import { Driver, THROW } from "./driver";

const lesson = (outcome: LessonView["outcome"]) => ({ lesson: { outcome } as LessonView });

test.for([
  ["local", {}, "ready", "A"],
  ["local", { turn: "B" }, "ready", "B"],
  ["local", { turn: "B", computer: ["B"] }, "waiting", "A"],
  ["local", { choices: [{ type: "place" } as Choice] }, "placing", "B"],
  ["local", { turn: null, winner: "B" }, "over", "B"],
  ["online", { turn: "B" }, "watching", "A"],
  ["lesson", lesson("missed"), "paused", "A"],
] as const)("a %s page that is shown %j is %s, seen from end %s", ([kind, view, mode, end]) => {
  const { session } = new Driver(
    kind,
    view as Partial<MatchView>,
    kind === "online" ? ["A"] : undefined,
  );
  expect([session.mode, standpointIn(session, session.view as MatchView)[0]]).toEqual([mode, end]);
});

describe("what the server tells", () => {
  test("a throw is waited for, shown, and only then followed by the next turn", () => {
    const table = new Driver("local");
    table.dispatch({ type: "play", intent: THROW });
    expect(table.session.mode).toBe("waiting");
    table.isClockStopped = true;
    table.played({ turn: "B" });
    table.receipt();
    expect(table.session).toMatchObject({ mode: "showing", view: { number: 0 } });
    table.dispatch({ type: "animated" });
    expect(table.session).toMatchObject({ mode: "ready", view: { number: 1 } });
  });

  test("a command goes at once during a throw, and its receipt hurries all before it", () => {
    const table = new Driver("local");
    table.isClockStopped = true;
    table.played({});
    table.played({});
    table.command({ type: "undo" });
    expect(table.sent).toMatchObject([{ type: "undo", number: 2 }]);
    table.receipt();
    expect(table.only("skip")).toHaveLength(1);
    table.dispatch({ type: "animated" });
    expect(table.only("animate")).toMatchObject([{ animation: { isHurried: true } }]);
  });

  test("an undo lines the same shot up again", () => {
    const table = new Driver("local");
    table.dispatch({ type: "play", intent: THROW });
    table.played({ turn: "B" });
    table.receipt();
    table.command({ type: "undo" });
    table.snapshot({ number: 2 });
    table.receipt();
    expect(table.only("line-up")).toMatchObject([{ intent: THROW }]);
  });

  test("advice goes away when the ball is moved, and is not wanted once it is closed", () => {
    const [table, advised] = [new Driver("local"), { type: "advised", number: 0, choice: THROW }];
    table.dispatch({ type: "toggle-coach" }, advised as unknown as Advised, { type: "aimed" });
    expect(table.session).toMatchObject({ mode: "ready", advice: advised });
    table.dispatch({ type: "ball-moved" }, advised as unknown as Advised);
    expect(table.session.advice).toBeNull();
  });

  test("whoever asked for a take-back is told how it ended", () => {
    const table = new Driver("online", {}, ["A"]);
    table.presence({ asks_take_back: "A" });
    table.presence({ turned_down: ["A"] });
    expect(table.said).toEqual(["Blue says no to the undo."]);
    table.presence({ asks_take_back: "A" });
    table.played({});
    expect(table.said).toEqual(["The game has moved on, so nothing is undone."]);
  });
});

describe("the outbox", () => {
  test("an act is sent with one id on every connection until it has a receipt", () => {
    const table = new Driver("local");
    table.dispatch({ type: "play", intent: THROW }, { type: "play", intent: THROW });
    const { sent } = table;
    table.lose();
    expect(linkNotice(table.session)).toBe("Looking for Rumpus… Your turn will be sent.");
    table.snapshot();
    expect([sent.length, table.sent, table.session.mode]).toEqual([1, sent, "waiting"]);
    table.receipt("Not now.");
    expect([table.said, table.session.mode]).toEqual([["Not now."], "ready"]);
    table.lose();
    table.snapshot();
    expect(table.sent).toEqual([]);
  });

  test("a lesson that is cut off says so, and goes to the last step pressed", () => {
    const table = new Driver("lesson", lesson(null));
    table.lose();
    expect(linkNotice(table.session)).toContain("start again");
    for (const step of [3, 3, 2, 3]) table.dispatch({ type: "exercise", step, isRetry: false });
    table.snapshot(lesson(null));
    expect(table.sent.map(({ values }) => values.step)).toEqual([3, 2, 3]);
    expect(table.said).toEqual(["You were cut off, so this step starts again."]);
  });

  test("two swaps with no connection lead back to one's own turn", () => {
    const table = new Driver("practice");
    table.lose();
    for (const end of "BA") {
      table.dispatch({ type: "rearrange", how: "swap" });
      expect(table.session.end).toBe(end);
    }
    table.snapshot();
    expect(table.sent.map(({ values }) => values.side)).toEqual(["B", "A"]);
    for (const turn of ["B", "A"] as const) {
      table.played({ turn });
      table.receipt();
    }
    expect(table.session.mode).toBe("ready");
  });
});

describe("a puzzle that is tried again", () => {
  const puzzle = (outcome: LessonView["outcome"], is_revealed: boolean, number: number) => ({
    number,
    lesson: { outcome, puzzle: { is_revealed } } as LessonView,
  });

  test.for([false, true])("draws its solution only if it was revealed: %s", (isRevealed) => {
    const table = new Driver("puzzle", puzzle(null, false, 1), ["A"]);
    table.dispatch({ type: "play", intent: THROW });
    table.played(puzzle("missed", isRevealed, 2));
    table.receipt();
    table.dispatch({ type: "exercise", step: 1, isRetry: true });
    table.snapshot(puzzle(null, isRevealed, 3));
    table.receipt();
    expect(table.sent.map(({ type }) => type)).toEqual(isRevealed ? ["coach"] : []);
    expect(table.only("line-up").map(({ intent }) => intent)).toContainEqual(THROW);
  });
});
