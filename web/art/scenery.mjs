// The camp behind the pages. A stylesheet asks for a picture as url("art:NAME-day.svg") or -night.
import * as the from "./shapes.mjs";

const { CREAM, GOLD, ORANGE, dice, disc, line, path, svg, times } = the;

const INKS = {
  day: {
    sky: "#fde6a6",
    rays: "#fcd983",
    far: "#9fd0bb",
    snow: CREAM,
    near: "#5fb3a1",
    forest: "#23806b",
    lake: "#1f9aa0",
    ripple: "#9be0d2",
    shore: "#f3d998",
    tuft: "#86ac4c",
    pine: "#1a7556",
    darkPine: "#14503f",
    foreground: "#123d34",
  },
  night: {
    isNight: true,
    sky: "#111d3d",
    rays: "#6f9bdc",
    far: "#2c4a78",
    snow: "#8fa9cf",
    near: "#1f3d62",
    forest: "#11293f",
    lake: "#1b4c6e",
    ripple: "#5f93b5",
    shore: "#33565c",
    tuft: "#2a6258",
    pine: "#17504c",
    darkPine: "#0e3338",
    foreground: "#07161b",
  },
};

function stars(count, width, height, largest, roll) {
  return times(count, () => the.star(roll(0, width), roll(8, height), roll(2, largest) / 10));
}

function afternoonSky(ink) {
  const ray = (index) => svg`<path transform="rotate(${index * 15 - 3.75})" d="M0 0H1500V197z"/>`;
  return [
    svg`<g fill="${ink.rays}" transform="translate(1200 330)">${times(24, ray)}</g>`,
    disc(GOLD, 1200, 330, 98),
    disc(ORANGE, 1200, 330, 74),
    ...[330, 690, 1690, 2080].map((x, index) => the.cloud(x, 150 + (index % 2) * 40, 1.2)),
    line(ink.darkPine, 3, "M1530 170q9-9 16 2 7-11 16-2M1574 196q7-7 12 2 5-9 12-2"),
  ];
}

function nightSky(ink, roll) {
  return [
    ...[420, 300, 200, 120].map((radius) => disc(ink.rays, 1200, 310, radius, 0.07)),
    ...stars(110, 2400, 270, 10, roll),
    disc(CREAM, 1200, 310, 58),
    disc("#e9d7a8", 1180, 290, 11),
    disc("#e9d7a8", 1222, 304, 7),
    disc("#e9d7a8", 1206, 274, 4),
  ];
}

/** The whole view over the lake. A phone sees its middle quarter, and the page's lawn goes on below. */
function camp(ink, roll) {
  const range = (fill, snow, peaks) =>
    peaks.map(([x, height]) => the.mountain(fill, snow, x, 385, height));
  const grove = (xs, y, tallest) => xs.map((x) => [x, y + roll(0, 14), tallest - roll(0, 60)]);
  const ripple = () => `M${roll(0, 2340)} ${roll(398, 450)}h${roll(14, 56)}`;
  const bank = "M0 440Q300 410 600 446T1200 474 1800 446 2400 440";
  const parts = [
    `<clipPath id="c">${path("#000", `${bank}V0H0z`)}</clipPath><g clip-path="url(#c)">`,
    path(ink.sky, "M0 0H2400V500H0z"),
    ...(ink.isNight ? nightSky(ink, roll) : afternoonSky(ink)),
    ...range(ink.far, ink.snow, [
      [280, 170],
      [650, 200],
      [930, 150],
      [1490, 160],
      [1790, 205],
      [2140, 165],
    ]),
    ...range(ink.near, null, [
      [140, 90],
      [480, 110],
      [800, 95],
      [1050, 70],
      [1370, 76],
      [1640, 105],
      [1980, 100],
      [2270, 85],
    ]),
    the.forest(ink.forest, 2400, 376, 390, 30, roll),
    path(ink.lake, "M0 386H2400V500H0z"),
    line(ink.ripple, 3, times(60, ripple).join("")),
    line(ink.isNight ? CREAM : GOLD, 5, "M1140 395h120M1160 408h90M1172 421h50M1188 434h28"),
    "</g>",
    line(ink.shore, 12, bank),
    ink.isNight ? "" : the.canoe(1236, 438, 0.62),
    the.pines(
      ink.pine,
      grove([60, 170, 300, 470, 590, 850, 1560, 1810, 1930, 2110, 2230, 2340], 470, 210),
    ),
    the.pines(ink.darkPine, grove([110, 390, 530, 1880, 2020, 2290], 530, 320)),
  ];
  return [2400, 560, parts];
}

/** The same view as a strip, for the head of a page. The page's paper shows through as trees. */
function ridge(ink, roll) {
  const peaks = (fill, snow, first, low, high) =>
    times(6, (index) => the.mountain(fill, snow, first + index * 250, 150, roll(low, high)));
  const trees = times(26, (index) => [30 + index * 61 + roll(-20, 20), 160, roll(20, 40)]);
  const parts = [
    svg`<mask id="m">${path("#fff", "M0 0H1600V156H0z")}${the.pines("#000", trees)}</mask>`,
    '<g mask="url(#m)">',
    path(ink.sky, "M0 0H1600V160H0z"),
    ...(ink.isNight
      ? [...stars(50, 1600, 90, 4, roll), disc(CREAM, 812, 84, 22)]
      : [disc(ink.rays, 812, 112, 66), disc(GOLD, 812, 112, 44), disc(ORANGE, 812, 112, 31)]),
    ...(ink.isNight ? [] : [120, 600, 1010, 1500].map((x) => the.cloud(x, roll(44, 66), 0.55))),
    ...peaks(ink.far, ink.snow, 180, 58, 78),
    ...peaks(ink.near, null, 70, 36, 46),
    the.forest(ink.isNight ? ink.pine : ink.forest, 1600, 142, 160, 18, roll),
    "</g>",
  ];
  return [1600, 160, parts];
}

/** Tents among the trees, for the foot of a page. */
function woods(ink, roll) {
  const row = (count, y, low, high) =>
    times(count, (index) => [45 + (index * 1520) / count + roll(0, 30), y, roll(low, high)]).filter(
      ([x]) => Math.abs(x - 800) > 150,
    );
  const door = ink.isNight ? "#ffe9a0" : ink.foreground;
  const parts = [
    the.pines(ink.pine, row(24, 150, 60, 105)),
    ink.isNight ? the.glow(800, 126, 15) : "",
    the.tent(ORANGE, door, 690, 146, 0.85),
    the.tent(ink.isNight ? ink.ripple : ink.lake, door, 880, 146, 0.75),
    the.pines(ink.foreground, row(15, 156, 80, 150)),
    path(ink.foreground, "M0 146Q200 134 400 146T800 142 1200 146 1600 146V170H0z"),
    the.campfire(800, 143, 0.9),
  ];
  return [1600, 170, parts];
}

/** A tile of grass, with daisies or fireflies. */
function lawn(ink, roll) {
  const spot = () => [roll(16, 504), roll(16, 504)];
  const tuft = () => `M${spot().join(" ")}l-4-7m8 7v-10m4 10 4-7`;
  const daisy = (x, y) => disc(CREAM, x, y, 4) + disc(GOLD, x, y, 1.7);
  const speck = ink.isNight ? (x, y) => the.glow(x, y, 1.8) : daisy;
  return [
    520,
    520,
    [line(ink.tuft, 2, times(18, tuft).join("")), ...times(12, () => speck(...spot()))],
  ];
}

/** One swag of bunting, or of lights. */
function bunting(ink) {
  const felts = ["#c63d1e", CREAM, "#12787f", ORANGE, "#1a7556", "#2260bf"];
  const hung = felts.map((felt, index) => {
    const along = (index + 0.5) / felts.length;
    const shape = ink.isNight ? the.glow(0, 6, 4) : path(felt, "M-13 0H13L0 25z");
    return svg`<g transform="translate(${200 * along} ${72 * along * (1 - along)})rotate(${20 - 40 * along})">${shape}</g>`;
  });
  return [200, 48, [...hung, line(ink.isNight ? ink.far : ink.darkPine, 1.5, "M0 0Q100 36 200 0")]];
}

/** A ball in the pond, for a page that is not there or a list with nothing in it. */
function pond(ink) {
  const parts = [
    path(ink.lake, "M14 104Q0 74 70 68T200 66Q310 66 308 98T170 134 14 104"),
    line(ink.pine, 3, "M40 96Q40 60 32 36M52 98V26M62 96Q64 70 74 52M282 92Q282 66 290 50"),
    line(the.WOOD, 8, "M33 40l-4-14M52 30V12M289 52l5-12"),
    path("#fffaec", "M100 100a27 27 0 1 1 48 0q-24 7-48 0"),
    path("#e0cb9d", "M148 100a27 27 0 0 0-6-33q6 26-22 36 16 1 28-3"),
    the.duck(222, 100, 1.25),
    line(ink.ripple, 3, "M88 104q36 14 72 0M104 120q20 4 40 0M196 110h54M176 80h-12"),
  ];
  return [320, 140, parts];
}

const PICTURES = { camp, ridge, woods, lawn, bunting, pond };

function picture(file) {
  const [name, hour] = file.split(/[-.]/);
  const [width, height, parts] = PICTURES[name](INKS[hour], dice(1));
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" stroke-linecap="round"><defs>${the.PINE}${the.DOTS}</defs>${parts}</svg>`;
}

/** An esbuild plug-in, which draws each picture that is asked for. */
export const scenery = {
  name: "scenery",
  setup(build) {
    const namespace = "art";
    build.onResolve({ filter: /^art:/ }, (asked) => ({ path: asked.path.slice(4), namespace }));
    build.onLoad({ filter: /./, namespace }, (asked) => ({
      contents: picture(asked.path),
      loader: "file",
    }));
  },
};
