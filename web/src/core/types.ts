import type {
  Advised,
  Choice,
  Closed,
  MatchView,
  Played,
  Presence,
  Refused,
  Aim as SharedAim,
  Snapshot,
  Warming,
} from "../generated/messages";
import type { Piece } from "../stage/piece";
import type { Theatre } from "../table/animator";

export type Side = "A" | "B";
export const SIDES: Side[] = ["A", "B"];
export type Point = [x: number, y: number];
export type Update =
  Snapshot | Played | Advised | Refused | Warming | SharedAim | Presence | Closed;

/** What the player wants to do. Only the server knows whether they may. */
export type Intent = Pick<Choice, "type" | "values">;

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

/** What differs between a match, practice and a lesson. */
export interface Guide {
  readonly socketPath: string;
  readonly isArranging: boolean;
  /** The end that the camera stands at. */
  endIn(view: MatchView): Side;
  modeIn(view: MatchView): Mode;
  /** Set its buttons and its hint for the state on show. */
  offer(view: MatchView, mode: Mode): void;
  /** An act of this screen's has been carried out. */
  noteDone?(type: string): void;
}

/** Pixels from the stage's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

/** A drag, in pixels. `least` means no power, and `full` all of it. */
export interface Pull {
  start: Pixel;
  dx: number;
  dy: number;
  /** The same two for the player at their end, however the view is turned. */
  right: number;
  back: number;
  least: number;
  full: number;
  isFine: boolean;
}

export interface Aim {
  /** Degrees to the right of straight ahead. */
  aim: number;
  /** From 0 to 1. */
  power: number;
}

export interface Target {
  name: string;
  aim: number;
}

/** An extra on a shot. It is a slider if the server gives it a range, and else a tick box. */
export interface Trick {
  name: string;
  label: string;
  plain: number;
  step: number;
  describe(value: number): string;
}

/** What a view may ask of the page around it. */
export interface Shell {
  act(intent: Intent): void;
  hint(text: string): void;
  /** Says why nothing came of a gesture. */
  explain(text: string): void;
  /** The player has moved the ball in hand. */
  onBallMoved(): void;
}

export type TheatreMaker = (shell: Shell, first: MatchView) => Theatre;

/** One game's table on the stage. */
export interface GameView extends Showing, Handling, Aiming {}

interface Showing {
  readonly canBeTurned: boolean;
  /** What is most worth a closer look. */
  zoomPixel(): Pixel;
  /** Put everything where the state has it. Pieces in `putBack` are seen travelling there. */
  arrange(view: MatchView, putBack: string[]): Promise<void>;
  /** Bring the camera round to a side's end, for playing or else for arranging the pieces. */
  face(side: Side, isArranging: boolean): Promise<void>;
  /** Show an action as it happened. */
  replay(played: Played): Promise<void>;
}

interface Handling {
  /** Let the player act in this state, or stop them with null. */
  offer(view: MatchView | null): void;
  /** The pieces that can be dragged about while arranging. */
  loosePieces(): Map<string, Piece>;
  tap(at: Pixel): void;
  /** Whether a drag that has set off like this carries a piece, and so cannot be a shot. */
  pickUp(drag: Pull): boolean;
  putDown(at: Pixel): void;
  /** Drop whatever piece is picked. */
  letGo(): void;
  /** Whether a drag from here carries the ball in hand. */
  isOnBallInHand(at: Pixel): boolean;
  carry(to: Pixel): void;
  /** Where the ball in hand is, if this player has one. */
  heldBall(): Point | null;
  /** Show where another player holds it. */
  holdBallAt(place: Point): void;
  /** Move the ball in hand by some steps, and say where it is. */
  nudge(right: number, forward: number): string;
}

interface Aiming {
  readonly tricks: Trick[];
  /** Degrees for one press of a key. */
  readonly aimStep: number;
  /** None if letting go would cancel. */
  aimOf(pull: Pull): Aim | null;
  limitedAim(degrees: number): number;
  /** The likeliest first. */
  targets(): Target[];
  /** Draw an aim, or clear it with null. Returns where the line leads, in words. */
  showAim(aim: Aim | null, tricks: Intent["values"]): string;
  shotFor(aim: Aim): Intent;
  /** Set an action up and draw its path, or clear that with null. Returns a shot's aim. */
  lineUp(intent: Intent | null, path: Point[]): Aim | null;
}

export function heading(side: Side): number {
  return side === "A" ? 1 : -1;
}

export function opposite(side: Side): Side {
  return side === "A" ? "B" : "A";
}
