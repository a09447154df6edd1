import {
  CircleGeometry,
  Color,
  DoubleSide,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  type Vector3,
} from "three";
import { INKS } from "./camp";
import { scatter } from "./print";

export const SPARK_SECONDS = 1.1;
const MOST = 240;
const COLOURS = [INKS.marigold, INKS.paper, "#ffe27a", "#6fe0c8", INKS.ember];

export interface Burst {
  at: Vector3;
  /** Of the piece that caused it, in metres. */
  width: number;
  /** A feat's. */
  size: number;
  /** In seconds. */
  starts: number;
}

/** Fountains of paper scraps. They follow from the time alone, so they can be slowed and skipped. */
export class Sparks extends InstancedMesh {
  private readonly scrap = new Object3D();

  constructor() {
    super(new CircleGeometry(1, 4), new MeshBasicMaterial({ side: DoubleSide }), MOST);
    for (let index = 0; index < MOST; index++)
      this.setColorAt(index, new Color(COLOURS[index % COLOURS.length]));
    // Drawn even while empty, so that its shader is not compiled at the best moment of a game.
    [this.count, this.frustumCulled] = [0, false];
  }

  show(bursts: Burst[], seconds: number): void {
    const { scrap } = this;
    this.count = 0;
    for (const { at, width, size, starts } of bursts) {
      const age = (seconds - starts) / (SPARK_SECONDS * (size ? 1 : 0.5));
      const [spent, reach] = [1 - (1 - Math.min(age, 1)) ** 3, width * (1.3 + 0.7 * size)];
      for (let index = 0; age > 0 && index < 10 + 10 * size && this.count < MOST; index++) {
        const [angle, out] = [2.4 * index, reach * spent * (0.3 + 0.7 * scatter(index))];
        const rise = reach * ((0.5 + 1.1 * scatter(index, 1)) * spent - 0.5 * age ** 2);
        scrap.position.set(at.x + out * Math.cos(angle), at.y + out * Math.sin(angle), rise);
        scrap.rotation.set(index + 7 * age, 2 * index + 5 * age, 0);
        scrap.scale.setScalar(0.2 * width * Math.max(1 - age ** 3, 0));
        scrap.updateMatrix();
        this.setMatrixAt(this.count++, scrap.matrix);
      }
    }
    if (this.count > 0) this.instanceMatrix.needsUpdate = true;
  }
}
