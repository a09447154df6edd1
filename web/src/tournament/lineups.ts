/** Lets a table go on without Wi-Fi: its card shows what the waiting results would lead to. */

import { fill } from "../ui/elements";
import type { Outcome } from "./result-queue";

/** How a game stands, from the page's score and the outcomes that Rumpus may not have had. */
export function standingOf(served: Outcome, outcomes: Outcome[]): Outcome {
  const its = [served, ...outcomes.filter(({ game }) => game === served.game)];
  // Not a sum, since a result may have counted though its answer was lost.
  const wins = served.wins.map((_, side) => Math.max(...its.map((each) => each.wins[side] ?? 0)));
  return { game: served.game, wins, isOver: its.some((each) => each.isOver) };
}

/** What a form does to the game that it is in. Any that is no win frees the table. */
export function outcomeOf(form: HTMLFormElement): Outcome | undefined {
  const panel = form.closest<HTMLElement>("[data-game]");
  if (!panel) return undefined;
  const [side, fields] = [winForms(panel).indexOf(form), new FormData(form)];
  const wins = ["first", "second"].map((name, at) => Number(fields.get(name)) + +(at === side));
  const isOver = side < 0 || Math.max(...wins) >= Number(panel.dataset.needed);
  return { game: panel.dataset.game ?? "", wins, isOver };
}

/** Shows each table's first game that is not over, and tells `onChange` of each card that moves on. */
export function showLineups(outcomes: Outcome[], onChange: (card: string) => void): void {
  for (const card of document.querySelectorAll<HTMLElement>(".table:has(.all-in)")) {
    const before = card.innerHTML;
    const panels = [...card.querySelectorAll<HTMLElement>("[data-game]")];
    const standings = panels.map((panel) => standingOf(servedIn(panel), outcomes));
    const now = [...standings.map((each) => each.isOver), false].indexOf(false);
    card.querySelectorAll<HTMLElement>("[data-game], .all-in").forEach((panel, at) => {
      panel.hidden = at !== now;
      showScore(panel, standings[at]?.wins ?? []);
    });
    card.querySelectorAll<HTMLElement>(".lined-up > li").forEach((line, at) => {
      line.hidden = at < now;
    });
    if (card.innerHTML !== before) onChange(card.id);
  }
}

function servedIn({ dataset }: HTMLElement): Outcome {
  return { game: dataset.game ?? "", wins: JSON.parse(dataset.wins ?? "[]"), isOver: false };
}

function winForms(panel: HTMLElement): HTMLFormElement[] {
  return [...panel.querySelectorAll<HTMLFormElement>(".pair form")];
}

function showScore(panel: HTMLElement, wins: number[]): void {
  winForms(panel).forEach((form, side) => {
    fill(form, { first: wins[0], second: wins[1] });
    form.querySelector("b")?.replaceChildren(String(wins[side]));
  });
}
