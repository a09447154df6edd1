import type * as Server from "../generated/messages";

/** A play: a shot, a move or the like, in a game's own terms. Only the server judges it. */
export type Intent = Pick<Server.Choice, "type" | "values">;

/** What a screen may ask of any game. Unlike a play, it can be given at any time. */
export type Command = Extract<Server.Message, { type: keyof typeof NATURES }>;
/** What a scorekeeper may ask. */
export type ScorersCommand = Server.Call | Server.Overrule | Server.Undo;

/** As it is sent, with its fields under `values`. */
export function asIntent({ type, ...values }: Command | ScorersCommand): Intent {
  return { type, values };
}

/** An interruption changes the table. A request leaves it alone, so play goes on meanwhile. */
const NATURES = {
  resign: "interruption",
  undo: "interruption",
  allow_take_back: "interruption",
  claim: "interruption",
  reset: "interruption",
  give_turn: "interruption",
  exercise: "interruption",
  coach: "request",
  reveal: "request",
  ask_take_back: "request",
  withdraw_take_back: "request",
  refuse_take_back: "request",
  rematch: "request",
  find_rematch: "request",
} as const;

export function natureOf(type: string): "interruption" | "request" | "play" {
  return Object.hasOwn(NATURES, type) ? NATURES[type as keyof typeof NATURES] : "play";
}
