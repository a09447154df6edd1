import type { Command } from "../core/commands";
import type { MatchView } from "../generated/messages";
import type { Rearrangement, Session, SessionEvent } from "../modes/session";
import { onSingleClick } from "../ui/double-taps";
import { byId, create, has } from "../ui/elements";

/** A part of the page around the table. It draws the session each time that a mode is entered. */
export interface Control {
  draw(session: Session, view: MatchView): void;
}

export type Dispatch = (event: SessionEvent) => void;

interface Button {
  press: SessionEvent;
  /** A question to ask first, and the answer that goes ahead. */
  confirm?: [question: string, answer: string];
  /** For one that would act twice on a double tap. */
  isGuarded?: boolean;
  isShown?(session: Session, view: MatchView): boolean;
  /** Not truly disabled, which would cost a keyboard its place. */
  isDimmed?(session: Session, view: MatchView): boolean;
}

export const giving = (command: Command): SessionEvent => ({ type: "command", command });
const rearranging = (how: Rearrangement): Button => ({
  press: { type: "rearrange", how },
  isGuarded: true,
});
const isOver = (_: Session, view: MatchView) => !view.turn;
const UNDO: Button = {
  press: giving({ type: "undo" }),
  isGuarded: true,
  isDimmed: ({ mode }, view) => !view.can_undo && mode !== "showing",
};

/**
 * The table's buttons, by id. To add one, put it in the page's template and give it a line here.
 * If it sends no command, it also needs a `SessionEvent` and a case in `step`.
 */
const BUTTONS: Record<string, Button> = {
  skip: { press: { type: "skip" } },
  undo: UNDO,
  "watch-again": { press: { type: "watch-again" } },
  "ask-coach": {
    press: { type: "toggle-coach" },
    isGuarded: true,
    isShown: ({ mode }) => mode === "ready",
  },
  // Practice.
  retry: UNDO,
  reset: {
    press: giving({ type: "reset" }),
    isGuarded: true,
    confirm: ["Put every piece back?", "Put them back"],
  },
  swap: { ...rearranging("swap"), isDimmed: isOver },
  arrange: { ...rearranging("arrange"), isDimmed: isOver },
  "go-again": {
    ...rearranging("go-again"),
    isShown: ({ mode }, view) => mode === "paused" && view.can_hand_over,
  },
  // Between two devices, where `PresenceBar` shows the ones that apply.
  "ask-take-back": { press: giving({ type: "ask_take_back" }) },
  "allow-take-back": { press: giving({ type: "allow_take_back" }) },
  "refuse-take-back": { press: giving({ type: "refuse_take_back" }) },
  "withdraw-take-back": { press: giving({ type: "withdraw_take_back" }) },
  claim: { press: giving({ type: "claim" }) },
};

/** Wires those of the buttons that this page has. */
export function buttons(dispatch: Dispatch): Control {
  const present = Object.entries(BUTTONS).filter(([id]) => has(id));
  for (const [id, { press, confirm, isGuarded }] of present) {
    const goAhead = () => dispatch(press);
    const handle = confirm ? () => askFirst(confirm[0], [confirm[1], goAhead]) : goAhead;
    if (isGuarded) onSingleClick(byId(id), handle);
    else byId(id).onclick = handle;
  }
  return {
    draw(session, view) {
      for (const [id, { isShown, isDimmed }] of present) {
        if (isShown) byId(id).hidden = !isShown(session, view);
        if (isDimmed) byId(id).ariaDisabled = String(isDimmed(session, view));
      }
    },
  };
}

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
