import type { Point } from "../../core/geometry";
import { opposite, type Side } from "../../core/sides";
import type { MoveOrShootScene, PegShape } from "../../generated/messages";
import type { Circle } from "../../stage/bearings";

/** Their hole, as the circle in which the ball meets it. Opening flicks meet nothing. */
export function holesOf({ equipment, holes, phase }: MoveOrShootScene, side: Side): Circle[] {
  const [at, radius] = [holes[opposite(side)], equipment.hole_diameter / 2];
  return phase === "lag" ? [] : [{ name: "their hole", at, radius }];
}

export type Peg = Circle & PegShape & { isOwn: boolean };

/** The same for the pegs. */
export function pegsOf({ equipment, spaces, pegs, phase }: MoveOrShootScene, side: Side): Peg[] {
  return Object.values(phase === "lag" ? {} : pegs).flatMap(({ side: owner, size, space }) => {
    const [at, shape, isOwn] = [spaces[space ?? ""], equipment[size], owner === side];
    const name = `${isOwn ? "your" : "their"} peg on ${space}`;
    const radius = (shape.diameter + equipment.ball_diameter) / 2;
    return at ? { ...shape, name, at, radius, isOwn } : [];
  });
}

/** The space that a point is on, if it is on one. */
export function spaceAt(
  { spaces, equipment }: MoveOrShootScene,
  [x, y]: Point,
): string | undefined {
  const isOn = (at: Point) =>
    Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) <= equipment.pitch / 2;
  return Object.entries(spaces).find(([, at]) => isOn(at))?.[0];
}
