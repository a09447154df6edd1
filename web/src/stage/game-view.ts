import type { Vector3 } from "three";
import type { Intent } from "../core/commands";
import type { Pixel, Point } from "../core/geometry";
import type { Side } from "../core/sides";
import type { DrawnLine, LessonView, MatchView, Played } from "../generated/messages";
import type { Piece } from "./piece";

/** By hand a swipe is the shot. Assisted, it is pulled back along an aim line. */
export type Way = NonNullable<LessonView["way"]>;

/** A shot by hand. */
export interface Swipe {
  /** On the screen, and one pixel long. */
  direction: Pixel;
  /** From 0 to 1. */
  power: number;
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
  /** In metres: to its centre, and how far off that a ball may pass and still meet it. */
  distance: number;
  radius: number;
}

/** A straight run: clockwise from the direction of B's end in radians, and in metres. */
export interface Leg {
  angle: number;
  length: number;
}

/** Where an aim leads. */
export interface Sight {
  from: Vector3;
  first: Leg;
  /** The way off what it meets. */
  onward?: Leg;
  /** How far the ball would go if it met nothing. */
  run: number;
  /** The name of the first thing that it meets. */
  meets?: string;
  words: string;
}

export interface LineStyle {
  ballRadius: number;
  color: string;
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
export interface Callbacks {
  act(intent: Intent): void;
  hint(text: string): void;
  /** Says why nothing came of a gesture. */
  explain(text: string): void;
  /** The player has moved the ball in hand. */
  onBallMoved(): void;
}

/** One showing of a shot. */
export interface Take {
  /** A second look, which is slower and closer. */
  isAgain: boolean;
  /** The shot has come off, if it was going to. */
  onFeat(): void;
}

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
  replay(played: Played, take: Take): Promise<void>;
  /** Draw a better play beside the one that was made, or clear them with null. */
  compare(better: DrawnLine | null, played: DrawnLine | null): void;
}

interface Handling {
  /** Let the player act in this state, or stop them with null. */
  offer(view: MatchView | null): void;
  /** The way that the player to act shoots, which its hints and drags go by. */
  useWay(way: Way): void;
  /** The pieces that can be dragged about while arranging. */
  loosePieces(): Map<string, Piece>;
  tap(at: Pixel): void;
  /** Whether a drag that has set off like this carries a piece, and so cannot be a shot. */
  pickUp(drag: Pull): boolean;
  /** `isFlung` if the hand was still moving as in a swipe. */
  putDown(at: Pixel, isFlung: boolean): void;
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
  readonly lineStyle: LineStyle;
  /** None if letting go would cancel. */
  aimOf(pull: Pull): Aim | null;
  /** None if no shot can go that way. */
  aimOfSwipe(swipe: Swipe): Aim | null;
  limitedAim(degrees: number): number;
  /** The likeliest first. */
  targets(): Target[];
  sightOf(aim: Aim, tricks: Intent["values"]): Sight;
  shotFor(aim: Aim): Intent;
  /** Set an action up and draw its path, or clear that with null. Returns a shot's aim. */
  lineUp(intent: Intent | null, path: Point[]): Aim | null;
}
