import { byId } from "./elements";

/** Asks before something that cannot be undone. `deed` is written on the button that does it. */
export function askFirst(question: string, deed: string, goAhead: () => void): void {
  byId("question-title").textContent = question;
  byId("go-ahead").textContent = deed;
  byId("go-ahead").onclick = goAhead;
  byId<HTMLDialogElement>("question").showModal();
}
