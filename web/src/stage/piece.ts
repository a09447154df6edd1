import { Group, type Object3D, Quaternion, Vector3 } from "three";
import type { Track } from "../generated/messages";
import type { Clock } from "./clock";
import { type Decal, shadowDecal } from "./decals";

/** Whether there is table under a point, for a shadow to fall on. */
export type Ground = (at: Vector3) => boolean;

/** A ball or a peg with its shadow. Its position is that of its centre. */
export class Piece extends Group {
  private readonly shadow: Decal;

  constructor(
    readonly body: Object3D,
    readonly width: number,
    private readonly hasGround: Ground,
  ) {
    super();
    this.shadow = shadowDecal(width * 1.7);
    this.add(body, this.shadow);
  }

  get at(): Vector3 {
    return this.body.position;
  }

  moveTo(at: Vector3): void {
    this.at.copy(at);
    this.shadow.position.set(at.x + this.width * 0.18, at.y, 0);
    this.shadow.visible = at.z > 0 && this.hasGround(at);
  }

  /** A function that puts the piece back as it is now. */
  remember(): () => void {
    const [at, turn, { visible }] = [this.at.clone(), this.body.quaternion.clone(), this];
    return () => {
      this.moveTo(at);
      this.body.quaternion.copy(turn);
      this.visible = visible;
    };
  }

  /** Lifted over to a place as if by a hand, and turned to `turn` on the way. */
  carryTo(to: Vector3, turn: Quaternion, clock: Clock, seconds: number): Promise<void> {
    const [from, fromTurn] = [this.at.clone(), this.body.quaternion.clone()];
    const lift = Math.min(from.distanceTo(to), 1.2 * this.width);
    this.visible = true;
    return clock.ease(from.distanceTo(to) < 1e-3 ? 0 : seconds, (share) => {
      const at = from.clone().lerp(to, share);
      this.moveTo(at.setZ(at.z + 4 * lift * share * (1 - share)));
      this.body.quaternion.slerpQuaternions(fromTurn, turn, share);
    });
  }

  async shrinkAway(clock: Clock): Promise<void> {
    if (!this.visible) return;
    this.shadow.visible = false;
    await clock.ease(0.3, (share) => this.body.scale.setScalar(1 - share));
    this.visible = false;
    this.body.scale.setScalar(1);
  }

  /** A function that poses the piece as the track has it at a time. */
  follow({ frames }: Track): (seconds: number) => void {
    const startTurn = this.body.quaternion.clone();
    let index = 0;
    return (seconds) => {
      while ((frames[index + 1]?.[0] ?? Infinity) <= seconds) index++;
      const [last, next = last] = [frames[index], frames[index + 1]];
      if (!last || !next) return;
      const share = next === last ? 0 : Math.max((seconds - last[0]) / (next[0] - last[0]), 0);
      this.moveTo(new Vector3().fromArray(last, 1).lerp(new Vector3().fromArray(next, 1), share));
      const turn = new Quaternion().fromArray(last, 4).normalize();
      turn.slerp(new Quaternion().fromArray(next, 4).normalize(), share);
      this.body.quaternion.multiplyQuaternions(turn, startTurn);
    };
  }
}

export function startOf(track: Track): Vector3 {
  return new Vector3().fromArray(track.frames[0] ?? [0, 0, 0, 0], 1);
}
