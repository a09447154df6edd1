import { MathUtils, Vector3 } from "three";
import type { Intent } from "../core/commands";
import type { Pixel, Point } from "../core/geometry";
import { heading, type Side } from "../core/sides";
import type { Area, Hand } from "../generated/messages";
import { decal, UNIT_SQUARE } from "./decals";
import type { Piece } from "./piece";
import type { Stage } from "./stage";
import { GOLD, painted } from "./textures";

const FINGER_RADIUS = 28;

/** Bright at the edge and clear in the middle, so that it hides nothing. */
const GLOW = painted(256, 96, (pen) => {
  pen.fillStyle = "rgb(255 255 255 / 0.12)";
  pen.fillRect(0, 0, 256, 96);
  Object.assign(pen, { strokeStyle: "#fff", shadowColor: "#fff", shadowBlur: 14, lineWidth: 4 });
  pen.strokeRect(1, 1, 254, 94);
});

/** Lets the player put a ball down inside a glowing area, clear of what is in it. */
export class BallInHand {
  private readonly glow = decal(UNIT_SQUARE, { color: GOLD, map: GLOW });
  private area: Area | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly ball: Piece,
    private readonly radius: number,
    private readonly onMoved: () => void,
  ) {
    this.glow.visible = false;
    this.glow.renderOrder = -1;
    stage.scene.add(this.glow);
  }

  offer(hand: Hand | null): void {
    this.area = hand?.area ?? null;
    this.glow.visible = hand !== null;
    if (hand) {
      const { x, y } = hand.area;
      this.glow.position.set((x[0] + x[1]) / 2, (y[0] + y[1]) / 2, 0);
      this.glow.scale.set(x[1] - x[0] + 2 * this.radius, y[1] - y[0], 1);
    }
    this.stage.redraw();
  }

  /** The fields of an intent that say where the ball is, if the player gets to say. */
  values(): { x?: number; y?: number } {
    return this.area ? { x: this.ball.at.x, y: this.ball.at.y } : {};
  }

  get place(): Point | null {
    return this.area && [this.ball.at.x, this.ball.at.y];
  }

  /** The reverse of `values`. */
  set({ x, y }: Intent["values"]): void {
    if (!this.area || typeof x !== "number" || typeof y !== "number") return;
    this.ball.moveTo(new Vector3(x, y, this.ball.at.z));
  }

  isUnder(pixel: Pixel): boolean {
    const ball = this.stage.pixelOf(this.ball.at);
    return this.area !== null && Math.hypot(ball.x - pixel.x, ball.y - pixel.y) < FINGER_RADIUS;
  }

  /** A tap far from the area is taken for a slip of the finger. */
  tap(pixel: Pixel): void {
    const point = this.stage.pointAt(pixel, this.ball.at.z);
    if (!this.area || !point) return;
    const [x, y] = clamped(point, this.area);
    if (Math.hypot(x - point[0], y - point[1]) < 3 * this.radius) this.carry(pixel);
  }

  carry(pixel: Pixel): void {
    this.moveNear(this.stage.pointAt(pixel, this.ball.at.z));
  }

  /** By some steps for the side that holds it. Returns where it is, in words. */
  nudge(right: number, forward: number, side: Side): string {
    if (!this.area) return "The ball is played from where it lies.";
    const [step, { at }] = [heading(side) * this.radius * 1.5, this.ball];
    this.moveNear([at.x + right * step, at.y + forward * step]);
    const across = Math.round(100 * heading(side) * at.x);
    const back = Math.round(100 * (Math.abs(at.y) - Math.min(...this.area.y.map(Math.abs))));
    const way =
      across === 0 ? "in the middle" : `${Math.abs(across)} cm ${across < 0 ? "left" : "right"}`;
    return `The ball is ${way}, ${back} cm back.`;
  }

  private moveNear(point: Point | null): void {
    const free = this.area && point && nudgedFree(point, this.area);
    if (free) this.ball.moveTo(new Vector3(...free, this.ball.at.z));
    this.onMoved();
    this.stage.redraw();
  }
}

function clamped([x, y]: Point, area: Area): Point {
  return [MathUtils.clamp(x, ...area.x), MathUtils.clamp(y, ...area.y)];
}

/** Slides the point out of what it overlaps, or gives up if it is wedged. */
function nudgedFree(wanted: Point, area: Area): Point | null {
  let [x, y] = clamped(wanted, area);
  for (let tries = 0; tries < 12; tries++) {
    const blocker = area.obstacles.find(
      ({ centre, clearance }) => Math.hypot(x - centre[0], y - centre[1]) < clearance * 1.001,
    );
    if (!blocker) return [x, y];
    const [centreX, centreY] = blocker.centre;
    const [angle, reach] = [Math.atan2(y - centreY, x - centreX), blocker.clearance * 1.02];
    [x, y] = clamped([centreX + reach * Math.cos(angle), centreY + reach * Math.sin(angle)], area);
  }
  return null;
}
