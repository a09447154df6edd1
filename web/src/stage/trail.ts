import { BufferGeometry, DoubleSide, Group, RingGeometry, Vector2, Vector3 } from "three";
import type { Point } from "../core/geometry";
import { decal } from "./decals";

const COLOUR = "#00d2a0";
const EDGE = "#063d30";

/** The way that the coach would send a ball or a peg: a ribbon on the table, ending in a ring. */
export class Trail extends Group {
  private readonly edge = decal(new BufferGeometry(), { color: EDGE, side: DoubleSide });
  private readonly ribbon = decal(new BufferGeometry(), { color: COLOUR, side: DoubleSide });
  private readonly ring;

  constructor(private readonly ballRadius: number) {
    super();
    this.ring = decal(new RingGeometry(ballRadius, ballRadius * 1.45, 32), { color: COLOUR });
    this.add(this.edge, this.ribbon, this.ring);
    this.children.forEach((part, index) => {
      part.renderOrder = index + 1;
    });
    this.visible = false;
  }

  /** An empty path hides it. */
  show(path: Point[]): void {
    const end = path.at(-1);
    this.visible = end !== undefined;
    if (!end) return;
    this.ring.position.set(...end, 0);
    for (const [part, width] of [
      [this.edge, 0.42],
      [this.ribbon, 0.28],
    ] as const) {
      part.geometry.dispose();
      part.geometry = ribbonAlong(path, width * this.ballRadius);
    }
  }
}

function ribbonAlong(path: Point[], halfWidth: number): BufferGeometry {
  const corners = path.slice(1).flatMap((end, index) => {
    const [from, to] = [new Vector2(...(path[index] ?? end)), new Vector2(...end)];
    const { x, y } = to.clone().sub(from).setLength(halfWidth);
    const left = (at: Vector2) => new Vector3(at.x - y, at.y + x, 0);
    const right = (at: Vector2) => new Vector3(at.x + y, at.y - x, 0);
    return [left(from), right(from), left(to), right(from), right(to), left(to)];
  });
  return new BufferGeometry().setFromPoints(corners);
}
