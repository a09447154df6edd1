import { MathUtils } from "three";
import { heading, type Side } from "../../core/sides";
import type { Table } from "../../generated/messages";
import type { Viewpoint } from "../../stage/stage";
import { WALL_THICKNESS } from "./table";

/** From low down and far back with a long lens, which keeps the far balls big enough to aim at. */
export function wholeTable(table: Table, viewer: Side): Viewpoint {
  const end = table.length / 2 + table.pocket_length + WALL_THICKNESS;
  // A wide, low stage has less height to spend on the table's length.
  return (aspect) => ({
    halfWidth: table.width / 2 + WALL_THICKNESS,
    fromY: -end,
    toY: end,
    floor: 0.02,
    ceiling: table.wall_height,
    azimuth: viewer === "A" ? 0 : Math.PI,
    elevation: MathUtils.mapLinear(MathUtils.clamp(aspect, 0.55, 1.3), 0.55, 1.3, 0.36, 0.25),
    distance: table.length * 2.7,
  });
}

/** Close on the balls that are being thrown at. */
export function endOf(table: Table, defender: Side, viewer: Side): Viewpoint {
  const outer = table.length / 2 + table.pocket_length + WALL_THICKNESS;
  const ends = [outer, table.length * 0.24].map((y) => -heading(defender) * y);
  return (aspect) => ({
    ...wholeTable(table, viewer)(aspect),
    halfWidth: table.width * 0.7,
    fromY: Math.min(...ends),
    toY: Math.max(...ends),
    elevation: 0.7,
    distance: table.length,
  });
}

/** From above, on the half that the viewer throws at. */
export function farHalf(table: Table, viewer: Side): Viewpoint {
  const outer = heading(viewer) * (table.length / 2 + table.pocket_length + WALL_THICKNESS);
  return (aspect) => ({
    ...wholeTable(table, viewer)(aspect),
    fromY: Math.min(0, outer),
    toY: Math.max(0, outer),
    elevation: 0.95,
  });
}
