import {
  CircleGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  type Object3D,
  SphereGeometry,
  Vector2,
} from "three";
import type { PegOnShow, PegShape } from "../../generated/messages";
import { dot, IVORY, painted, SIDE_COLOURS } from "../../stage/textures";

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

/** Its crown shows how many steps it takes: light on dark for A, and dark on light for B. */
export function buildPeg({ side, steps }: PegOnShow, { diameter, height }: PegShape): Object3D {
  const [radius, color] = [diameter / 2, SIDE_COLOURS[side]];
  const profile = PEG_PROFILE.map(([x, y]) => new Vector2(x * radius, (y - 0.5) * height));
  const shaft = new Mesh(new LatheGeometry(profile, 24), new MeshPhongMaterial({ color }));
  const map = painted(64, 64, (pen) => {
    pen.fillStyle = side === "A" ? color : IVORY;
    pen.fillRect(0, 0, 64, 64);
    pen.fillStyle = side === "A" ? "#fff" : "#123c85";
    // Pips, because they read the same from both ends.
    for (let pip = 0; pip < steps; pip++) {
      const [angle, out] = [(2 * Math.PI * pip) / steps, steps === 1 ? 0 : 14];
      dot(pen, 32 + out * Math.cos(angle), 32 + out * Math.sin(angle), 9);
    }
  });
  const crown = new Mesh(new CircleGeometry(radius * 0.85, 24), new MeshBasicMaterial({ map }));
  crown.position.z = height / 2 + 0.0002;
  return new Group().add(shaft.rotateX(Math.PI / 2), crown);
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
