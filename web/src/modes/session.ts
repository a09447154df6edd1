/** The state of a table that is played on, and what can happen to it. See `step`. */

import type { Command, Intent } from "../core/commands";
import type { Point } from "../core/geometry";
import { hasExercises, opposite, type Page, type Side } from "../core/sides";
import type {
  Act,
  Advised,
  Closed,
  MatchView,
  Missed,
  Played,
  Presence,
  Receipt,
  Refused,
  RuleView,
  Aim as SharedAim,
  Snapshot,
  Warming,
} from "../generated/messages";

/**
 * ready → (the player acts) → waiting → (the server has saved it) → showing → ready or over.
 * While the computer is to act, showing goes back to waiting, and while another device is, to
 * watching. Lessons and practice may be paused in place of ready, and practice may be arranging.
 * Where a house lets a side set its own pieces up, placing comes before ready.
 */
export type Mode =
  | "waiting"
  | "showing"
  | "ready"
  | "watching"
  | "offline"
  | "over"
  | "paused"
  | "arranging"
  | "placing";

/** Whether the table is still, and shows the state that the server has. */
export function isAtRest(mode: Mode): boolean {
  return mode !== "waiting" && mode !== "showing" && mode !== "offline";
}

export interface Session {
  page: Page;
  mode: Mode;
  /** The state on show. */
  view: MatchView | null;
  /** Of the newest state that has been heard of, which may not be on show yet. */
  latestNumber: number;
  /** What is still to be shown, in order. It waits while something is animated. */
  backlog: Task[];
  isAnimating: boolean;
  /** The acts that have no receipt yet. Each is sent on every connection until it has one. */
  outbox: Act[];
  /** Request ids are this prefix and a count. */
  requests: { prefix: string; count: number };
  /** From a connection's first snapshot. Until then it is neither connected nor lost. */
  isConnected: boolean;
  isLost: boolean;
  /** The server's reason, if it gave one. */
  whyLost: string | null;
  isSlow: boolean;
  isWarmingUp: boolean;
  /** This screen's shots, by the position that each was made in, to line up again after an undo. */
  shots: Record<string, Intent>;
  advice: "asked" | Advised | null;
  /** Between two devices, while there is a connection. */
  presence: Presence | null;
  wasAskingWhenCutOff: boolean;
  /** In practice, the end that the player stays at until they swap. */
  end: Side | null;
  isArranging: boolean;
  /** The turn is being given, so the view on show does not say whose it will be. */
  isHandingOver: boolean;
  /** A lesson's step that is tried again begins with the example, as does a revealed puzzle. */
  isExampleDue: boolean;
  /** Each side's last great shot, and whose is still fresh enough to be offered during play. */
  greatShots: Partial<Record<Side, GreatShot>>;
  freshShot: Side | null;
  /** From when a great shot is asked for again until it has been shown. */
  isWatchingAgain: boolean;
}

export interface GreatShot {
  before: MatchView;
  played: Played;
}

export type Update =
  | Snapshot
  | Played
  | Missed
  | Receipt
  | Advised
  | Refused
  | Warming
  | SharedAim
  | Presence
  | Closed;

/** In practice: a change of end, or of arranging. */
export type Rearrangement = "swap" | "go-again" | "arrange" | "after-undo" | "after-reset";

export type SessionEvent =
  // From the player.
  | { type: "play"; intent: Intent }
  | { type: "command"; command: Command }
  | { type: "rearrange"; how: Rearrangement }
  | { type: "exercise"; step: number; isRetry: boolean }
  | { type: "skip" | "toggle-coach" | "aimed" | "ball-moved" | "watch-again" }
  // From the connection.
  | Update
  | { type: "lost"; reason: string | null }
  | { type: "slow" | "next-match" }
  // From the stage: an action's pieces have stopped, and the last `Animation` has ended.
  | { type: "ruled"; played: Played }
  | { type: "animated" };

export type Task =
  | Exclude<Update, Receipt | Missed>
  | { type: "missed"; played: Played }
  | { type: "answer"; to: string; refusal: Refused | null }
  | { type: "rearrange"; how: Rearrangement }
  | { type: "rest"; view?: MatchView }
  | { type: "say"; text: string }
  | { type: "again"; shot: GreatShot }
  | { type: "line-up-again" | "caught-up" | "watched" };

export type Effect =
  | { type: "draw"; session: Session }
  | { type: "animate"; animation: Animation }
  | { type: "send"; act: Act }
  | { type: "flash"; text: string; rule: RuleView | null }
  | { type: "advise"; advice: Session["advice"] }
  | { type: "line-up"; intent: Intent | null; path?: Point[] }
  | { type: "mirror"; aim: SharedAim | null }
  | { type: "show-presence"; presence: Presence | null }
  | { type: "answered"; to: string; refusal: Refused | null }
  | { type: "seen"; number: number }
  | { type: "say-gone"; text: string }
  | { type: "pressed" | "skip" | "reconnect" };

/** With no standpoint, the camera stays where it is. */
export type Animation =
  | { type: "snapshot"; snapshot: Snapshot; standpoint: Standpoint | null }
  | {
      type: "played";
      played: Played;
      standpoint: Standpoint | null;
      isHurried: boolean;
      isHeldForReading: boolean;
    }
  | { type: "again"; shot: GreatShot; view: MatchView; standpoint: Standpoint }
  | { type: "put-back"; view: MatchView; standpoint: Standpoint }
  | { type: "face"; standpoint: Standpoint };

export type Standpoint = [end: Side, isArranging: boolean];

export function newSession(
  page: Page,
  prefix: string,
  outbox: Act[] = [],
  end: Side | null = null,
): Session {
  return {
    page,
    mode: "waiting",
    view: null,
    latestNumber: 0,
    backlog: [],
    isAnimating: false,
    outbox,
    requests: { prefix, count: 0 },
    isConnected: false,
    isLost: false,
    whyLost: null,
    isSlow: false,
    isWarmingUp: false,
    shots: {},
    advice: null,
    presence: null,
    wasAskingWhenCutOff: false,
    end,
    isArranging: false,
    isHandingOver: false,
    isExampleDue: false,
    greatShots: {},
    freshShot: null,
    isWatchingAgain: false,
  };
}

/** The mode that a view leads to, once it is on show and nothing is awaited. */
export function modeIn(session: Session, view: MatchView): Mode {
  const { page, isArranging } = session;
  const ready = view.choices[0]?.type === "place" ? "placing" : "ready";
  if (hasExercises(page)) return view.lesson?.outcome ? "paused" : ready;
  if (!view.turn) return "over";
  if (isArranging) return "arranging";
  if (page.kind === "practice") return endIn(session, view) === view.turn ? ready : "paused";
  if (view.computer.includes(view.turn)) return "waiting";
  return page.yours.includes(view.turn) ? ready : "watching";
}

/** The great shot that can be watched again just now. Once a game is over, it is the winner's. */
export function shotOnOffer(session: Session): GreatShot | undefined {
  const { view, mode, greatShots, freshShot, isWatchingAgain, isArranging } = session;
  // Pieces that are being set up are on this screen alone, and would be lost.
  if (isWatchingAgain || isArranging || mode === "placing") return undefined;
  const side = view?.winner ?? freshShot;
  return side ? greatShots[side] : undefined;
}

/** The player's end: their own, or else that of the person to act. */
export function endIn({ page, end }: Session, { turn, winner, computer }: MatchView): Side {
  if (hasExercises(page)) return page.you ?? "A";
  if (page.kind === "practice") return end ?? turn ?? winner ?? "A";
  const side = page.you ?? turn ?? winner ?? "A";
  return computer.includes(side) ? opposite(side) : side;
}

/** Where the camera stands. A side sets its pieces up as the other side will see them. */
export function standpointIn(session: Session, view: MatchView): Standpoint {
  const end = endIn(session, view);
  return modeIn(session, view) === "placing" ? [opposite(end), true] : [end, session.isArranging];
}
