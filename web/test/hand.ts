/** A simulated hand on a simulated screen, for the tests and for benchmarks/studies/hands.py. */

import { Vector3 } from "three";
import type { Pixel, Point } from "../src/core/geometry";
import type { Side } from "../src/core/sides";
import * as throwing from "../src/games/carpetball/aiming";
import { wholeTable } from "../src/games/carpetball/viewpoints";
import * as flicking from "../src/games/move-or-shoot/aiming";
import { wholeBoard } from "../src/games/move-or-shoot/viewpoints";
import type { CarpetballScene, MoveOrShootScene } from "../src/generated/messages";
import { Gestures } from "../src/input/gestures";
import { FULL_POWER, type Sample, spanOf } from "../src/input/swipe";
import { aimAlong, angleOf, endOf } from "../src/stage/bearings";
import { FittingCamera, PLAIN_LENS } from "../src/stage/camera";
import type { Swipe } from "../src/stage/game-view";

/** One stroke of a finger or a mouse. It gathers speed and loses it as arms do, with least jerk. */
export interface Stroke {
  /** Clockwise from straight up the screen. */
  degrees: number;
  /** At its fastest, in spans a second. */
  speed: number;
  /** Of the whole movement. */
  milliseconds: number;
  /** When it lets go, as a share of that. Beyond 1 it has stopped. */
  letGo: number;
  /** How far it bows to the right, as a share of its length. */
  bow: number;
}

/** How a device reports it. */
export interface Sensor {
  hertz: number;
  /** Standard deviations, of a sample's time in milliseconds and of its place in pixels. */
  jitter: number;
  noise: number;
  /** Draws from the standard normal distribution. */
  draw(): number;
}

export const EASY_STROKE: Stroke = { degrees: 0, speed: 3, milliseconds: 240, letGo: 0.7, bow: 0 };
export const TRUE_SENSOR: Sensor = { hertz: 60, jitter: 0, noise: 0, draw: () => 0 };

/** From the press to the lift. */
export function samplesOf(stroke: Stroke, from: Pixel, span: number, sensor: Sensor): Sample[] {
  const { degrees, speed, milliseconds, letGo, bow } = stroke;
  const length = (speed * span * milliseconds) / 1000 / 1.875;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [step, end] = [1000 / sensor.hertz, letGo * milliseconds];
  const times = [...Array.from({ length: Math.ceil(end / step) }, (_, n) => n * step), end];
  let latest = -Infinity;
  return times.map((time) => {
    const t = Math.min(time / milliseconds, 1);
    const share = 10 * t ** 3 - 15 * t ** 4 + 6 * t ** 5;
    const [ahead, aside] = [length * share, 4 * bow * length * share * (1 - share)];
    latest = Math.max(latest, time + sensor.jitter * sensor.draw());
    return {
      x: from.x + ahead * sin + aside * cos + sensor.noise * sensor.draw(),
      y: from.y - ahead * cos + aside * sin + sensor.noise * sensor.draw(),
      time: latest,
    };
  });
}

/** What the page's gestures make of some samples, which it is handed a few to a frame. */
export function swipeOf([press, ...moves]: Sample[], span: number, perFrame = 1): Swipe | null {
  let found: Swipe | null = null;
  const [lift, ignore, no] = [moves.pop(), () => {}, () => false];
  const gestures = new Gestures({
    ...{ tap: ignore, putDown: ignore, carry: ignore, pull: ignore, release: ignore },
    ...{ trace: ignore, pickUp: no, isOnBallInHand: no },
    fling(swipe) {
      found = swipe;
    },
  });
  if (!press || !lift) return null;
  gestures.press(1, press, { full: 200, span });
  while (moves.length > 0) gestures.move(moves.splice(0, perFrame), 0);
  gestures.lift(lift);
  return found;
}

/** A game's table as a stage of some size shows it to a side, with the ball at a place. */
export class Screen {
  readonly span: number;
  private readonly camera = new FittingCamera();
  private readonly game;
  private readonly ball: Vector3;

  constructor(
    scene: CarpetballScene | MoveOrShootScene,
    private readonly side: Side,
    place: Point,
    [width, height]: readonly [number, number],
  ) {
    this.game = gameOf(scene, side);
    this.camera.fit(this.game.framing, width, height, PLAIN_LENS);
    this.span = spanOf(width, height);
    this.ball = new Vector3(...place, this.game.height);
  }

  /** The stroke of somebody who sees where a shot should go, and knows how hard. */
  strokeFor({ aim, speed }: { aim: number; speed: number }): Pick<Stroke, "degrees" | "speed"> {
    const ahead = endOf(this.ball, { angle: angleOf(aim, this.side), length: 0.2 });
    const [from, to] = [
      this.camera.pixelOf(this.ball),
      this.camera.pixelOf(ahead.setZ(this.ball.z)),
    ];
    const degrees = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
    return { degrees, speed: FULL_POWER * this.game.powerFor(speed) };
  }

  /** The shot that a stroke from the ball makes, if it makes one. */
  shotBy(stroke: Stroke, sensor: Sensor): { aim: number; speed: number } | null {
    const { camera, ball, span } = this;
    const swipe = swipeOf(samplesOf(stroke, camera.pixelOf(ball), span, sensor), span);
    const aim = swipe && aimAlong(ball, swipe.direction, this.side, camera);
    return swipe && aim !== null ? { aim, speed: this.game.speedFor(swipe.power) } : null;
  }
}

function gameOf(scene: CarpetballScene | MoveOrShootScene, side: Side) {
  if ("table" in scene) {
    return {
      framing: wholeTable(scene.table, side),
      height: scene.table.ball_diameter / 2,
      speedFor: (power: number) => throwing.speedFor(power, scene.table),
      powerFor: (speed: number) => throwing.powerFor(speed, scene.table),
    };
  }
  return {
    framing: wholeBoard(scene, side),
    height: scene.equipment.ball_diameter / 4,
    speedFor: (power: number) => flicking.speedFor(power, scene.equipment),
    powerFor: (speed: number) => flicking.powerFor(speed, scene.equipment.max_speed),
  };
}
