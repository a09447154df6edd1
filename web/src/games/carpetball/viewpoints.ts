import { heading, type Side } from "../../core/sides";
import type { Table } from "../../generated/messages";
import type { Framing } from "../../stage/camera";
import { WALL_THICKNESS } from "./sizes";

/** From low down and far back with a long lens, which keeps the far balls big enough to aim at. */
export function wholeTable(table: Table, viewer: Side): Framing {
  const end = table.length / 2 + table.pocket_length + WALL_THICKNESS;
  return {
    halfWidth: table.width / 2 + WALL_THICKNESS,
    fromY: -end,
    toY: end,
    floor: 0.02,
    ceiling: table.wall_height,
    azimuth: viewer === "A" ? 0 : Math.PI,
    elevation: 0.3,
    distance: table.length * 2.7,
  };
}

/** Close on the balls that are being thrown at. */
export function endOf(table: Table, defender: Side, viewer: Side): Framing {
  const outer = table.length / 2 + table.pocket_length + WALL_THICKNESS;
  const ends = [outer, table.length * 0.24].map((y) => -heading(defender) * y);
  return {
    ...wholeTable(table, viewer),
    halfWidth: table.width * 0.7,
    fromY: Math.min(...ends),
    toY: Math.max(...ends),
    elevation: 0.7,
    distance: table.length,
  };
}

/** From above, on the half that the viewer throws at. */
export function farHalf(table: Table, viewer: Side): Framing {
  const outer = heading(viewer) * (table.length / 2 + table.pocket_length + WALL_THICKNESS);
  return {
    ...wholeTable(table, viewer),
    fromY: Math.min(0, outer),
    toY: Math.max(0, outer),
    elevation: 0.95,
  };
}
