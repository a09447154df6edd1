import type { Side } from "../../core/sides";
import type { MoveOrShootScene } from "../../generated/messages";
import type { Framing } from "../../stage/camera";
import { BENCH_OFFSET } from "./sizes";

export function wholeBoard(scene: MoveOrShootScene, viewer: Side): Framing {
  const { half_width, half_length, equipment } = scene;
  const end = half_length + (BENCH_OFFSET + 0.1) * equipment.pitch;
  return {
    halfWidth: half_width,
    fromY: -end,
    toY: end,
    floor: 0,
    ceiling: 0.45 * equipment.pitch,
    azimuth: viewer === "A" ? 0 : Math.PI,
    elevation: 0.85,
    distance: half_length * 6,
  };
}
