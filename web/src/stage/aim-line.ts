import { CircleGeometry, Group, RingGeometry, type Vector3 } from "three";
import { decal } from "./decals";

const DOTS = 28;

/** A dotted line on the table, from the ball to a ring. */
export class AimLine extends Group {
  private readonly dots = new Group();
  private readonly ring;

  constructor(private readonly ballRadius: number) {
    super();
    const color = "#fff";
    const spot = decal(new CircleGeometry(ballRadius * 0.28, 12), { color });
    this.dots.add(...Array.from({ length: DOTS }, () => spot.clone()));
    this.ring = decal(new RingGeometry(ballRadius * 0.75, ballRadius, 32), { color });
    this.add(this.dots, this.ring);
    this.visible = false;
  }

  /** `angle` is clockwise from the direction of B's end, in radians. */
  show(from: Vector3, angle: number, length: number): void {
    const spacing = Math.max(length / DOTS, this.ballRadius * 1.1);
    this.position.set(from.x, from.y, 0);
    this.rotation.z = -angle;
    this.ring.position.y = length;
    this.dots.children.forEach((dot, index) => {
      dot.position.y = spacing * (index + 1);
      dot.visible = dot.position.y < length - this.ballRadius;
    });
    this.visible = true;
  }
}
