import { keep, kept } from "../core/storage";

const SETTLING_MILLISECONDS = 500;
const LONGEST_LOAD_MILLISECONDS = 5000;
const FINGER_PIXELS = 30;

/**
 * The first half of a double tap may open a page with a result or a withdrawal under the finger.
 * Every page notes its last tap, so that the next can tell the second half.
 */
export function guardAgainstDoubleTaps(): void {
  const shownAt = performance.now();
  const first = kept<{ x: number; y: number; at: number }>("last-tap");

  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, detail, target, timeStamp } = event;
    if (detail === 0) return; // A key.
    keep("last-tap", { x, y, at: Date.now() });
    const isSecondHalf =
      first &&
      timeStamp - shownAt < SETTLING_MILLISECONDS &&
      Date.now() - first.at < LONGEST_LOAD_MILLISECONDS &&
      Math.hypot(x - first.x, y - first.y) < FINGER_PIXELS;
    if (isSecondHalf && (target as Element).closest(":is(#live, .halves) [data-quick]")) {
      event.preventDefault();
    }
  });
}
