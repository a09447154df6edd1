import type { Table } from "../../generated/messages";

/** In metres. The rest of the table's sizes come from the server. */
export const WALL_THICKNESS = 0.04;
/** From the middle of a standard table to its end. */
export const STANDARD_END = 2.07;

/** A table's outside, its size beside a standard one, and the height of the floor under it. */
export function measure({ width, length, pocket_length, pocket_depth }: Table) {
  const end = length / 2 + pocket_length + WALL_THICKNESS;
  const scale = end / STANDARD_END;
  return {
    end,
    scale,
    outerSide: width / 2 + WALL_THICKNESS,
    ground: -pocket_depth - 0.58 * scale,
  };
}
