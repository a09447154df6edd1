import { Group } from "three";
import type { Table } from "../../generated/messages";
import { drawPine, INKS } from "../../stage/camp";
import { anyOf, Print, type Span, scatter } from "../../stage/print";
import { SIDE_COLOURS } from "../../stage/textures";
import { measure } from "./sizes";

const HAIR = 0.002;
const LEG_WIDTH = 0.07;
const WOOD = { cap: "#a8622f", wall: "#8a4c24", leg: "#6b4226" };
const CARPET = { stripes: ["#1b7556", "#1a6f52"], tufts: ["#23805f", "#16654a"], mark: "#33906c" };
const LINING = "#14201c";

export function buildTable(table: Table): Group {
  return new Group().add(buildCarpet(table), buildFrame(table));
}

function buildCarpet({ width, length, ball_diameter: ball }: Table): Group {
  const [print, side, lip] = [new Print("surface"), width / 2, length / 2];
  const across: Span = [-side, side];
  for (let stripe = 0; stripe < 16; stripe++) {
    const from = (stripe / 8 - 1) * lip;
    print.rect(CARPET.stripes[stripe % 2] ?? LINING, across, [from, from + lip / 8]);
  }
  for (let tuft = 0; tuft < 420; tuft++) {
    const [x, y] = [(1.96 * scatter(tuft, 1) - 1) * side, (1.98 * scatter(tuft, 2) - 1) * lip];
    print.rect(anyOf(CARPET.tufts, tuft), [x, x + 0.004 * width], [y, y + 0.005 * length]);
  }
  // Drawn long, as on a road, so that it looks round from an end.
  const [wide, long] = [0.55 * side, Math.min(1.3 * side, 0.3 * lip)];
  print.oval(CARPET.mark, [0, 0], wide, long, 40);
  print.oval("#1b7556", [0, 0], 0.93 * wide, 0.93 * long, 40);
  for (const turn of [0, Math.PI]) {
    const tree = () => print.at([0, 0.06], () => drawPine(print, CARPET.mark), 0, 0.78);
    print.at([0, 0], tree, turn, long);
  }
  print.rect("#125640", [-side, 0.6 * ball - side], [-lip, lip]);
  print.rect("#166249", [side - 0.2 * ball, side], [-lip, lip]);
  print.rect("#cfe3c4", across, [-0.009, 0.009]);
  return print.finish();
}

function buildFrame(table: Table): Group {
  const print = new Print();
  const { end, outerSide, ground } = measure(table);
  const [side, lip, top] = [table.width / 2, table.length / 2, table.wall_height];
  const [back, floor] = [lip + table.pocket_length, -table.pocket_depth];
  const [across, underside, cap]: [Span, number, number] = [[-side, side], floor - 0.03, 0.8 * top];
  const lining: Span = [floor, 0.25 * top];

  for (const sign of [-1, 1]) {
    const wall: Span = [sign * side, sign * outerSide];
    for (let sight = -3; sight <= 3; sight++) {
      const inlay = () => print.box(INKS.paper, [-1, 1], [-2.4, 2.4], [0, 0.3]);
      print.at([(sign * (side + outerSide)) / 2, (sight * lip) / 4, top], inlay, 0, 0.005);
    }
    print.box(WOOD.cap, wall, [-back, back], [cap, top]);
    print.box(WOOD.wall, wall, [-back, back], [underside, cap]);

    const [whole, behind]: [Span, Span] = [
      [-outerSide, outerSide],
      [sign * back, sign * end],
    ];
    print.box(SIDE_COLOURS[sign < 0 ? "A" : "B"], whole, behind, [0.5 * top, top]);
    print.box(INKS.paper, whole, behind, [0.35 * top, 0.5 * top]);
    print.box(WOOD.cap, whole, behind, [underside, 0.35 * top]);
    for (let slat = -3; slat <= 3; slat++) {
      const x = (slat * outerSide) / 4;
      const groove: Span = [x - HAIR, x + HAIR];
      print.box(WOOD.leg, groove, [sign * end, sign * (end + HAIR)], [underside, 0.35 * top]);
    }

    // The lining stands a hair proud of the wood, which makes the pocket read as a dark trough.
    const pocket: Span = [sign * lip, sign * back];
    print.box(LINING, across, pocket, [underside, floor]);
    print.box(LINING, across, [sign * (back - HAIR), sign * back], lining);
    print.box("#125640", across, [sign * (lip - HAIR), sign * lip], [floor, -HAIR]);
    for (const x of across) print.box(LINING, [x - Math.sign(x) * HAIR, x], pocket, lining);

    for (const y of [-0.93 * back, 0, 0.93 * back]) {
      const along: Span = [y - LEG_WIDTH / 2, y + LEG_WIDTH / 2];
      const inner = sign * (outerSide - LEG_WIDTH);
      print.box(WOOD.leg, [inner, sign * outerSide], along, [ground, underside]);
      print.box(WOOD.leg, [0, inner], [y - 0.01, y + 0.01], [0.55 * ground, 0.45 * ground]);
    }
  }
  return print.finish();
}
