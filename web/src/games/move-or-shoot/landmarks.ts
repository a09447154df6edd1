import type { Point } from "../../core/geometry";
import { opposite, type Side } from "../../core/sides";
import type { MoveOrShootScene } from "../../generated/messages";

/** Their hole and then the pegs, each as the circle in which the ball meets it. */
export function landmarksOf(scene: MoveOrShootScene, side: Side) {
  const { equipment, spaces, holes, phase } = scene;
  const hole = {
    name: "their hole",
    at: holes[opposite(side)],
    radius: equipment.hole_diameter / 2,
  };
  const pegs = Object.values(scene.pegs).flatMap(({ side: owner, size, space }) => {
    const at = spaces[space ?? ""];
    const name = `${owner === side ? "your" : "their"} peg on ${space}`;
    const radius = (equipment[size].diameter + equipment.ball_diameter) / 2;
    return at ? { name, at, radius, isTarget: owner === side } : [];
  });
  // Opening flicks meet nothing.
  return phase === "lag" ? [] : [{ ...hole, isTarget: true }, ...pegs];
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
