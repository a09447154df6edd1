import {
  BackSide,
  Box2,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Path,
  Shape,
  type Texture,
  Vector2,
} from "three";
import { heading, SIDES } from "../../core/sides";
import type { MoveOrShootScene } from "../../generated/messages";
import { dot, LETTERING, painted, paintWood, SIDE_COLOURS } from "../../stage/textures";

export const THICKNESS = 0.022;
const PIXELS_A_METRE = 2400;
const ZONE_STAINS = { A: "rgb(244 120 84 / 0.55)", B: "rgb(104 176 240 / 0.75)" };

export function buildBoard(scene: MoveOrShootScene): Group {
  const { half_width, half_length, equipment } = scene;
  const holeRadius = equipment.hole_diameter / 2;
  const outline = roundedRectangle(half_width, half_length, equipment.margin * 0.35);
  const group = new Group();

  const lining = new MeshLambertMaterial({ color: "#2a1a0d", side: BackSide });
  for (const [x, y] of Object.values(scene.holes)) {
    outline.holes.push(new Path().absarc(x, y, holeRadius, 0, 2 * Math.PI, true));
    const depth = THICKNESS - 0.002;
    const cup = new Mesh(
      new CylinderGeometry(holeRadius * 0.99, holeRadius * 0.9, depth, 32),
      lining,
    );
    cup.position.set(x, y, -depth / 2);
    group.add(cup.rotateX(Math.PI / 2));
  }

  const slab = new Mesh(new ExtrudeGeometry(outline, { depth: THICKNESS, bevelEnabled: false }), [
    new MeshBasicMaterial({ map: faceTexture(scene) }),
    new MeshLambertMaterial({ color: "#a56c35" }),
  ]);
  slab.position.z = -THICKNESS;
  if (equipment.rim_height > 0) group.add(buildRim(scene));
  return group.add(slab, buildMoulding(outline, equipment.margin));
}

function buildRim({ half_width, half_length, equipment }: MoveOrShootScene): Mesh {
  const wall = 0.22 * equipment.margin;
  const frame = roundedRectangle(half_width + wall, half_length + wall, wall);
  frame.holes.push(roundedRectangle(half_width, half_length, equipment.margin * 0.35));
  const solid = new ExtrudeGeometry(frame, {
    depth: THICKNESS + equipment.rim_height,
    bevelEnabled: false,
  });
  const woods = ["#b57b40", "#8d5728"].map((color) => new MeshLambertMaterial({ color }));
  return new Mesh(solid, woods).translateZ(-THICKNESS);
}

/** A rounded foot of darker wood, below the playing surface. */
function buildMoulding(outline: Shape, margin: number): Mesh {
  const [bevelSize, bevelThickness] = [0.2 * margin, 0.3 * THICKNESS];
  const bevel = { bevelSize, bevelThickness, bevelSegments: 5, depth: 0.1 * THICKNESS };
  const plain = new Shape(outline.getPoints(8));
  // The holes are wider here, since the bevel grows into them.
  plain.holes.push(...outline.holes.map((hole) => widened(hole, bevelSize)));
  const moulding = new Mesh(
    new ExtrudeGeometry(plain, bevel),
    new MeshLambertMaterial({ color: "#7d4c22" }),
  );
  moulding.position.z = bevelThickness - THICKNESS;
  return moulding;
}

function widened(hole: Path, by: number): Path {
  const bounds = new Box2().setFromPoints(hole.getPoints());
  const { x, y } = bounds.getCenter(new Vector2());
  return new Path().absarc(x, y, bounds.max.x - x + 1.1 * by, 0, 2 * Math.PI, true);
}

function roundedRectangle(x: number, y: number, corner: number): Shape {
  const shape = new Shape();
  for (let quarter = 0; quarter < 4; quarter++) {
    const angle = (quarter * Math.PI) / 2;
    const [signX, signY] = [quarter === 0 || quarter === 3 ? 1 : -1, quarter < 2 ? 1 : -1];
    shape.absarc(signX * (x - corner), signY * (y - corner), corner, angle, angle + Math.PI / 2);
  }
  return shape;
}

function faceTexture(scene: MoveOrShootScene): Texture {
  const [width, length] = [2 * scene.half_width, 2 * scene.half_length];
  const scale = Math.min(PIXELS_A_METRE, 2048 / Math.max(width, length));
  const texture = painted(Math.round(width * scale), Math.round(length * scale), (pen) => {
    paintWood(pen, "#f0cf98");
    pen.setTransform(scale, 0, 0, -scale, (width * scale) / 2, (length * scale) / 2);
    paintZones(pen, scene);
    paintTrim(pen, scene);
    paintSpaces(pen, scene);
    paintNames(pen, scene);
  });
  // The slab's texture coordinates are its metres.
  texture.repeat.set(1 / width, 1 / length);
  texture.offset.set(0.5, 0.5);
  return texture;
}

function paintZones(pen: CanvasRenderingContext2D, scene: MoveOrShootScene): void {
  const { half_width, half_length, line, equipment } = scene;
  for (const side of SIDES) {
    const sign = -heading(side);
    pen.fillStyle = ZONE_STAINS[side];
    pen.fillRect(-half_width, sign * line, 2 * half_width, sign * half_length);
    pen.fillStyle = SIDE_COLOURS[side];
    pen.fillRect(-half_width, sign * line - 0.0012, 2 * half_width, 0.0024);
    dot(pen, ...scene.holes[side], equipment.hole_diameter / 2 + 0.005);
  }
}

/** A line around the edge, and a compass rose that is faint enough to play over. */
function paintTrim(pen: CanvasRenderingContext2D, scene: MoveOrShootScene): void {
  const { half_width, half_length, line, equipment } = scene;
  Object.assign(pen, { strokeStyle: "#7d4c22", lineWidth: 0.04 * equipment.margin });
  pen.beginPath();
  const corner = 0.35 * equipment.margin;
  pen.roundRect(-half_width, -half_length, 2 * half_width, 2 * half_length, corner);
  pen.stroke();

  const reach = 0.62 * Math.min(half_width, line);
  const ink = "rgb(150 90 30 / 0.11)";
  Object.assign(pen, { strokeStyle: ink, fillStyle: ink, lineWidth: 0.03 * reach });
  pen.beginPath();
  pen.arc(0, 0, 0.72 * reach, 0, 2 * Math.PI);
  pen.stroke();
  pen.save();
  for (let point = 0; point < 8; point++) {
    const tip = point % 2 ? 0.6 * reach : reach;
    const half = `M0 0 L${0.15 * tip} ${0.15 * tip} L0 ${tip}`;
    for (const outline of [half, `${half} L${-0.15 * tip} ${0.15 * tip}`])
      pen.fill(new Path2D(outline));
    pen.rotate(Math.PI / 4);
  }
  pen.restore();
}

function paintSpaces(pen: CanvasRenderingContext2D, scene: MoveOrShootScene): void {
  pen.globalAlpha = 0.35;
  for (const { side, size, home } of Object.values(scene.pegs)) {
    const at = scene.spaces[home];
    pen.fillStyle = SIDE_COLOURS[side];
    if (at) dot(pen, ...at, scene.equipment[size].diameter * 0.6);
  }
  pen.globalAlpha = 1;
  pen.fillStyle = "#5e3a17";
  for (const at of Object.values(scene.spaces)) dot(pen, ...at, scene.equipment.pitch * 0.055);
}

/** Column letters and row numbers, once the right way up for each end. */
function paintNames(pen: CanvasRenderingContext2D, scene: MoveOrShootScene): void {
  const inset = scene.equipment.margin * 0.42;
  // A wide hole in the last row leaves its letter less room.
  const endInset = Math.min(
    inset,
    0.45 * (scene.equipment.margin - scene.equipment.hole_diameter / 2),
  );
  const [columns, rows] = [new Map<string, number>(), new Map<string, number>()];
  for (const [name, [x, y]] of Object.entries(scene.spaces)) {
    columns.set(name.slice(0, 1), x);
    rows.set(name.slice(1), y);
  }
  pen.font = `bold 40px ${LETTERING}`;
  for (const sign of [1, -1]) {
    const write = (text: string, x: number, y: number) => {
      pen.save();
      pen.translate(x, y);
      pen.scale((sign * inset) / 56, (-sign * inset) / 56);
      pen.fillText(text, 0, 0);
      pen.restore();
    };
    for (const [letter, x] of columns) write(letter, x, -sign * (scene.half_length - endInset));
    for (const [number, y] of rows) write(number, -sign * (scene.half_width - inset), y);
  }
}
