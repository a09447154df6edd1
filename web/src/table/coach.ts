import type { Session } from "../modes/session";
import { onSingleClick } from "../ui/double-taps";
import { byId, has } from "../ui/elements";
import { type Dispatch, giving } from "./buttons";

let takeAdvice = () => {};
// A puzzle's "Show me" turns into "Play it" under the finger.
if (has("take-advice")) onSingleClick(byId("take-advice"), () => takeAdvice());

/** The coach's card, on a page that has a coach. */
export function showAdvice(advice: Session["advice"], dispatch: Dispatch): void {
  if (!has("ask-coach")) return;
  byId("advice").hidden = !advice;
  byId("ask-coach").ariaExpanded = String(advice !== null);
  if (!advice) return;
  const given = advice === "asked" ? null : advice;
  byId("advice-headline").textContent = given ? `${given.headline}.` : "Let me look…";
  byId("advice-reason").textContent = given?.reason ?? "";
  byId("take-advice").hidden = !given;
  if (!given) return;
  const { choice } = given;
  byId("take-advice").textContent = choice ? "Play it" : "Show me";
  takeAdvice = () =>
    dispatch(choice ? { type: "play", intent: choice } : giving({ type: "reveal" }));
}
