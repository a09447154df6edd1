import type { Session } from "../modes/session";
import { byId, has } from "../ui/elements";
import type { Dispatch } from "./buttons";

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
  byId("take-advice").onclick = given && (() => dispatch({ type: "play", intent: given.choice }));
}
