import type {
  Advised,
  Choice,
  MatchView,
  Played,
  Present,
  Refused,
  Warming,
} from "../generated/messages";
import type { Piece } from "../stage/piece";

export type Side = "A" | "B";
export type Point = [x: number, y: number];
export type Update = Present | Played | Advised | Refused | Warming;

/** What the player wants to do. Only the server knows whether they may. */
export type Intent = Pick<Choice, "type" | "values">;

/** Pixels from the stage's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

/** A drag, in pixels from where it began. `least` means no power, and `full` all of it. */
export interface Pull {
  dx: number;
  dy: number;
  least: number;
  full: number;
}

export interface Shot {
  intent: Intent;
  /** From 0 to 1. */
  power: number;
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
  /** The tricks as they are set now. */
  tricks(): Intent["values"];
}

/** One game's table on the stage. */
export interface GameView {
  readonly tricks: Trick[];
  /** Where the ball to be shot is. */
  ballPixel(): Pixel;
  /** Put everything where the state has it. Pieces in `putBack` are seen travelling there. */
  arrange(view: MatchView, putBack: string[]): Promise<void>;
  /** Bring the camera round to a side's end, for playing or else for arranging the pieces. */
  face(side: Side, isArranging: boolean): Promise<void>;
  /** The pieces that can be dragged about while arranging. */
  loosePieces(): Map<string, Piece>;
  /** Set an action up and draw its path, or clear that with null. Returns a shot's power. */
  lineUp(intent: Intent | null, path: Point[]): number | null;
  /** Show an action as it happened. */
  replay(played: Played): Promise<void>;
  /** Let the player act in this state, or stop them with null. */
  offer(view: MatchView | null): void;
  /** A tap that no hotspot took. */
  tap(at: Pixel): void;
  /** Whether a drag from here carries the ball in hand. */
  isOnBallInHand(at: Pixel): boolean;
  carry(to: Pixel): void;
  /** Draw the aim for a pull, and return the shot that letting go would play. */
  aim(pull: Pull | null): Shot | null;
}

export function heading(side: Side): number {
  return side === "A" ? 1 : -1;
}

export function opposite(side: Side): Side {
  return side === "A" ? "B" : "A";
}
