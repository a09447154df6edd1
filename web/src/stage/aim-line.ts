import { CircleGeometry, Group, RingGeometry, type Vector3 } from "three";
import { decal } from "./decals";

const DOTS = 28;

/** A dotted line on the table, from the ball to a ring. */
export class AimLine extends Group {
  private readonly dots = new Group();
  private readonly ring;

  constructor(
    private readonly ballRadius: number,
    color: string,
  ) {
    super();
    const spot = decal(new CircleGeometry(ballRadius * 0.3, 12), { color });
    this.dots.add(...Array.from({ length: DOTS }, () => spot.clone()));
    this.ring = decal(new RingGeometry(ballRadius * 0.8, ballRadius * 1.15, 32), { color });
    this.add(this.dots, this.ring);
    this.visible = false;
  }

  /** The dots are smaller after `clearFor`, where something is in the way. */
  show(from: Vector3, angle: number, length: number, clearFor = length): void {
    const spacing = Math.max(length / DOTS, this.ballRadius * 1.1);
    this.position.set(from.x, from.y, 0);
    this.rotation.z = -angle;
    this.ring.position.y = length;
    this.dots.children.forEach((dot, index) => {
      dot.position.y = spacing * (index + 1);
      dot.visible = dot.position.y < length - this.ballRadius;
      dot.scale.setScalar(dot.position.y > clearFor ? 0.5 : 1);
    });
    this.visible = true;
  }
}
