import type { Pixel, Pull } from "../core/types";
import type { Stage } from "../stage/stage";
import { distance, SteadyHand } from "./steady-hand";

const TAP_SLOP = 9;
/** A tap this soon after another, and this near it, is the same tap. */
const ECHO = { milliseconds: 400, pixels: 14 };
/** A shorter pull is a slipped tap, or a change of mind. */
const SHORTEST_PULL = 24;
/** A touch this near the window's side may be the browser's back or forward gesture. */
const BROWSERS_EDGE = 20;

export interface GestureHandler {
  isReady(): boolean;
  tap(at: Pixel): void;
  /** Returns whether this drag picks up a piece, and so cannot be a shot. */
  pickUp(drag: Pull): boolean;
  putDown(at: Pixel): void;
  isOnBallInHand(at: Pixel): boolean;
  carry(to: Pixel): void;
  pull(pull: Pull): void;
  release(pull: Pull): void;
  cancel(): void;
  leaveWindow(): void;
}

interface Press {
  pointer: number;
  start: Pixel;
  kind: "tap" | "drag" | "carry" | "pull";
  /** The length of a pull at full power. */
  full: number;
  hand: SteadyHand;
  latest: Pull | null;
}

/**
 * Turns one pointer on the stage into a tap, a drag of a piece, a carry of the ball, or a pull and
 * release. Returns a function for a new turn, which abandons whichever is under way.
 */
export function watchGestures(stage: Stage, handler: GestureHandler): () => void {
  const { element } = stage;
  let press: Press | null = null;
  let lastTap = { at: { x: 0, y: 0 }, time: -Infinity };

  const tap = (at: Pixel, time: number) => {
    const isSoon = time - lastTap.time < ECHO.milliseconds;
    const isEcho = isSoon && distance(at, lastTap.at) < ECHO.pixels;
    lastTap = { at, time };
    if (!isEcho) handler.tap(at);
  };

  const cancel = () => {
    if (press) handler.cancel();
    press = null;
  };

  // Anywhere on the page, since a second finger may well land beside the table.
  addEventListener("pointerdown", (event) => {
    if (press) return cancel();
    // The target is not enough, since a browser hands a near miss to whatever looks tappable.
    const isOnStage = element.contains(event.target as Node) && isInside(element, event);
    if (!isOnStage || !event.isPrimary || event.button !== 0 || !handler.isReady()) return;
    if (event.pointerType === "touch" && !isInWindow(event, BROWSERS_EDGE)) return;
    const [start, full] = [stage.pixelUnder(event), fullPull(element, event)];
    const pointer = event.pointerId;
    press = { pointer, start, full, kind: "tap", hand: new SteadyHand(), latest: null };
    element.setPointerCapture(pointer);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (!isInWindow(event, 0)) {
      if (press.kind === "pull") handler.leaveWindow();
      return cancel();
    }
    const finger = stage.pixelUnder(event);
    const pull = pullOf(press, press.hand.steadied(finger, event.timeStamp), stage.turnedBy);
    if (press.kind === "tap" && distance(press.start, finger) > TAP_SLOP) {
      const isBackward = pull.back > 0.5 * Math.abs(pull.right);
      if (handler.pickUp(pull)) press.kind = "drag";
      else press.kind = !isBackward && handler.isOnBallInHand(press.start) ? "carry" : "pull";
    }
    if (press.kind === "carry") handler.carry(finger);
    if (press.kind === "pull") handler.pull(pull);
    press.latest = pull;
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    if (!isInWindow(event, 0)) return cancel();
    const { kind, start, latest } = press;
    press = null;
    if (kind === "tap") tap(start, event.timeStamp);
    if (kind === "drag") handler.putDown(stage.pixelUnder(event));
    // The aim that was on show, and not where a thumb rolled to as it lifted.
    if (kind === "pull" && latest) handler.release(latest);
  });

  // Chromium takes a quick pull for a fling, whatever touch-action says, and swallows the next tap.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  element.addEventListener("contextmenu", (event) => {
    if (press) event.preventDefault();
    // A finger that rests while it aims raises this too, and has not changed its mind.
    if ((event as PointerEvent).pointerType === "mouse") cancel();
  });
  for (const mishap of ["pointercancel", "lostpointercapture", "blur", "pagehide", "popstate"]) {
    addEventListener(mishap, cancel);
  }
  document.addEventListener("visibilitychange", cancel);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  return () => {
    lastTap.time = -Infinity;
    cancel();
  };
}

/** Shorter near the foot of the window, so that full power is still inside it. */
function fullPull(stage: HTMLElement, { clientY }: PointerEvent): number {
  const usual = Math.min(Math.max(stage.clientHeight * 0.36, 120), 220);
  return Math.min(usual, Math.max(innerHeight - clientY - 12, 80));
}

function pullOf({ start, full, hand }: Press, to: Pixel, turn: number): Pull {
  const [dx, dy, cos, sin] = [to.x - start.x, to.y - start.y, Math.cos(turn), Math.sin(turn)];
  const [right, back] = [dx * cos + dy * sin, dy * cos - dx * sin];
  return { start, dx, dy, right, back, least: SHORTEST_PULL, full, isFine: hand.isFine };
}

function isInside(element: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

function isInWindow({ clientX, clientY }: PointerEvent, sideMargin: number): boolean {
  const isAcross = sideMargin <= clientX && clientX <= innerWidth - sideMargin;
  return isAcross && 0 <= clientY && clientY <= innerHeight;
}
