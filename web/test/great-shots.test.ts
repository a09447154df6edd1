import { describe, expect, test } from "vitest";
import type { Side } from "../src/core/sides";
import type { Feat, MatchView } from "../src/generated/messages";
import { shotOnOffer } from "../src/modes/session";
import { Pacing } from "../src/stage/pacing";
import { Driver, THROW } from "./driver";

const AGAIN = { type: "watch-again" } as const;
const ENDED = { type: "animated" } as const;

/** Shows a shot as far as its ruling, and leaves the clock stopped. */
function shoot(table: Driver, by: Side, view: Partial<MatchView> = {}, title = "Triple!") {
  table.isClockStopped = true;
  const played = table.played(view, { by, feat: { title } as Feat });
  table.dispatch({ type: "ruled", played });
  return played;
}

const offered = (table: Driver) => shotOnOffer(table.session)?.played;
const shown = (table: Driver) => table.only("animate").map(({ animation }) => animation.type);

describe("a great shot", () => {
  test("is shown again from where it began, sends nothing, and leaves the game as it was", () => {
    const table = new Driver("local");
    const played = shoot(table, "A", { turn: "B" });
    table.dispatch(ENDED);
    const before = table.session;
    table.dispatch(AGAIN);
    expect([table.session.mode, table.sent]).toEqual(["showing", []]);
    expect(table.only("animate")).toMatchObject([
      { animation: { shot: { before: { number: 0 }, played }, view: { number: 1 } } },
    ]);
    table.dispatch(ENDED);
    expect(table.session).toEqual(before);
  });

  test("is shown once for a double tap, and again for a later one", () => {
    const table = new Driver("local");
    shoot(table, "A");
    table.dispatch(ENDED, AGAIN, AGAIN, ENDED);
    expect([shown(table), table.session.mode]).toEqual([["again"], "ready"]);
    table.dispatch(AGAIN);
    expect(shown(table)).toEqual(["again"]);
  });

  test("is offered until the next play, and an everyday success never is", () => {
    const table = new Driver("local");
    shoot(table, "A", {}, "");
    expect(offered(table)).toBeUndefined();
    table.dispatch(ENDED);
    expect(shoot(table, "A")).toBe(offered(table));
    table.dispatch(ENDED, { type: "play", intent: THROW }, AGAIN);
    expect([offered(table), shown(table)]).toEqual([undefined, []]);
  });

  test("cuts its own end short, and goes ahead of the computer's answer", () => {
    const table = new Driver("local", { computer: ["B"] }, ["A"]);
    shoot(table, "A", { turn: "B", computer: ["B"] });
    table.played({ computer: ["B"] }, { by: "B" });
    table.dispatch(AGAIN, ENDED, ENDED);
    expect([table.only("skip").length, shown(table)]).toEqual([1, ["again", "played"]]);
  });

  test("waits for the other side's shot, which does not take its place", () => {
    const table = new Driver("online", {}, ["A"]);
    const own = shoot(table, "A", { turn: "B" });
    table.dispatch(ENDED);
    shoot(table, "B");
    table.dispatch(AGAIN);
    expect(table.effects).toEqual([]);
    table.dispatch(ENDED);
    expect(table.only("animate")).toMatchObject([
      { animation: { shot: { played: own }, view: { number: 2 } } },
    ]);
  });

  test.for(["under way", "waiting"])("gives way to an undo while it is %s, and is gone", (when) => {
    const table = new Driver("local");
    shoot(table, "A");
    if (when === "under way") table.dispatch(ENDED);
    table.dispatch(AGAIN);
    table.command({ type: "undo" });
    table.snapshot({ number: 2 });
    table.receipt();
    expect(table.only("skip")).toHaveLength(1);
    table.isClockStopped = false;
    table.dispatch(ENDED);
    expect([shown(table), offered(table)]).toEqual([["snapshot"], undefined]);
    expect(table.session).toMatchObject({ mode: "ready", isWatchingAgain: false });
  });

  test("can be watched with no connection, and outlasts getting it back", () => {
    const table = new Driver("local");
    const played = shoot(table, "A");
    table.isClockStopped = false;
    table.dispatch(ENDED);
    table.lose();
    table.dispatch(AGAIN);
    expect([shown(table), table.session.mode]).toEqual([["again"], "offline"]);
    table.snapshot();
    expect([offered(table), table.session.mode]).toEqual([played, "ready"]);
  });

  test("is the winner's once the game is over", () => {
    const table = new Driver("local");
    const clearing = shoot(table, "A", { turn: "B" });
    table.dispatch(ENDED, { type: "play", intent: THROW });
    shoot(table, "B", { turn: null, winner: "A" });
    table.dispatch(ENDED);
    expect(offered(table)).toBe(clearing);
  });
});

test("a shot is slowed at its climax, and nowhere far from it", () => {
  const pacing = new Pacing(3, 1, 1.5, 4);
  const paceAt = (time: number) => {
    const seconds = pacing.secondsTo(time);
    return (pacing.timeAt(seconds + 0.02) - pacing.timeAt(seconds)) / 0.02;
  };
  expect([0.5, 1.5, 2.5].map((time) => paceAt(time).toFixed(2))).toEqual(["1.00", "0.25", "1.00"]);
  expect([pacing.timeAt(0), pacing.timeAt(99)]).toEqual([0, 3]);
});
