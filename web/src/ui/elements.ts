/** An element that the page's template is known to have. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Strings among the children become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** For the parts that only some kinds of match have. */
export function has(id: string): boolean {
  return document.getElementById(id) !== null;
}

const DOUBLE_TAP_MILLISECONDS = 400;
const lastTaps = new WeakMap<HTMLElement, number>();

/** For a button that must not act twice on a double tap. A key has no `detail`, and always acts. */
export function onSingleClick(button: HTMLElement, handle: () => void): void {
  button.onclick = ({ detail, timeStamp }) => {
    const gap = timeStamp - (lastTaps.get(button) ?? -Infinity);
    lastTaps.set(button, timeStamp);
    if (detail === 0 || (detail === 1 && gap > DOUBLE_TAP_MILLISECONDS)) handle();
  };
}

/** A card that closes at a tap may uncover a rule's tag, which would lead out of the game. */
export function keepDoubleTapsOffTags(): void {
  let pressedAt = -Infinity;
  addEventListener("click", (event) => {
    const target = event.target as Element;
    if (event.detail === 0) return;
    if (target.closest(".advice, .asking, dialog form")) pressedAt = event.timeStamp;
    else if (target.closest(".chip") && event.timeStamp - pressedAt < DOUBLE_TAP_MILLISECONDS) {
      event.preventDefault();
    }
  });
}
