/** Search boxes, each of which narrows a list that is already on the page, and ticks for a list. */

import { byId } from "./elements";

const BOXES = "input[data-narrows]";

export function offerSearch(): void {
  addEventListener("input", ({ target }) => (target as Element).matches(BOXES) && narrow());
  // Enter would send the form that the box is in.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.target as Element).matches(BOXES)) event.preventDefault();
  });
  addEventListener("click", ({ target }) => {
    const which = (target as HTMLElement).dataset.ticks;
    if (which) tick(which === "all");
  });
  narrow();
}

/** Each word that is typed has to begin a word of the item, with or without its accents. */
export function isMatch(typed: string, item: string): boolean {
  const words = wordsIn(item);
  const has = (start: string) =>
    words.some((word) => (/^[a-z0-9]/.test(start) ? word.startsWith(start) : word.includes(start)));
  return wordsIn(typed).every(has);
}

export function narrow(): void {
  for (const box of document.querySelectorAll<HTMLInputElement>(BOXES)) {
    const items = [...byId(box.dataset.narrows ?? "").children] as HTMLElement[];
    for (const item of items) item.hidden = !isMatch(box.value, item.dataset.words ?? "");
    byId(`${box.dataset.narrows}-none`).hidden = !box.value || items.some((each) => !each.hidden);
  }
}

/** Empties a box that has been typed in. If there is more to find, the keyboard stays up. */
export function clearSearch(hasMore: boolean): void {
  const box = document.querySelector<HTMLInputElement>(BOXES);
  if (!box?.value) return;
  box.value = "";
  narrow();
  if (hasMore) box.focus();
}

function tick(isOn: boolean): void {
  const wanted = isOn ? "#ticks > :not([hidden]) input" : "#ticks input";
  for (const box of document.querySelectorAll<HTMLInputElement>(wanted)) box.checked = isOn;
  byId("ticks").dispatchEvent(new Event("change", { bubbles: true }));
}

function wordsIn(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
