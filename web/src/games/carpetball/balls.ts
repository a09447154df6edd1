import { Mesh, MeshPhongMaterial, Quaternion, SphereGeometry, type Texture, Vector3 } from "three";
import { dot, IVORY, LETTERING, painted, SIDE_COLOURS } from "../../stage/textures";

export const WHITE = "white";

/** Stands the sphere up, so that a number faces each end. */
export const UPRIGHT = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);

export function buildBall(name: string, radius: number): Mesh {
  const map = name === WHITE ? whiteTexture() : colouredTexture(name);
  const material = new MeshPhongMaterial({ map, shininess: 90, specular: "#777" });
  const ball = new Mesh(new SphereGeometry(radius, 32, 20), material);
  ball.quaternion.copy(UPRIGHT);
  return ball;
}

/** Its spots make its spin visible. */
function whiteTexture(): Texture {
  return painted(256, 128, (pen) => {
    pen.fillStyle = IVORY;
    pen.fillRect(0, 0, 256, 128);
    pen.fillStyle = "#c9a45a";
    for (const x of [0, 64, 128, 192, 256]) dot(pen, x, 64, 6);
  });
}

/** B's balls have a light cap and foot, so that the sides differ by more than colour. */
function colouredTexture(name: string): Texture {
  const side = name.startsWith("A") ? "A" : "B";
  return painted(256, 128, (pen) => {
    pen.fillStyle = SIDE_COLOURS[side];
    pen.fillRect(0, 0, 256, 128);
    pen.fillStyle = IVORY;
    if (side === "B") for (const y of [0, 100]) pen.fillRect(0, y, 256, 28);
    pen.font = `bold 28px ${LETTERING}`;
    for (const x of [64, 192]) {
      pen.fillStyle = IVORY;
      dot(pen, x, 52, 19);
      pen.fillStyle = "#241a12";
      pen.fillText(name.slice(1), x, 54, 30);
    }
  });
}
