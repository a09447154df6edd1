import type { MatchView } from "../generated/messages";
import type { Session } from "../modes/session";
import { byId, has } from "../ui/elements";
import { writeTightly } from "../ui/names";
import type { Control } from "./buttons";

/** A rival's few words beside the table, and its part of the result. */
export const rival: Control = {
  draw({ mode }: Session, view: MatchView): void {
    if (!view.rival) return;
    const { says, stars } = view.rival;
    // Its greeting makes way for the first shot.
    const isSpeaking = says !== null && !view.winner && (mode === "ready" || view.turn === "B");
    byId("remark").hidden = !isSpeaking;
    writeTightly("remark-words", isSpeaking ? says : "");
    if (view.winner) showResult(says, stars);
  },
};

function showResult(words: string | null, count: number): void {
  byId("parting-words").textContent = words;
  byId("result-stars").hidden = count === 0;
  for (const stars of byId("result-stars").querySelectorAll<HTMLElement>(".stars")) {
    stars.dataset.stars = String(count);
    stars.ariaLabel = `${count} of 3 stars`;
  }
  if (!has("next-rival")) return;
  byId("next-rival").hidden = count === 0;
  byId("rematch").classList.toggle("grand", count === 0);
}
