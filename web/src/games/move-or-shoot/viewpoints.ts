import { MathUtils, type Vector3 } from "three";
import type { Side } from "../../core/sides";
import type { MoveOrShootScene, Track } from "../../generated/messages";
import { around, between, type Framing } from "../../stage/camera";
import { BENCH_OFFSET } from "./sizes";

export function wholeBoard(scene: MoveOrShootScene, viewer: Side): Framing {
  const { half_width, half_length, equipment } = scene;
  const end = half_length + (BENCH_OFFSET + 0.1) * equipment.pitch;
  return {
    middleX: 0,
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

/** Leans in after a flick's ball, and further for a longer one. `at` moves with the ball. */
export function following(scene: MoveOrShootScene, { frames }: Track, at: Vector3, viewer: Side) {
  const [start, lasts] = [wholeBoard(scene, viewer), frames.at(-1)?.[0] ?? 0];
  return (seconds: number): Framing => {
    const lean = Math.min(lasts, 0.3) * MathUtils.smoothstep(seconds, 0, lasts);
    return between(start, near(scene, start, at), lean);
  };
}

/** Low over the board, and close to the ball all the way. */
export function chasing(scene: MoveOrShootScene, at: Vector3, viewer: Side) {
  const start = wholeBoard(scene, viewer);
  const low = { azimuth: start.azimuth + 0.35, elevation: 0.55, distance: 4 * scene.half_length };
  return (): Framing => near(scene, { ...start, ...low }, at);
}

/** A ball that leaves the board is not followed. */
function near(scene: MoveOrShootScene, view: Framing, { x, y }: Vector3): Framing {
  const { half_width: across, half_length: along, equipment } = scene;
  const [onX, onY] = [MathUtils.clamp(x, -across, across), MathUtils.clamp(y, -along, along)];
  return around(view, [onX, onY], 2.5 * equipment.pitch);
}
