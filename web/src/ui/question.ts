import { byId, create } from "./elements";

/** The words on a button, and what it does. */
export type Deed = [label: string, goAhead: () => void];

/** Asks before something that cannot be undone. */
export function askFirst(question: string, ...deeds: Deed[]): void {
  byId("question-title").textContent = question;
  byId("deeds").replaceChildren(
    ...deeds.map(([label, onclick]) => create("button", { className: "button", onclick }, label)),
  );
  byId<HTMLDialogElement>("question").showModal();
}
