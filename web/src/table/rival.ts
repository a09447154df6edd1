import type { MatchView } from "../generated/messages";
import type { Session } from "../modes/session";
import { byId, has } from "../ui/elements";
import type { Control } from "./buttons";

const REMARK_MILLISECONDS = 4500;

/** A rival's few words beside the table, and its part of the result. */
export class Rival implements Control {
  private heard: MatchView | null = null;
  private timer = 0;

  draw(_: Session, view: MatchView): void {
    if (!view.rival || view === this.heard) return;
    this.heard = view;
    const { says, stars } = view.rival;
    if (view.winner) {
      this.say(null);
      showResult(says, stars);
    } else if (says) {
      this.say(says);
    }
  }

  private say(words: string | null): void {
    clearTimeout(this.timer);
    byId("remark").hidden = words === null;
    byId("remark-words").textContent = words;
    if (words) this.timer = setTimeout(() => this.say(null), REMARK_MILLISECONDS);
  }
}

function showResult(words: string | null, count: number): void {
  byId("parting-words").textContent = words;
  byId("result-stars").hidden = count === 0;
  for (const stars of byId("result-stars").querySelectorAll<HTMLElement>(".stars")) {
    stars.dataset.stars = String(count);
    stars.ariaLabel = `${count} of 3 stars`;
  }
  if (!has("next-rival")) return;
  byId("next-rival").hidden = count === 0;
  byId("rematch").classList.toggle("primary", count === 0);
}
