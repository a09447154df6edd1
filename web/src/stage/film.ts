/** Shows a shot: its pieces and sounds, the camera that follows it, and the sparks if it comes off. */

import { MathUtils, Vector3 } from "three";
import type { Feat, Track } from "../generated/messages";
import { around, between, type Framing } from "./camera";
import type { Take } from "./game-view";
import { Pacing } from "./pacing";
import type { Piece } from "./piece";
import type { Timbre } from "./sounds";
import { SPARK_SECONDS } from "./sparks";
import type { Stage } from "./stage";

/** A shot, and what its game knows about showing it. */
export interface Footage {
  tracks: Track[];
  feat: Feat | null;
  timbre: Timbre;
  /** How many seconds of the tracks pass in one real second. */
  pace: number;
  pieceNamed(name: string): Piece | undefined;
  /** Whether a piece that decided the shot has got where it was going. */
  isThere(at: Vector3): boolean;
  /** Where the camera is at a time in the tracks, once the pieces have been put there. */
  view(seconds: number): Framing;
  /** How much a close-up shows around the deciding piece, in metres. */
  reach: number;
}

const AGAIN_PACE = 0.5;
/** How many times slower the deciding moment is. */
const SLOWING = 4.5;
/** Before that moment, in real seconds, the camera closes in. */
const CLOSING_IN = 0.9;

export function film(stage: Stage, footage: Footage, { isAgain, onFeat }: Take): Promise<void> {
  const { tracks, feat, timbre, pieceNamed } = footage;
  const [arrivals, size] = [arrivalsIn(footage), feat?.size ?? 0];
  const climax = arrivals.at(-1);
  const lingersOn = isAgain || (size >= 2 && !stage.clock.isStill) ? climax : undefined;
  const pace = footage.pace * (isAgain ? AGAIN_PACE : 1);
  const length = Math.max(0, ...tracks.map((track) => track.frames.at(-1)?.[0] ?? 0));
  // A second look does not wait for the last ball to stop rattling.
  const end = isAgain && climax ? Math.min(length, climax.time + 0.6 * pace) : length;
  const pacing = new Pacing(end, pace, lingersOn?.time ?? 0, lingersOn ? SLOWING : 1);
  const bursts = arrivals.map((each) => ({ ...each, starts: pacing.secondsTo(each.time), size }));
  const peak = bursts.at(-1)?.starts ?? 0;
  const seconds = Math.max(pacing.seconds, climax ? peak + SPARK_SECONDS * (size ? 1 : 0.5) : 0);

  const followers = tracks.map((track) => pieceNamed(track.piece)?.follow(track));
  followers.push(stage.sounds.follow(tracks, timbre));
  let heard = 0;
  return stage.clock.run(seconds, (share) => {
    const [now, time] = [share * seconds, share === 1 ? end : pacing.timeAt(share * seconds)];
    for (const follow of followers) follow?.(time);
    let view = footage.view(time);
    if (lingersOn) {
      const { x, y } = (now < peak && pieceNamed(lingersOn.piece)?.at) || lingersOn.at;
      const close = around(
        view,
        [(x + lingersOn.at.x) / 2, (y + lingersOn.at.y) / 2],
        footage.reach,
      );
      view = between(view, close, MathUtils.smoothstep(now, Math.max(peak - CLOSING_IN, 0), peak));
    }
    stage.lookAt(view);
    stage.sparks.show(share === 1 ? [] : bursts, now);

    const due = bursts.filter(({ starts }) => starts <= now).length;
    if (due > heard) stage.sounds.chime(due - 1);
    if (due > heard && due === bursts.length) onFeat();
    heard = due;
  });
}

/** When and where each deciding piece got there, or else struck something, in order. */
function arrivalsIn({ tracks, feat, isThere, pieceNamed }: Footage) {
  return tracks
    .filter(({ piece }) => feat?.pieces.includes(piece))
    .map(({ piece, frames, knocks }) => {
      const struck = knocks.find(({ on }) => on !== "floor")?.time ?? 0;
      const placeIn = (frame: number[]) => new Vector3().fromArray(frame, 1);
      const frame = frames.find((each) => isThere(placeIn(each))) ??
        frames.find(([time]) => time >= struck) ?? [0, 0, 0, 0];
      return {
        piece,
        time: frame[0] ?? 0,
        at: placeIn(frame),
        width: pieceNamed(piece)?.width ?? 0,
      };
    })
    .sort((one, another) => one.time - another.time);
}
