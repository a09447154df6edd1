import { BoxGeometry, Group, type Material, MathUtils, Mesh, MeshLambertMaterial } from "three";
import type { Table } from "../../generated/messages";
import { decal, shadowDecal, UNIT_SQUARE } from "../../stage/decals";
import { IVORY, painted, SIDE_COLOURS, woodTexture } from "../../stage/textures";
import { WALL_THICKNESS } from "./sizes";

const HAIR = 0.002;
const LEG_LENGTH = 0.55;
const LEG_WIDTH = 0.07;

type Span = [from: number, to: number];

function block(material: Material, x: Span, y: Span, z: Span): Mesh {
  const size = ([from, to]: Span) => Math.abs(to - from);
  const middle = ([from, to]: Span) => (from + to) / 2;
  const mesh = new Mesh(new BoxGeometry(size(x), size(y), size(z)), material);
  mesh.position.set(middle(x), middle(y), middle(z));
  return mesh;
}

function carpet(table: Table): Material {
  const map = painted(256, 256, (pen) => {
    const random = MathUtils.seededRandom;
    pen.fillStyle = "#1d7457";
    pen.fillRect(0, 0, 256, 256);
    for (let tuft = 0; tuft < 9000; tuft++) {
      pen.fillStyle = random() < 0.5 ? "rgb(0 20 10 / 0.13)" : "rgb(190 255 220 / 0.07)";
      pen.fillRect(random() * 256, random() * 256, 1.5, 3);
    }
    // The carpet lies in the walls' shade along each side.
    const shade = pen.createLinearGradient(0, 0, 256, 0);
    for (const [at, depth] of [
      [0, 0.45],
      [0.12, 0],
      [0.95, 0],
      [1, 0.3],
    ] as const) {
      shade.addColorStop(at, `rgb(0 0 0 / ${depth})`);
    }
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 256, 256);
  });
  map.repeat.set(1, table.length / table.width);
  return new MeshLambertMaterial({ map });
}

export function buildTable(table: Table): Group {
  const wood = new MeshLambertMaterial({ map: woodTexture("#c08347") });
  const darkWood = new MeshLambertMaterial({ map: woodTexture("#86542a") });
  const pocketLining = new MeshLambertMaterial({ color: "#0d1411" });
  const [side, lip] = [table.width / 2, table.length / 2];
  const [outerSide, back] = [side + WALL_THICKNESS, lip + table.pocket_length];
  const [floor, end] = [-table.pocket_depth, back + WALL_THICKNESS];
  const height: Span = [floor - 0.03, table.wall_height];
  const legs: Span = [height[0] - LEG_LENGTH, height[0]];

  const group = new Group();
  group.add(block(carpet(table), [-side, side], [-lip, lip], [floor, 0]));
  group.add(block(pocketLining, [-side, side], [-back, back], [height[0], floor]));
  for (const sign of [-1, 1]) {
    const paint = new MeshLambertMaterial({ color: SIDE_COLOURS[sign < 0 ? "A" : "B"] });
    group.add(block(wood, [sign * side, sign * outerSide], [-end, end], height));
    const stripe = table.wall_height * 0.55;
    group.add(block(wood, [-side, side], [sign * back, sign * end], [height[0], stripe]));
    group.add(block(paint, [-side, side], [sign * back, sign * end], [stripe, height[1]]));
    // The lining stands a hair proud of the wood, which makes the pocket read as a dark trough.
    const lining: Span = [floor, table.wall_height * 0.25];
    group.add(block(pocketLining, [-side, side], [sign * (back - HAIR), sign * back], lining));
    for (const wall of [-side, side]) {
      const x: Span = [wall - Math.sign(wall) * HAIR, wall];
      group.add(block(pocketLining, x, [sign * lip, sign * back], lining));
    }
    for (const y of [-lip * 0.85, 0, lip * 0.85]) {
      const x: Span = [sign * (outerSide - LEG_WIDTH), sign * outerSide];
      group.add(block(darkWood, x, [y - LEG_WIDTH / 2, y + LEG_WIDTH / 2], legs));
    }
  }

  const halfway = decal(UNIT_SQUARE, { color: IVORY, opacity: 0.6 });
  halfway.scale.set(table.width, 0.018, 1);
  const shadow = shadowDecal(table.width * 2.6, table.length * 1.5);
  shadow.position.z = legs[0];
  shadow.material.opacity = 0.45;
  return group.add(halfway, shadow);
}
