import { MathUtils, type Vector3 } from "three";
import type { Choice } from "../../generated/messages";
import { heading, type Pull, type Side, type Trick } from "../../shell/types";
import type { Stage } from "../../stage/stage";

/** Above 1, more of the pull goes to the short flicks that need the finest touch. */
const SOFT_START = 1.6;

export const TRICKS: Trick[] = [
  { name: "loft", label: "Jump", plain: 0, step: 5, describe: (loft) => `${loft}°` },
  {
    name: "flip",
    label: "Flip",
    plain: 0,
    step: 1,
    describe: (flip) => (flip ? "turn over" : "no"),
  },
];

export interface Aim {
  aim: number;
  speed: number;
  power: number;
  /** Of the distance that the hardest flick slides. */
  share: number;
}

/** The ball goes exactly opposite to the pull, as seen on the screen. */
export function aimOf(
  { dx, dy, least, full }: Pull,
  ball: Vector3,
  shooter: Side,
  stage: Stage,
  { ranges }: Choice,
): Aim | null {
  const length = Math.hypot(dx, dy);
  const { x, y } = stage.pixelOf(ball);
  const toward = length && stage.pointAt({ x: x - dx / length, y: y - dy / length }, ball.z);
  if (length < least || !toward || !ranges.speed) return null;

  const ahead = heading(shooter);
  const aim = Math.atan2(ahead * (toward[0] - ball.x), ahead * (toward[1] - ball.y));
  const power = Math.min((length - least) / (full - least), 1);
  const fullSpeed = ranges.speed[1];
  const speed = MathUtils.clamp(fullSpeed * power ** (SOFT_START / 2), ...ranges.speed);
  const degrees = MathUtils.clamp(MathUtils.radToDeg(aim), -180, 180);
  return { aim: degrees, speed, power, share: (speed / fullSpeed) ** 2 };
}

/** The pull that gives a speed. */
export function powerFor(speed: number, fullSpeed: number): number {
  return (speed / fullSpeed) ** (2 / SOFT_START);
}
