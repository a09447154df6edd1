import { expect, test } from "vitest";
import type { MatchView, Missed, Played, Snapshot } from "../src/generated/messages";
import { Driver } from "./driver";

const viewAt = (number: number, turn = "B") =>
  ({ number, turn, winner: null, computer: [], choices: [] }) as unknown as MatchView;
const snapshotOf = (view: MatchView): Snapshot => ({ type: "snapshot", view, entries: [] });

/** Blue's five plays, after which it is Red's turn. */
const PLAYS = [1, 2, 3, 4, 5].map(
  (n) =>
    ({ view: viewAt(n, n < 5 ? "B" : "A"), entry: { by: "B" }, tracks: [] }) as unknown as Played,
);
const MISSED: Missed = {
  type: "missed",
  text: "Away",
  before: snapshotOf(viewAt(0)),
  plays: PLAYS,
};
const COMING_BACK = [MISSED, snapshotOf(viewAt(5, "A"))];

function redsTable(hasNoHurry = true): Driver {
  const table = new Driver("online", { turn: "B" }, ["A"]);
  table.session = { ...table.session, page: { ...table.session.page, hasNoHurry } };
  return table;
}

const shownOn = (table: Driver) =>
  table
    .only("animate")
    .flatMap(({ animation }) => (animation.type === "played" ? [animation] : []));

test("missed plays are shown in order and unhurried, and only then count as seen", () => {
  const table = redsTable();
  table.lose();
  table.dispatch(...COMING_BACK);
  expect(shownOn(table).map(({ played, isHurried }) => [played, isHurried])).toEqual(
    PLAYS.map((played) => [played, false]),
  );
  expect(new Set(table.only("seen").map(({ number }) => number))).toEqual(new Set([5]));
  expect([table.said, table.session.mode]).toEqual([["Away"], "ready"]);
});

test("a connection that drops while they are shown does not show them twice", () => {
  const table = redsTable();
  table.isClockStopped = true;
  table.dispatch(...COMING_BACK, { type: "lost", reason: null }, ...COMING_BACK);
  expect(table.only("seen")).toEqual([]);
  table.isClockStopped = false;
  table.dispatch({ type: "animated" });
  expect(shownOn(table).map(({ played }) => played)).toEqual(PLAYS);
});

test("a page that was cut off is shown only what it had not heard", () => {
  const table = redsTable();
  table.played({ turn: "B" }, { by: "B" });
  table.lose();
  table.dispatch(...COMING_BACK);
  expect(shownOn(table).map(({ played }) => played)).toEqual(PLAYS.slice(1));
});

test("in a game that is played at one sitting, only the end is said to be seen", () => {
  const table = redsTable(false);
  table.played({ turn: "A" }, { by: "B" });
  expect(table.only("seen")).toEqual([]);
  table.played({ turn: null, winner: "A" });
  expect(table.only("seen")).toEqual([{ type: "seen", number: 2 }]);
});
