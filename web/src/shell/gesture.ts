import type { Stage } from "../stage/stage";
import type { Pixel, Pull } from "./types";

const TAP_SLOP = 9;
/** A shorter pull is a slipped tap, or a change of mind. */
const SHORTEST_PULL = 24;

export interface GestureHandler {
  isReady(): boolean;
  tap(at: Pixel, target: EventTarget | null): void;
  /** Returns whether a drag from here picks up a piece, and so cannot be a shot. */
  pickUp(at: Pixel, target: EventTarget | null): boolean;
  putDown(target: EventTarget | null): void;
  isOnBallInHand(at: Pixel): boolean;
  carry(to: Pixel): void;
  pull(pull: Pull): void;
  release(pull: Pull): void;
  cancel(): void;
}

interface Press {
  pointer: number;
  start: Pixel;
  target: EventTarget | null;
  kind: "tap" | "drag" | "carry" | "pull";
}

/**
 * Turns one pointer on the stage into a tap, a drag of a piece, a carry of the ball, or a pull and
 * release. Returns a function that abandons whichever is under way.
 */
export function watchGestures(stage: Stage, handler: GestureHandler): () => void {
  const { element } = stage;
  let press: Press | null = null;

  const pullOf = (start: Pixel, now: Pixel): Pull => {
    const full = Math.min(Math.max(element.clientHeight * 0.36, 120), 220);
    return { dx: now.x - start.x, dy: now.y - start.y, least: SHORTEST_PULL, full };
  };
  const cancel = () => {
    if (press) handler.cancel();
    press = null;
  };

  element.addEventListener("pointerdown", (event) => {
    if (press) return cancel();
    if (!event.isPrimary || event.button !== 0 || !handler.isReady()) return;
    press = {
      pointer: event.pointerId,
      start: stage.pixelUnder(event),
      target: event.target,
      kind: "tap",
    };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const now = stage.pixelUnder(event);
    const pull = pullOf(press.start, now);
    if (press.kind === "tap" && Math.hypot(pull.dx, pull.dy) > TAP_SLOP) {
      const isBackward = pull.dy > 0.5 * Math.abs(pull.dx);
      if (handler.pickUp(press.start, press.target)) press.kind = "drag";
      else press.kind = !isBackward && handler.isOnBallInHand(press.start) ? "carry" : "pull";
    }
    if (press.kind === "carry") handler.carry(now);
    if (press.kind === "pull") handler.pull(pull);
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { kind, start, target } = press;
    press = null;
    if (kind === "tap") handler.tap(start, target);
    if (kind === "drag") handler.putDown(document.elementFromPoint(event.clientX, event.clientY));
    if (kind === "pull") handler.release(pullOf(start, stage.pixelUnder(event)));
  });

  element.addEventListener("pointercancel", cancel);
  element.addEventListener("contextmenu", (event) => {
    if (press) event.preventDefault();
    // A finger that rests while it aims raises this too, and has not changed its mind.
    if ((event as PointerEvent).pointerType === "mouse") cancel();
  });
  window.addEventListener("blur", cancel);
  window.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  return cancel;
}
