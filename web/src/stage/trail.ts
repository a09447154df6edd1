import { BufferGeometry, DoubleSide, Group, RingGeometry, Vector2, Vector3 } from "three";
import type { Point } from "../core/geometry";
import { decal } from "./decals";

/** The coach's way lies over the way that a play went. */
const INKS = {
  coach: { colour: "#00d2a0", edge: "#063d30", layer: 1 },
  played: { colour: "#fff4d8", edge: "#33210c", layer: -3 },
};

/** The way of a ball or a peg: a ribbon on the table, ending in a ring. */
export class Trail extends Group {
  private readonly edge;
  private readonly ribbon;
  private readonly ring;

  constructor(
    private readonly ballRadius: number,
    ink: keyof typeof INKS = "coach",
  ) {
    super();
    const { colour, edge, layer } = INKS[ink];
    this.edge = decal(new BufferGeometry(), { color: edge, side: DoubleSide });
    this.ribbon = decal(new BufferGeometry(), { color: colour, side: DoubleSide });
    this.ring = decal(new RingGeometry(ballRadius, ballRadius * 1.45, 32), { color: colour });
    this.add(this.edge, this.ribbon, this.ring);
    this.children.forEach((part, index) => {
      part.renderOrder = index + layer;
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

/** The trails of a review: a better play's, and those of the play that was made. */
export class Comparison extends Group {
  private readonly trails = { coach: [] as Trail[], played: [] as Trail[] };

  constructor(private readonly ballRadius: number) {
    super();
  }

  /** Each play has a path for every piece that it sends somewhere. */
  show(better: Point[][], played: Point[][]): void {
    for (const [ink, paths] of [
      ["coach", better],
      ["played", played],
    ] as const) {
      const trails = this.trails[ink];
      while (trails.length < paths.length) {
        const trail = new Trail(this.ballRadius, ink);
        trails.push(trail);
        this.add(trail);
      }
      for (const [index, trail] of trails.entries()) trail.show(paths[index] ?? []);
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
