/** The aim line. It is a drawing, with no hop and no wobble: the server says what really happens. */

import { MathUtils, type Vector3 } from "three";
import type { Intent } from "../../core/commands";
import type { Side } from "../../core/sides";
import type { MoveOrShootScene } from "../../generated/messages";
import { angleOf, type Circle, endOf, firstInLine } from "../../stage/bearings";
import type { Aim, Leg, Sight } from "../../stage/game-view";
import { speedFor } from "./aiming";
import { holesOf, type Peg, pegsOf, spaceAt } from "./landmarks";

const GRAVITY = 9.81;
/** Of its speed at a peg that it knocks out, as in physics/flicking/impacts.py. */
const KEPT_AFTER_KNOCK_OUT = 0.3;

/** As far as the first peg and then the way off it, or else to where the ball would stop. */
export function sightOf(
  scene: MoveOrShootScene,
  from: Vector3,
  side: Side,
  { aim, power }: Aim,
  tricks: Intent["values"],
): Sight {
  const [angle, speed] = [angleOf(aim, side), speedFor(power, scene.equipment)];
  const isFlat = (scene.side_down === "flat") !== Boolean(tricks.flip);
  const loft = MathUtils.degToRad(Number(tricks.loft ?? 0));
  const run = slide(scene, speed, isFlat);
  const isInTheWay = (peg: Peg) =>
    heightAt(firstInLine(from, angle, [peg])?.distance ?? 0, speed, loft) < peg.height;
  const pegs = pegsOf(scene, side).filter(isInTheWay);
  const firstOf = <Each extends Circle>(circles: Each[]) => {
    const first = firstInLine(from, angle, circles);
    return first && first.distance < run ? first : undefined;
  };
  const [peg, met] = [firstOf(pegs), firstOf([...holesOf(scene, side), ...pegs])];
  const first = { angle, length: peg?.distance ?? run };
  const end = endOf(from, first);
  const left = speed * Math.sqrt(1 - first.length / run);
  const onward = peg && wayOff(scene, side, peg, end, angle, left, isFlat);
  const rest = onward ? endOf(end, onward) : end;
  const space = spaceAt(scene, [rest.x, rest.y]);
  const ending = `The line ends ${space ? `near ${space}` : "on no space"}.`;
  const words = met ? `It meets ${met.name}. ${ending}` : ending;
  return { from, first, onward, run, meets: met?.name, words };
}

/** It ends at the next peg, if it comes to one. */
function wayOff(
  scene: MoveOrShootScene,
  side: Side,
  peg: Peg,
  from: Vector3,
  arriving: number,
  speed: number,
  isFlat: boolean,
): Leg {
  const { peg_restitution, peg_friction, flip_speed } = scene.equipment;
  const outward = Math.atan2(from.x - peg.at[0], from.y - peg.at[1]);
  const closing = -speed * Math.cos(arriving - outward);
  const across = speed * Math.sin(arriving - outward);
  const parting =
    closing * (closing > peg.knock_out_speed ? -KEPT_AFTER_KNOCK_OUT : peg_restitution);
  const drag = Math.min(peg_friction * (closing + parting), Math.abs(across) / 3);
  const glancing = across - Math.sign(across) * drag;

  const angle = outward + Math.atan2(glancing, parting);
  const run = slide(scene, Math.hypot(glancing, parting), isFlat !== closing > flip_speed);
  const others = pegsOf(scene, side).filter(({ name }) => name !== peg.name);
  return { angle, length: Math.min(run, firstInLine(from, angle, others)?.distance ?? run) };
}

function slide({ reach, equipment }: MoveOrShootScene, speed: number, isFlat: boolean): number {
  return (speed / equipment.max_speed) ** 2 * reach[isFlat ? "flat" : "round"];
}

/** Of a chip, in its first flight. */
function heightAt(distance: number, speed: number, loft: number): number {
  const seconds = distance / (speed * Math.cos(loft));
  return speed * Math.sin(loft) * seconds - (GRAVITY * seconds ** 2) / 2;
}
