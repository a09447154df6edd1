import {
  Camera,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Vector2,
  Vector3,
} from "three";
import type { Pixel, Point } from "../core/geometry";

/**
 * A box to keep in the picture, and where to look at it from. Angles are in radians. None depends
 * on the stage's shape, so that a swipe means the same on every screen.
 */
export interface Framing {
  middleX: number;
  halfWidth: number;
  /** The box's extent along the table. */
  fromY: number;
  toY: number;
  floor: number;
  ceiling: number;
  /** 0 is behind A's end and π behind B's. */
  azimuth: number;
  elevation: number;
  distance: number;
}

const NEAR = 0.3;
const FAR = 200;
const MARGIN = 8;
/** A table that lies across the stage would run under the round buttons. */
const BUTTON_ROOM = 42;
/** The share of the height left free below the table, as room to pull back into. */
const PULLING_ROOM = 0.07;
/** By this share of any spare height, the table sinks toward the thumb and bares the view. */
const SINKING = 0.35;

/** What the player has done to the view that the game chose. */
export interface Lens {
  /** In radians. */
  turn: number;
  /** From 0 for the game's own angle to 1 for straight down. */
  lift: number;
  zoom: number;
  /** The pixel that zooming leaves where it is. */
  anchor: Pixel;
}

export const PLAIN_LENS: Lens = { turn: 0, lift: 0, zoom: 1, anchor: { x: 0, y: 0 } };
export const MAX_ZOOM = 3;
/** A camera that looks exactly down no longer knows which way is up. */
const STRAIGHT_DOWN = 1.56;

/** From above, a long table is laid across a wide stage. */
export function turnOf({ turn, lift }: Lens, aspect: number): number {
  return turn + (aspect > 1.1 ? (lift * Math.PI) / 2 : 0);
}

export function throughLens(framing: Framing, lens: Lens, aspect: number): Framing {
  return {
    ...framing,
    azimuth: framing.azimuth + turnOf(lens, aspect),
    elevation: MathUtils.lerp(framing.elevation, STRAIGHT_DOWN, lens.lift),
  };
}

export function between(from: Framing, to: Framing, share: number): Framing {
  const keys = Object.keys(to) as (keyof Framing)[];
  const mixed = { ...to };
  for (const key of keys) mixed[key] = MathUtils.lerp(from[key], to[key], share);
  return mixed;
}

/** The same view, of only what is within `reach` of a point. */
export function around(view: Framing, [x, y]: Point, reach: number): Framing {
  return { ...view, middleX: x, halfWidth: reach, fromY: y - reach, toY: y + reach };
}

/** Between the table and the screen. */
export interface Projection {
  pixelOf(point: Vector3): Pixel;
  /** The point at height `z` that a pixel shows, unless the pixel is above the horizon. */
  pointAt(pixel: Pixel, z: number): Point | null;
}

/** A camera that zooms and shifts its lens until a box fills the stage, whatever its shape. */
export class FittingCamera extends PerspectiveCamera implements Projection {
  private readonly wide = new Camera();
  private size = { width: 1, height: 1 };

  fit(framing: Framing, width: number, height: number, lens: Lens): void {
    this.size = { width, height };
    const { zoom, anchor } = lens;
    const { azimuth, elevation, distance } = framing;
    const target = new Vector3(framing.middleX, (framing.fromY + framing.toY) / 2, 0);
    const level = Math.cos(elevation);
    this.up.set(0, 0, 1);
    this.position.set(Math.sin(azimuth) * level, -Math.cos(azimuth) * level, Math.sin(elevation));
    this.position.multiplyScalar(distance).add(target);
    this.lookAt(target);
    this.updateMatrixWorld();

    const seen = cornersOf(framing).map((corner) => {
      corner.applyMatrix4(this.matrixWorldInverse);
      return corner.multiplyScalar(NEAR / -corner.z);
    });
    const [left, right] = span(seen.map((corner) => corner.x));
    const [bottom, top] = span(seen.map((corner) => corner.y));
    const beside = MARGIN + BUTTON_ROOM * Math.abs(Math.sin(turnOf(lens, width / height)));
    const below = height * PULLING_ROOM;
    const perPixel = Math.max(
      (right - left) / (width - 2 * beside),
      (top - bottom) / (height - 2 * MARGIN - below),
    );
    const shift = perPixel * (1 - 1 / zoom);
    const x = (left + right) / 2 + (anchor.x - width / 2) * shift;
    const spare = (height - 2 * MARGIN - below) * perPixel - (top - bottom);
    const middle = (bottom + top - below * perPixel) / 2 + SINKING * (1 - lens.lift) * spare;
    const y = middle - (anchor.y - height / 2) * shift;
    const [halfX, halfY] = [(width * perPixel) / 2 / zoom, (height * perPixel) / 2 / zoom];
    this.projectionMatrix.makePerspective(x - halfX, x + halfX, y + halfY, y - halfY, NEAR, FAR);
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }

  /** This view of the stage, carried on past its edges to fill a canvas that lies around it. */
  widened(stage: DOMRect, canvas: DOMRect): Camera {
    const [across, down] = [stage.width / canvas.width, stage.height / canvas.height];
    const x = (2 * (stage.left - canvas.left)) / canvas.width + across - 1;
    const y = 1 - down - (2 * (stage.top - canvas.top)) / canvas.height;
    const toCanvas = new Matrix4().makeScale(across, down, 1).setPosition(x, y, 0);
    this.wide.copy(this).projectionMatrix.premultiply(toCanvas);
    return this.wide;
  }

  pixelOf(point: Vector3): Pixel {
    const [{ x, y }, { width, height }] = [point.clone().project(this), this.size];
    return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height };
  }

  pointAt({ x, y }: Pixel, z: number): Point | null {
    const [caster, { width, height }] = [new Raycaster(), this.size];
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this);
    const hit = caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -z), new Vector3());
    return hit && [hit.x, hit.y];
  }
}

function cornersOf({ middleX, halfWidth, fromY, toY, floor, ceiling }: Framing): Vector3[] {
  return [middleX - halfWidth, middleX + halfWidth].flatMap((x) =>
    [fromY, toY].flatMap((y) => [new Vector3(x, y, floor), new Vector3(x, y, ceiling)]),
  );
}

function span(values: number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}
