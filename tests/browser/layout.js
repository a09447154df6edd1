/** Every text on the page that cannot be read as it was written, with what is wrong with it. */
export async function layoutFaults() {
  await frame();
  await frame();
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const faults = new Set();
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth + SLACK) faults.add("the page scrolls sideways");
  for (const text of textsOnShow()) {
    // Along a curve, each letter would count as a line.
    const isCurved = text.parentElement.localName === "textPath";
    const fault = outOfBounds(text) ?? (isCurved ? null : (crushed(text) ?? brokenWord(text)));
    if (fault) faults.add(`${nameOf(text.parentElement)} ${fault}: "${text.data.trim()}"`);
  }
  return [...faults];
}

/** In pixels, for rounding. */
const SLACK = 1.5;
/** A line's box is taller than its letters, by up to this share at the top and at the bottom. */
const LEADING = 0.2;
/** A word with more letters may have to break on a phone. */
const LONGEST_ORDINARY_WORD = 16;
const FEWEST_LETTERS_A_LINE = 3;
/** A name may end in an ellipsis if there is room for this many ems of it. */
const SHORTEST_NAME = 3;
/** Any other text is a picture, such as an arrow. */
const WORDY = /[\p{L}\p{N}]/u;
const AXES = [
  { start: "left", end: "right", overflow: "overflowX", scroll: "scrollLeft" },
  { start: "top", end: "bottom", overflow: "overflowY", scroll: "scrollTop" },
];

function frame() {
  return new Promise(requestAnimationFrame);
}

function* textsOnShow() {
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (WORDY.test(text.data) && boxesOf(text).length > 0 && isOnShow(text.parentElement))
      yield text;
  }
}

/** What is for screen readers only is clipped away. */
function isOnShow(element) {
  const around = [...ancestry(element)];
  const drawn = around.find((each) => getComputedStyle(each).display !== "contents");
  return (
    drawn.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    around.every((each) => getComputedStyle(each).clipPath !== "inset(50%)")
  );
}

function* ancestry(element) {
  for (let each = element; each !== document.documentElement; each = each.parentElement) yield each;
}

function boxesOf(text, start = text.data.search(/\S/), end = text.data.trimEnd().length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

function lineCount(boxes) {
  return new Set(boxes.map(({ top }) => Math.round(top))).size;
}

function outOfBounds(text) {
  const boxes = boxesOf(text);
  const letters = {
    left: Math.min(...boxes.map(({ left }) => left)),
    right: Math.max(...boxes.map(({ right }) => right)),
    top: Math.min(...boxes.map(({ top, height }) => top + LEADING * height)),
    bottom: Math.max(...boxes.map(({ bottom, height }) => bottom - LEADING * height)),
  };
  return AXES.map((axis) => faultAlong(axis, text.parentElement, letters)).find(Boolean);
}

/** Goes outward through the boxes that the letters are in, as far as the window. */
function faultAlong(axis, element, letters) {
  const isAcross = axis.start === "left";
  let [start, end] = [letters[axis.start], letters[axis.end]];
  let [isInFlow, isInnermost] = [true, true];
  for (const each of ancestry(element)) {
    const style = getComputedStyle(each);
    if (["inline", "contents"].includes(style.display)) continue;
    const [first, last] = insideBorders(each, axis);
    const isOutside = start < first - SLACK || end > last + SLACK;
    if (["auto", "scroll"].includes(style[axis.overflow])) {
      const isUnreachable = style.direction === "ltr" && start + each[axis.scroll] < first - SLACK;
      if (isUnreachable) return `is cut off by ${nameOf(each)}`;
      // Scrolling brings the letters anywhere in this box, so it is the box that has to fit.
      if (isOutside) [start, end] = [first, Math.min(last, first + end - start)];
    } else if (isOutside && style[axis.overflow] !== "visible") {
      if (!isAcross || !isShortenedName(element, each)) return `is cut off by ${nameOf(each)}`;
      [start, end] = [first, last];
    } else if (isOutside && isInFlow && (isDrawn(style) || (isAcross && isInnermost))) {
      return `overflows ${nameOf(each)}`;
    }
    if (style.position === "fixed") return windowFault(start, end, isAcross);
    isInFlow &&= style.position !== "absolute";
    isInnermost = false;
  }
  if (isAcross) return windowFault(start + scrollX, end + scrollX, isAcross);
  return start + scrollY < -SLACK ? "is above the page" : undefined;
}

function insideBorders(element, { start, end }) {
  const box = element.getBoundingClientRect();
  const border = (side) => Number.parseFloat(getComputedStyle(element)[`border-${side}-width`]);
  return [box[start] + border(start), box[end] - border(end)];
}

function windowFault(start, end, isAcross) {
  const size = isAcross ? document.documentElement.clientWidth : innerHeight;
  return start < -SLACK || end > size + SLACK ? "overflows the window" : undefined;
}

/** Only a user's own text, which is always in a `bdi`, and only if it is all that is shortened. */
function isShortenedName(element, box) {
  const { textOverflow, fontSize } = getComputedStyle(box);
  const hasRoom = box.clientWidth >= SHORTEST_NAME * Number.parseFloat(fontSize);
  return element.closest("bdi") !== null && textOverflow === "ellipsis" && hasRoom;
}

function isDrawn({ backgroundColor, borderTopWidth, borderBottomWidth }) {
  const hasOutline = borderTopWidth !== "0px" || borderBottomWidth !== "0px";
  return hasOutline || backgroundColor !== "rgba(0, 0, 0, 0)";
}

function crushed(text) {
  const lines = lineCount(boxesOf(text));
  const letters = text.data.replaceAll(/\s/g, "").length;
  return lines > 2 && letters < FEWEST_LETTERS_A_LINE * lines ? "is crushed" : undefined;
}

/** An address is no word, and may break anywhere. */
function brokenWord(text) {
  if (lineCount(boxesOf(text)) === 1 || text.parentElement.closest(".address")) return undefined;
  for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
    const isOrdinary = word.length <= LONGEST_ORDINARY_WORD;
    if (isOrdinary && lineCount(boxesOf(text, index, index + word.length)) > 1) {
      return `breaks inside "${word}"`;
    }
  }
  return undefined;
}

/** As a selector, from the nearest element with an id or a class. */
function nameOf(element) {
  const { id, classList, localName, parentElement } = element;
  if (id) return `#${id}`;
  if (classList.length > 0) return `${localName}.${classList[0]}`;
  return localName === "body" ? localName : `${nameOf(parentElement)} > ${localName}`;
}
