import type { Stage } from "../stage/stage";
import type { Gestures } from "./gestures";
import { type Sample, spanOf } from "./swipe";

/** A touch this near the window's side may be the browser's back or forward gesture. */
const BROWSERS_EDGE = 20;

/** Feeds the browser's pointer events to `gestures`, and cancels at any slip of the hand. */
export function watchPointer(
  stage: Stage,
  gestures: Gestures,
  isReady: () => boolean,
  onPullLost: () => void,
): void {
  const { element } = stage;
  const cancel = () => gestures.cancel();
  const sampleOf = (event: PointerEvent): Sample => ({
    ...stage.pixelUnder(event),
    time: event.timeStamp,
  });
  // A swipe may follow through out of the window.
  const counts = (event: PointerEvent) =>
    gestures.current?.kind === "swipe" || isInWindow(event, 0);

  // Anywhere on the page, since a second finger may well land beside the table.
  addEventListener("pointerdown", (event) => {
    if (gestures.current) return cancel();
    // The target is not enough, since a browser hands a near miss to whatever looks tappable.
    const isOnStage = element.contains(event.target as Node) && isInside(element, event);
    if (!isOnStage || !event.isPrimary || event.button !== 0 || !isReady()) return;
    if (event.pointerType === "touch" && !isInWindow(event, BROWSERS_EDGE)) return;
    const span = spanOf(element.clientWidth, element.clientHeight);
    gestures.press(event.pointerId, sampleOf(event), { full: fullPull(element, event), span });
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (gestures.current?.pointer !== event.pointerId) return;
    if (counts(event)) return gestures.move(movesIn(event).map(sampleOf), stage.turnedBy);
    if (gestures.current.kind === "pull") onPullLost();
    cancel();
  });

  element.addEventListener("pointerup", (event) => {
    if (gestures.current?.pointer !== event.pointerId) return;
    if (counts(event)) gestures.lift(sampleOf(event));
    else cancel();
  });

  // Chromium takes a quick pull for a fling, whatever touch-action says, and swallows the next tap.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  element.addEventListener("contextmenu", (event) => {
    if (gestures.current) event.preventDefault();
    // A finger that rests while it aims raises this too, and has not changed its mind.
    if ((event as PointerEvent).pointerType === "mouse") cancel();
  });
  for (const mishap of ["pointercancel", "lostpointercapture", "blur", "pagehide", "popstate"]) {
    addEventListener(mishap, cancel);
  }
  document.addEventListener("visibilitychange", cancel);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
}

/** Every move since the last frame. Some browsers tell only a secure context, or nobody. */
function movesIn(event: PointerEvent): PointerEvent[] {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

/** Shorter near the foot of the window, so that full power is still inside it. */
function fullPull(stage: HTMLElement, { clientY }: PointerEvent): number {
  const usual = Math.min(Math.max(stage.clientHeight * 0.36, 120), 220);
  return Math.min(usual, Math.max(innerHeight - clientY - 12, 80));
}

function isInside(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

function isInWindow({ clientX, clientY }: PointerEvent, sideMargin: number): boolean {
  const isAcross = sideMargin <= clientX && clientX <= innerWidth - sideMargin;
  return isAcross && 0 <= clientY && clientY <= innerHeight;
}
