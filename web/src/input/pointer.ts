import type { Stage } from "../stage/stage";
import type { Gestures } from "./gestures";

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

  // Anywhere on the page, since a second finger may well land beside the table.
  addEventListener("pointerdown", (event) => {
    if (gestures.current) return cancel();
    // The target is not enough, since a browser hands a near miss to whatever looks tappable.
    const isOnStage = element.contains(event.target as Node) && isInside(element, event);
    if (!isOnStage || !event.isPrimary || event.button !== 0 || !isReady()) return;
    if (event.pointerType === "touch" && !isInWindow(event, BROWSERS_EDGE)) return;
    gestures.press(event.pointerId, stage.pixelUnder(event), fullPull(element, event));
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (gestures.current?.pointer !== event.pointerId) return;
    if (isInWindow(event, 0))
      return gestures.move(stage.pixelUnder(event), event.timeStamp, stage.turnedBy);
    if (gestures.current.kind === "pull") onPullLost();
    cancel();
  });

  element.addEventListener("pointerup", (event) => {
    if (gestures.current?.pointer !== event.pointerId) return;
    if (isInWindow(event, 0)) gestures.lift(stage.pixelUnder(event), event.timeStamp);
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
