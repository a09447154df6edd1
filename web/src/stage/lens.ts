import { MathUtils } from "three";
import type { Pixel } from "../core/types";
import type { Framing } from "./camera";

/** What the player has done to the view that the game chose. */
export interface Lens {
  /** In radians. */
  turn: number;
  /** From 0 for the game's own angle to 1 for straight down. */
  lift: number;
  zoom: number;
  /** The pixel that zooming leaves where it is. */
  anchor: Pixel;
}

export const MAX_ZOOM = 3;
/** A camera that looks exactly down no longer knows which way is up. */
const STRAIGHT_DOWN = 1.56;

/** From above, a long table is laid across a wide stage. */
export function turnOf({ turn, lift }: Lens, aspect: number): number {
  return turn + (aspect > 1.1 ? (lift * Math.PI) / 2 : 0);
}

export function throughLens(framing: Framing, lens: Lens, aspect: number): Framing {
  return {
    ...framing,
    azimuth: framing.azimuth + turnOf(lens, aspect),
    elevation: MathUtils.lerp(framing.elevation, STRAIGHT_DOWN, lens.lift),
  };
}
