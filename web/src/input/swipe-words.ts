import { MathUtils } from "three";
import type { Aim, Sight, Target } from "../stage/game-view";

/** A swipe that is further than this from every target, in degrees, was meant for none. */
const WIDEST_MISS = 25;

export function bearingInWords(aim: number): string {
  const degrees = Math.abs(aim).toFixed(1);
  return degrees === "0.0" ? "Straight" : `${degrees}° ${sideOf(aim)}`;
}

/** Where a swipe pointed, against the target that it was most likely meant for. */
export function swipeInWords({ aim, power }: Aim, sight: Sight, targets: Target[]): string {
  return `${line(aim, sight, targets)}, power ${Math.round(100 * power)}%`;
}

function line(aim: number, { meets, run }: Sight, targets: Target[]): string {
  const off = (target: Target) => MathUtils.euclideanModulo(aim - target.aim + 180, 360) - 180;
  const [nearest] = [...targets].sort((one, other) => Math.abs(off(one)) - Math.abs(off(other)));
  const target = meets ? targets.find(({ name }) => name === meets) : nearest;
  if (meets && !target) return `Straight into ${meets}`;
  if (!target || (!meets && Math.abs(off(target)) > WIDEST_MISS)) return bearingInWords(aim);

  const { name, distance, radius } = target;
  const aside = distance * Math.sin(MathUtils.degToRad(off(target)));
  const gap = Math.abs(aside) - radius;
  const faults = [
    ...(gap > 0 ? [`${centimetres(gap)} ${sideOf(aside)}`] : []),
    ...(!meets && run < distance - radius ? [`${centimetres(distance - radius - run)} short`] : []),
  ];
  if (faults.length > 0) return `${faults.join(" and ")} of ${name}`;
  return Math.abs(aside) < radius / 3
    ? `Dead on ${name}`
    : `On the ${sideOf(aside)} edge of ${name}`;
}

const sideOf = (offset: number) => (offset < 0 ? "left" : "right");
const centimetres = (metres: number) => `${Math.max(Math.round(100 * metres), 1)} cm`;
