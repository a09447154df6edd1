import { MathUtils } from "three";
import { heading, type Side } from "../../core/sides";
import type { Table, Track } from "../../generated/messages";
import { between, type Framing } from "../../stage/camera";
import { measure } from "./sizes";

/** From low down and far back with a long lens, which keeps the far balls big enough to aim at. */
export function wholeTable(table: Table, viewer: Side): Framing {
  const { end, outerSide } = measure(table);
  return {
    middleX: 0,
    halfWidth: outerSide,
    fromY: -end,
    toY: end,
    floor: 0.02,
    ceiling: table.wall_height,
    azimuth: viewer === "A" ? 0 : Math.PI,
    elevation: 0.3,
    distance: table.length * 2.7,
  };
}

/** Down the table with a throw, to the balls that it is aimed at. A feeble one is left to itself. */
export function following(table: Table, white: Track, thrower: Side, viewer: Side) {
  const [start, ahead] = [wholeTable(table, viewer), heading(thrower)];
  const ends = [measure(table).end, table.length * 0.24].map((y) => ahead * y);
  const close = {
    ...start,
    halfWidth: table.width * 0.62,
    fromY: Math.min(...ends),
    toY: Math.max(...ends),
    elevation: 0.52,
    distance: table.length,
  };
  const halfway = white.frames.find(([, , y]) => ahead * y > 0)?.[0];
  return (seconds: number): Framing =>
    halfway ? between(start, close, MathUtils.smoothstep(seconds / halfway, 0.25, 1.9)) : start;
}

/** Low beside the table, keeping up with the white until it is among the balls. */
export function chasing(table: Table, white: Track, thrower: Side) {
  const [start, ahead] = [wholeTable(table, thrower), heading(thrower)];
  const [from, to] = [white.frames[0]?.[2] ?? 0, ahead * (table.length / 2 - table.rack_distance)];
  const arrival = white.frames.find(([, , y]) => ahead * (y - to) > -table.width / 2)?.[0] ?? 1;
  return (seconds: number): Framing => {
    const share = Math.sin((Math.PI / 2) * Math.min(seconds / (1.25 * arrival + 0.01), 1));
    const y = MathUtils.lerp(from + (ahead * table.width) / 2, to, share);
    return {
      ...start,
      fromY: y - 0.8 * table.width,
      toY: y + 0.8 * table.width,
      azimuth: start.azimuth + 0.1 + 0.3 * share,
      elevation: 0.3 + 0.14 * share,
      distance: 0.6 * table.length,
    };
  };
}

/** From above, on the half that the viewer throws at. */
export function farHalf(table: Table, viewer: Side): Framing {
  const outer = heading(viewer) * measure(table).end;
  return {
    ...wholeTable(table, viewer),
    fromY: Math.min(0, outer),
    toY: Math.max(0, outer),
    elevation: 0.95,
  };
}
