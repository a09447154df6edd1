/**
 * A play answers the state on show, and is offered only while that is at rest. A command can be
 * given at any time. It is an interruption, which changes the table, or else a request.
 */
const INTERRUPTIONS = [
  "resign",
  "undo",
  "allow_take_back",
  "claim",
  "reset",
  "give_turn",
  "exercise",
] as const;
const REQUESTS = [
  "coach",
  "ask_take_back",
  "withdraw_take_back",
  "refuse_take_back",
  "rematch",
  "find_rematch",
] as const;

export type Command = (typeof INTERRUPTIONS)[number] | (typeof REQUESTS)[number];
export type Commander = (type: Command, values?: Record<string, unknown>) => void;

export const isInterruption = (type: string) => INTERRUPTIONS.some((each) => each === type);
export const isRequest = (type: string) => REQUESTS.some((each) => each === type);
