import {
  CircleGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshPhongMaterial,
  type Object3D,
  SphereGeometry,
  Sprite,
  SpriteMaterial,
  Vector2,
} from "three";
import type { PegShape, PegView } from "../../generated/messages";
import type { Timbre } from "../../stage/sounds";
import { dot, IVORY, LETTERING, painted, SIDE_COLOURS } from "../../stage/textures";

/** A turned peg, as radius and height in shares of its own, from foot to crown. */
const PEG_PROFILE = [
  [0, 0],
  [1, 0],
  [1, 0.42],
  [0.78, 0.52],
  [0.78, 0.6],
  [1, 0.72],
  [1, 0.93],
  [0.9, 1],
  [0, 1],
] as const;

/** Wood on wood. */
export const TIMBRE: Timbre = { piece: 1500, wall: 1150, floor: 420, roll: 1400, loudest: 1.6 };

export function buildPeg(peg: PegView, { diameter, height }: PegShape, pitch: number): Object3D {
  const [radius, color] = [diameter / 2, SIDE_COLOURS[peg.side]];
  const profile = PEG_PROFILE.map(([x, y]) => new Vector2(x * radius, (y - 0.5) * height));
  const shaft = new Mesh(new LatheGeometry(profile, 24), new MeshPhongMaterial({ color }));
  const badge = buildBadge(peg, 0.46 * pitch);
  badge.position.z = height / 2;
  return new Group().add(shaft.rotateX(Math.PI / 2), badge);
}

/** Its number of steps, upright from any side: light on a disc for A, and dark in a ring for B. */
function buildBadge({ side, steps }: PegView, width: number): Sprite {
  const map = painted(96, 96, (pen) => {
    pen.fillStyle = side === "A" ? "#b5300f" : SIDE_COLOURS.B;
    dot(pen, 48, 48, 46);
    pen.fillStyle = IVORY;
    if (side === "B") dot(pen, 48, 48, 39);
    pen.fillStyle = side === "A" ? "#fff" : "#123c85";
    pen.font = `bold 70px ${LETTERING}`;
    pen.fillText(String(steps), 48, 53);
  });
  const badge = new Sprite(new SpriteMaterial({ map, depthTest: false, depthWrite: false }));
  badge.scale.setScalar(width);
  // Any higher, and it would hide a green dot on the space behind.
  badge.center.set(0.5, 0.25);
  badge.renderOrder = 4;
  return badge;
}

/** Flat side down, centred on half its height so that a half turn leaves it on the board. */
export function buildHalfBall(radius: number): Object3D {
  const dome = new Mesh(
    new SphereGeometry(radius, 32, 12, 0, 2 * Math.PI, 0, Math.PI / 2),
    new MeshPhongMaterial({ color: IVORY, emissive: "#3a3632", shininess: 70 }),
  );
  const face = new Mesh(
    new CircleGeometry(radius, 32),
    new MeshPhongMaterial({
      map: painted(64, 64, (pen) => {
        pen.fillStyle = IVORY;
        pen.fillRect(0, 0, 64, 64);
        pen.fillStyle = "#5e3a17";
        dot(pen, 32, 32, 20);
        pen.fillStyle = IVORY;
        dot(pen, 32, 32, 13);
      }),
    }),
  );
  dome.position.z = face.position.z = -radius / 2;
  return new Group().add(dome.rotateX(Math.PI / 2), face.rotateX(Math.PI));
}
