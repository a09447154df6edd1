/** Every guard against the second half of a double tap. */

import type { Pixel } from "../core/geometry";
import { keep, kept } from "../core/storage";

/** How soon after the first half it comes, and how near, by what was tapped. */
export const DOUBLE_TAP = {
  button: { milliseconds: 400, pixels: Infinity },
  table: { milliseconds: 400, pixels: 14 },
  keypad: { milliseconds: 500, pixels: Infinity },
  /** The next two players of a tournament appear under the same finger. */
  result: { milliseconds: 800, pixels: Infinity },
  /** A page has to load between the halves. */
  link: { milliseconds: 5000, pixels: 30 },
};
/** After this long on show, a page has been seen, and a tap on it is meant. */
const SETTLING_MILLISECONDS = 500;

/** When something happened in milliseconds, and where if that matters. */
export type Touch = { at: number } & Partial<Pixel>;

export function isDoubleTap(
  on: keyof typeof DOUBLE_TAP,
  first: Touch | null | undefined,
  second: Touch,
): boolean {
  if (!first || second.at - first.at >= DOUBLE_TAP[on].milliseconds) return false;
  const [dx, dy] = [(second.x ?? 0) - (first.x ?? 0), (second.y ?? 0) - (first.y ?? 0)];
  return Math.hypot(dx, dy) < DOUBLE_TAP[on].pixels;
}

/** For a button that must not act twice. A key has no `detail`, and always acts. */
export function onSingleClick(button: HTMLElement, handle: () => void): void {
  let last: Touch | null = null;
  button.onclick = ({ detail, timeStamp: at }) => {
    const isRepeat = detail > 1 || (detail === 1 && isDoubleTap("button", last, { at }));
    last = { at };
    if (!isRepeat) handle();
  };
}

/** For every page: keeps the second half off what the first has brought under the finger. */
export function guardWhatIsUncovered(): void {
  const [shownAt, onLastPage] = [performance.now(), kept<Touch>("last-tap")];
  let onCard: Touch | null = null;

  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, detail, timeStamp: at } = event;
    if (detail === 0) return;
    const isOn = (parts: string) => (event.target as Element).closest(parts) !== null;
    const tap = { x, y, at: Date.now() };
    keep("last-tap", tap);
    // A page may open with a result or a withdrawal there.
    const isJustOpened =
      at - shownAt < SETTLING_MILLISECONDS && isDoubleTap("link", onLastPage, tap);
    if (isJustOpened && isOn(":is(#live, .halves) [data-quick]")) event.preventDefault();
    // A card that closes may uncover a rule's tag, which would lead out of the game.
    if (isOn(".match:not([data-page=replay]) :is(.advice, .asking, dialog form)")) onCard = { at };
    else if (isOn(".chip") && isDoubleTap("button", onCard, { at })) event.preventDefault();
  });
}
