/** Scenery as a screen print: shapes of flat colour, with their light baked in. */

import {
  AlwaysDepth,
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Matrix4,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  ShapeUtils,
  Vector2,
  Vector3,
} from "three";
import type { Point } from "../core/geometry";

/** As "#rrggbb", or "#rrggbbaa" for a wash that shows what is under it. */
export type Ink = string;
export type Span = [from: number, to: number];
/** What the red, green and blue of an ink are multiplied by at a place. */
export type Light = (at: Vector3) => readonly [number, number, number];

export const DAYLIGHT: Light = () => [1, 1, 1];
const SUN = new Vector3(-0.5, -0.1, 0.86);

/** With no GPU a frame costs what its pixels do, and no shader does less for a pixel than this. */
function material(depth: "z" | "w", options: ShaderMaterialParameters = {}): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: `attribute vec4 ink; varying lowp vec4 colour;
      void main() {
        colour = ink;
        gl_Position = (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).xy${depth}w;
      }`,
    fragmentShader: "varying lowp vec4 colour; void main() { gl_FragColor = colour; }",
    ...options,
  });
}

/** A backdrop counts as infinitely far, so it hides no piece and is not drawn where it is hidden. */
const LAYERS = {
  surface: { order: -2, material: material("z", { depthFunc: AlwaysDepth }) },
  solid: { order: 0, material: material("z") },
  backdrop: { order: 1, material: material("w", { depthWrite: false }) },
  wash: { order: -2, material: material("w", { depthWrite: false, transparent: true }) },
};
type Layer = keyof typeof LAYERS;

/**
 * Flat shapes lie in the plane z = 0, each over the last, and are seen from one side only. They are
 * a backdrop, or else the one surface that pieces stand on. Solids hide each other as things do.
 */
export class Print {
  light = DAYLIGHT;
  private frame = new Matrix4();
  private opening: { x: Span; y: Span; frame: Matrix4 } | null = null;
  private readonly layers = new Map<Layer, { corners: number[]; inks: number[] }>();

  constructor(private readonly flats: "backdrop" | "surface" = "backdrop") {}

  /** Draws about another origin, turned anticlockwise by so many radians. */
  at([x, y, z = 0]: [number, number, number?], draw: () => void, turn = 0, scale = 1): void {
    const size = new Vector3().setScalar(scale);
    this.within(new Matrix4().makeRotationZ(turn).scale(size).setPosition(x, y, z), draw);
  }

  /** Draws on a wall that crosses `y` and faces back along it. On the wall, y is up. */
  upright(y: number, draw: () => void): void {
    this.within(new Matrix4().makeRotationX(Math.PI / 2).setPosition(0, y, 0), draw);
  }

  /** Draws only as much of some flat shapes as shows through an opening. */
  through(x: Span, y: Span, draw: () => void): void {
    this.opening = { x, y, frame: this.frame };
    draw();
    this.opening = null;
  }

  shape(ink: Ink, outline: Point[]): void {
    const flat = outline.map((point) => new Vector2(...point));
    if (ShapeUtils.isClockWise(flat)) flat.reverse();
    const corners = flat.map(({ x, y }) => new Vector3(x, y, 0));
    const triangles = ShapeUtils.triangulateShape(flat, []).flat();
    const inOrder = triangles.flatMap((index) => corners[index] ?? []);
    this.add(ink.length > 7 ? "wash" : this.flats, ink, this.trimmed(inOrder), 1);
  }

  rect(ink: Ink, [left, right]: Span, [low, high]: Span): void {
    this.shape(ink, pointsOf(left, low, right, low, right, high, left, high));
  }

  oval(ink: Ink, [x, y]: Point, across: number, along = across, sides = 20): void {
    const outline = series(sides, (index): Point => {
      const angle = (2 * Math.PI * index) / sides;
      return [x + across * Math.cos(angle), y + along * Math.sin(angle)];
    });
    this.shape(ink, outline);
  }

  line(ink: Ink, width: number, path: Point[]): void {
    path.slice(1).forEach(([x, y], index) => {
      const [fromX, fromY] = path[index] ?? [x, y];
      const length = Math.hypot(x - fromX, y - fromY);
      const stroke = () => this.rect(ink, [0, length], [-width / 2, width / 2]);
      this.at([fromX, fromY], stroke, Math.atan2(y - fromY, x - fromX));
    });
  }

  box(ink: Ink, x: Span, y: Span, [floor, top]: Span): void {
    const sorted = (span: Span): Span => [Math.min(...span), Math.max(...span)];
    const [[left, right], [near, far]] = [sorted(x), sorted(y)];
    const outline = pointsOf(left, near, right, near, right, far, left, far);
    const ringAt = (z: number) => outline.map((point) => new Vector3(...point, z));
    this.facet(ink, ringAt(top));
    this.band(ink, ringAt(floor), ringAt(top));
  }

  /** Something round, from its radius and height in turn: up the outside, and down any inside. */
  turned(ink: Ink, ...profile: number[]): void {
    const rings = pointsOf(...profile).map(([radius, z]) =>
      series(16, (index) => {
        const angle = (Math.PI * index) / 8;
        return new Vector3(radius * Math.cos(angle), radius * Math.sin(angle), z);
      }),
    );
    for (const [index, ring] of rings.slice(1).entries()) this.band(ink, rings[index] ?? [], ring);
  }

  /** All that has been drawn, as one mesh for each layer. */
  finish(): Group {
    const meshes = [...this.layers].map(([layer, { corners, inks }]) => {
      const geometry = new BufferGeometry()
        .setAttribute("position", new Float32BufferAttribute(corners, 3))
        .setAttribute("ink", new Float32BufferAttribute(inks, 4));
      const { material, order } = LAYERS[layer];
      return Object.assign(new Mesh(geometry, material), { renderOrder: order });
    });
    return new Group().add(...meshes);
  }

  private within(frame: Matrix4, draw: () => void): void {
    const outer = this.frame;
    this.frame = outer.clone().multiply(frame);
    draw();
    this.frame = outer;
  }

  /** Triangles, cut back to the opening by each of its edges in turn. */
  private trimmed(corners: Vector3[]): Vector3[] {
    if (!this.opening) return corners;
    const { x, y, frame } = this.opening;
    const toOpening = frame.clone().invert().multiply(this.frame);
    const edges = [
      (at: Vector3) => at.x - x[0],
      (at: Vector3) => x[1] - at.x,
      (at: Vector3) => at.y - y[0],
      (at: Vector3) => y[1] - at.y,
    ];
    return series(corners.length / 3, (triangle) => {
      let outline = corners.slice(3 * triangle, 3 * triangle + 3);
      for (const edge of edges)
        outline = cutBack(outline, (at) => edge(at.clone().applyMatrix4(toOpening)));
      return outline
        .slice(2)
        .flatMap((at, index) => [outline[0] ?? at, outline[index + 1] ?? at, at]);
    }).flat();
  }

  private band(ink: Ink, lower: Vector3[], upper: Vector3[]): void {
    lower.forEach((corner, index) => {
      const next = (index + 1) % lower.length;
      this.facet(ink, [corner, lower[next], upper[next], upper[index]] as Vector3[]);
    });
  }

  /** Four corners of a solid, anticlockwise from outside. It is darker as it turns from the sun. */
  private facet(ink: Ink, corners: Vector3[]): void {
    const [a, b, c, d] = corners as [Vector3, Vector3, Vector3, Vector3];
    const normal = c.clone().sub(a).cross(d.clone().sub(b)).transformDirection(this.frame);
    this.add("solid", ink, [a, b, c, a, c, d], 0.76 + 0.28 * normal.dot(SUN));
  }

  private add(layer: Layer, ink: Ink, corners: Vector3[], shade: number): void {
    const drawn = this.layers.get(layer) ?? { corners: [], inks: [] };
    this.layers.set(layer, drawn);
    const part = (index: number) =>
      Number.parseInt(`${ink}ff`.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    for (const corner of corners) {
      const at = corner.clone().applyMatrix4(this.frame);
      drawn.corners.push(at.x, at.y, at.z);
      drawn.inks.push(
        ...this.light(at).map((light, index) => light * shade * part(index)),
        part(3),
      );
    }
  }
}

/** The part of a convex outline where `depthOf` is not below zero. */
function cutBack(outline: Vector3[], depthOf: (at: Vector3) => number): Vector3[] {
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const [here, there] = [depthOf(from), depthOf(to)];
    const crossing = here * there < 0 ? [from.clone().lerp(to, here / (here - there))] : [];
    return here < 0 ? crossing : [from, ...crossing];
  });
}

/** From x and y in turn. */
export function pointsOf(...numbers: number[]): Point[] {
  return series(numbers.length / 2, (index) => numbers.slice(2 * index, 2 * index + 2) as Point);
}

export function series<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** From 0 to 1. It looks random, but is the same each time for the same numbers. */
export function scatter(one: number, another = 0): number {
  const wave = Math.sin(one * 127.1 + another * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** One of some inks, by `scatter`. */
export function anyOf(inks: Ink[], one: number, another = 0): Ink {
  return inks[Math.floor(scatter(one, another) * inks.length)] ?? "#000000";
}
