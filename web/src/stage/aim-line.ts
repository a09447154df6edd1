import { CircleGeometry, Group, RingGeometry, type Vector3 } from "three";
import { endOf } from "./bearings";
import { decal } from "./decals";
import type { Leg, LineStyle, Sight } from "./game-view";
import type { Stage } from "./stage";

const DOTS = 28;

/** A dotted line on the table from the ball to a ring, and a finer one for its way on from there. */
export class AimLine {
  private readonly first: DottedLeg;
  private readonly onward: DottedLeg;

  constructor(
    private readonly stage: Stage,
    { ballRadius, color }: LineStyle,
  ) {
    this.first = new DottedLeg(ballRadius, color);
    this.onward = new DottedLeg(0.6 * ballRadius, color);
    stage.scene.add(this.first, this.onward);
  }

  /** Null hides it. */
  show(sight: Sight | null): void {
    if (!sight && !this.first.visible) return;
    this.first.visible = this.onward.visible = false;
    this.stage.redraw();
    if (!sight) return;
    this.first.show(sight.from, sight.first);
    if (sight.onward) this.onward.show(endOf(sight.from, sight.first), sight.onward);
  }
}

class DottedLeg extends Group {
  private readonly dots = new Group();
  private readonly ring;

  constructor(
    private readonly radius: number,
    color: string,
  ) {
    super();
    const spot = decal(new CircleGeometry(radius * 0.3, 12), { color });
    this.dots.add(...Array.from({ length: DOTS }, () => spot.clone()));
    this.ring = decal(new RingGeometry(radius * 0.8, radius * 1.15, 32), { color });
    this.add(this.dots, this.ring);
    this.visible = false;
  }

  show({ x, y }: Vector3, { angle, length }: Leg): void {
    const spacing = Math.max(length / DOTS, this.radius * 1.1);
    this.position.set(x, y, 0);
    this.rotation.z = -angle;
    this.ring.position.y = length;
    this.dots.children.forEach((dot, index) => {
      dot.position.y = spacing * (index + 1);
      dot.visible = dot.position.y < length - this.radius;
    });
    this.visible = true;
  }
}
