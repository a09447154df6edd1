import { Quaternion, Vector3 } from "three";
import { heading } from "../../core/sides";
import type { MoveOrShootScene } from "../../generated/messages";
import type { Clock } from "../../stage/clock";
import { type Ground, Piece } from "../../stage/piece";
import type { Sounds } from "../../stage/sounds";
import type { Stage } from "../../stage/stage";
import { THICKNESS } from "./board";
import { buildPeg, TIMBRE } from "./bodies";
import { BENCH_OFFSET } from "./sizes";

/** Every peg's piece, and the ways that they move. */
export class Pegs {
  readonly pieces = new Map<string, Piece>();
  private readonly clock: Clock;
  private readonly sounds: Sounds;

  constructor(stage: Stage, scene: MoveOrShootScene, isOverBoard: Ground) {
    this.clock = stage.clock;
    this.sounds = stage.sounds;
    for (const [name, peg] of Object.entries(scene.pegs)) {
      const shape = scene.equipment[peg.size];
      this.pieces.set(
        name,
        new Piece(buildPeg(peg, shape, scene.equipment.pitch), shape.diameter, isOverBoard),
      );
    }
    for (const piece of this.pieces.values()) stage.scene.add(piece);
  }

  named(name: string): Piece | undefined {
    return this.pieces.get(name);
  }

  /** Opening flicks meet no peg, so the pegs are off the board until those are over. */
  async arrange(scene: MoveOrShootScene): Promise<void> {
    await Promise.all(
      [...this.pieces].map(async ([name, piece]) => {
        const place = placeOf(scene, name);
        if (!piece.visible) piece.moveTo(place.clone().setZ(scene.equipment.pitch));
        if (scene.phase === "lag") piece.visible = false;
        else await piece.carryTo(place, new Quaternion(), this.clock, 0.7);
      }),
    );
  }

  /** If a peg has moved between two scenes, hop it along its path one step at a time. */
  async march(before: MoveOrShootScene, after: MoveOrShootScene): Promise<void> {
    for (const [name, piece] of this.pieces) {
      const path = before.pegs[name]?.paths[after.pegs[name]?.space ?? ""] ?? [];
      for (const space of path.slice(1)) {
        const step = new Vector3(...(after.spaces[space] ?? [0, 0]), piece.at.z);
        await piece.carryTo(step, new Quaternion(), this.clock, 0.26);
        this.sounds.knock(TIMBRE.floor, 0.3);
      }
    }
  }
}

/** On its space, or on the bench behind its owner's end while it is captured. */
export function placeOf(scene: MoveOrShootScene, name: string): Vector3 {
  const peg = scene.pegs[name];
  if (!peg) return new Vector3();
  const { pitch, [peg.size]: shape } = scene.equipment;
  const space = scene.spaces[peg.space ?? ""];
  if (space) return new Vector3(...space, shape.height / 2);

  const team = Object.keys(scene.pegs).filter((each) => scene.pegs[each]?.side === peg.side);
  const spacing = Math.min(pitch, (2 * scene.half_width) / team.length);
  const x = (team.indexOf(name) - (team.length - 1) / 2) * spacing;
  const y = -heading(peg.side) * (scene.half_length + BENCH_OFFSET * pitch);
  return new Vector3(x, y, shape.height / 2 - THICKNESS);
}
