// The things that the scenery is made of. Each is SVG text, and stands on the point it is given.

export const CREAM = "#fff4d8";
export const GOLD = "#fab62e";
export const ORANGE = "#f08024";
export const WOOD = "#8a4d24";

/** For template strings: joins lists, and rounds numbers so that the files stay small. */
export function svg(texts, ...values) {
  const written = (value) => (typeof value === "number" ? +value.toFixed(2) : value);
  return String.raw(texts, ...values.map((each) => [each].flat().map(written).join("")));
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Gives whole numbers between two bounds: the same ones at every build. */
export function dice(seed) {
  let state = seed * 7919;
  return (low, high) => {
    state = (state * 16807) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

export function path(fill, outline) {
  return `<path fill="${fill}" d="${outline}"/>`;
}

export function line(ink, width, course) {
  return `<path stroke="${ink}" stroke-width="${width}" d="${course}"/>`;
}

export function disc(fill, x, y, radius, opacity = 1) {
  return svg`<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}" opacity="${opacity}"/>`;
}

export function placed(x, y, scale, ...parts) {
  return svg`<g transform="translate(${x} ${y})scale(${scale})">${parts}</g>`;
}

const BOUGHS = "Q7-84 15-74L9-73Q15-59 24-50L15-49Q22-34 32-25L21-24Q27-15 37-8Q20-3 3-6V4H0z";

/** Half of a tree is drawn, then mirrored and shaded. */
export const PINE = `<path id="h" d="M0-100${BOUGHS}"/>
<g id="p"><use href="#h" x="-.3"/><use href="#h" transform="scale(-1 1)"/><use href="#h" fill="#001a1c" opacity=".2"/></g>`;

/** Each tree is its x, its y and its height. */
export function pines(fill, trees) {
  const each = ([x, y, height]) =>
    svg`<use href="#p" transform="translate(${x} ${y})scale(${height / 100})"/>`;
  return svg`<g fill="${fill}">${trees.map(each)}</g>`;
}

/** A far forest: one saw-toothed shape, from `y` down to `foot`. */
export function forest(fill, width, y, foot, tallest, roll) {
  const teeth = times(width / 20, () => {
    const height = roll(tallest / 2, tallest);
    return `l10-${height} 10 ${height}`;
  });
  return path(fill, svg`M0 ${foot}V${y}${teeth}V${foot}z`);
}

/** Its right flank is in shadow, which is printed as dots. */
export function mountain(fill, snow, x, y, height) {
  const flank = "M0-100-9-72 6-52-8-26 4 0H150L70-48 52-54z";
  return placed(
    x,
    y,
    height / 100,
    path(fill, "M-150 0-62-58-46-62 0-100 52-54 70-48 150 0z"),
    snow ? path(snow, "M0-100 29-74 15-78 8-68-2-77-14-69-17-76-33-73z") : "",
    `<path fill="#00303c" opacity=".12" d="${flank}"/>`,
    path("url(#dots)", flank),
  );
}

export const DOTS = `<pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">${disc("#00303c", 2, 2, 0.8, 0.16)}</pattern>`;

export function cloud(x, y, scale) {
  const outline = "M-70 0a16 16 0 0 1 18-22 24 24 0 0 1 42-14 20 20 0 0 1 36 10 17 17 0 0 1 26 12";
  return placed(x, y, scale, path(CREAM, `${outline} 8 8 0 0 1 14 14z`));
}

export function star(x, y, scale) {
  return placed(x, y, scale, path(CREAM, "M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6"));
}

export function glow(x, y, radius) {
  const halo = (share) => disc(GOLD, x, y, share * radius, 0.13);
  return halo(4) + halo(2.3) + disc("#ffe9a0", x, y, radius);
}

export function tent(canvas, door, x, y, scale) {
  return placed(
    x,
    y,
    scale,
    path(canvas, "M-40 0 0-56H46L86 0z"),
    '<path fill="#000" opacity=".2" d="M0-56H46L86 0H40z"/>',
    path(door, "M0-42Q-4-14-18 0H18Q4-14 0-42"),
    line(WOOD, 3, "M-5-64 0-56 5-64"),
  );
}

export function campfire(x, y, scale) {
  return placed(
    x,
    y,
    scale,
    line(WOOD, 6, "M-16 0 16-7M16 0-16-7"),
    path(ORANGE, "M1-44C3-32 14-30 14-18A14 13 0 0 1-14-18Q-14-24-9-31L-6-26Q-6-37 1-44"),
    path(GOLD, "M0-29Q7-20 7-14A7 7 0 0 1-7-14Q-7-20 0-29"),
  );
}

export function canoe(x, y, scale) {
  return placed(
    x,
    y,
    scale,
    line("#2260bf", 11, "M-16-8v-12"),
    line(GOLD, 11, "M18-8v-12"),
    disc("#a8683c", -16, -33, 6),
    disc("#f2c49a", 18, -33, 6),
    path("#c63d1e", "M-52-20Q-40-10 0-10T52-20Q54 2 36 2H-36Q-54 2-52-20"),
    line(CREAM, 2.5, "M-6-26-24 8M28-26 10 8"),
  );
}

export function duck(x, y, scale) {
  return placed(
    x,
    y,
    scale,
    path(WOOD, "M-20-18Q0-26 16-16L32-24Q32 2 10 2H-10Q-26 0-20-18"),
    path(CREAM, "M-4-14Q10-17 20-13 14-3 4-4T-4-14"),
    line(CREAM, 11, "M-14-20v-4"),
    path(GOLD, "M-22-36-37-31Q-34-26-21-28z"),
    disc("#123d34", -14, -33, 11),
    disc(CREAM, -18, -35, 3.4),
    disc("#000", -19, -35, 1.7),
  );
}
