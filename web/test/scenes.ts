import type { CarpetballScene, MoveOrShootScene } from "../src/generated/messages";

/** As much of each standard scene as aiming reads. */
export const TABLE = {
  table: {
    ...{ length: 3.66, width: 0.61, wall_height: 0.08, pocket_length: 0.2 },
    ...{ ball_diameter: 0.05715, min_speed: 0.5, max_speed: 8 },
  },
} as CarpetballScene;

/** With only a large red peg, on d6. */
export const BOARD = {
  equipment: {
    ...{ pitch: 0.055, ball_diameter: 0.022, hole_diameter: 0.04, min_speed: 0.1, max_speed: 2.6 },
    ...{ peg_restitution: 0.65, peg_friction: 0.1, flip_speed: 1.1 },
    large: { diameter: 0.018, height: 0.024, knock_out_speed: 1.9 },
  },
  ...{ half_width: 0.21, half_length: 0.375, phase: "choose", side_down: "flat" },
  reach: { flat: 1.2305, round: 2.0267 },
  holes: { A: [0, -0.33], B: [0, 0.33] },
  spaces: { d6: [0, -0.055] },
  pegs: { A4: { side: "A", size: "large", space: "d6" } },
} as unknown as MoveOrShootScene;
