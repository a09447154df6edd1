import type { Key, Pad, Pieces } from "../generated/messages";
import { byId, create } from "../shell/elements";
import { recall } from "../shell/memory";

const DOUBLE_TAP_MILLISECONDS = 500;

interface Pick {
  key: Key;
  tag?: Key;
}

/** Draws a game's buttons, and gathers what is picked until a call sends it. It knows no rules. */
export class Keypad {
  private readonly root = byId("pad");
  private pad: Pad | null = null;
  private picks: Pick[] = [];
  private tag: Key | undefined;
  /** What taps that are waiting have picked, or null if none is waiting. */
  private unruled: string[] | null = null;
  private calledAt = -Infinity;

  constructor(private readonly onCall: (call: string, picked: string[], words: string) => void) {}

  show(pad: Pad | null, unruled: string[] | null): void {
    [this.pad, this.unruled] = [pad, unruled];
    this.draw();
  }

  /** False if nothing was picked. */
  clear(): boolean {
    const hadAny = this.picks.length > 0 || this.tag !== undefined;
    [this.picks, this.tag] = [[], undefined];
    this.draw();
    return hadAny;
  }

  private draw(): void {
    const { pad, root } = this;
    root.hidden = !pad;
    if (!pad) return;
    const focused = document.activeElement?.id;
    const prompt = this.tag ? `Now tap which: ${this.tag.words}.` : this.words() || pad.prompt;
    const [first, ...others] = pad.calls;
    const isDone = first && pad.done && this.picks.length > 0;
    const calls = isDone ? [{ ...first, face: pad.done ?? "" }, ...others] : pad.calls;
    root.replaceChildren(
      ...pad.pieces.map((pieces) => this.piecesRow(pieces)),
      create("p", { className: "prompt" }, prompt),
      row(
        "calls",
        calls.map((key) => this.button(key, () => this.call(key))),
      ),
      row("rarities", [
        ...pad.flags.map((key) => this.button(key, () => this.toggle(key), this.isPicked(key))),
        ...pad.tags.map((key) => this.button(key, () => this.arm(key), this.tag?.id === key.id)),
        ...pad.rare_calls.map((key) => this.button(key, () => this.call(key))),
      ]),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private piecesRow({ title, columns, keys }: Pieces): HTMLElement {
    const buttons = keys.map((key) => {
      const button = this.button(key, () => this.toggle(key, this.tag), this.isPicked(key));
      button.ariaLabel = key.words;
      button.dataset.tag = this.picks.find((pick) => pick.key.id === key.id)?.tag?.id;
      // With no ruling yet, this phone cannot know what has come back.
      button.disabled = key.is_spent && !this.unruled;
      button.classList.toggle("doubtful", key.is_spent || Boolean(this.unruled?.includes(key.id)));
      return button;
    });
    const grid = row(keys.length > 3 * columns ? "pieces many" : "pieces", buttons);
    grid.style.setProperty("--columns", String(columns));
    return create("fieldset", {}, create("legend", {}, title), grid);
  }

  private button(key: Key, onTap: () => void, isPressed?: boolean): HTMLButtonElement {
    const button = create(
      "button",
      { type: "button", id: `key-${key.id}`, onclick: onTap },
      key.face,
    );
    if (key.side) button.dataset.side = key.side;
    if (isPressed !== undefined) button.ariaPressed = String(isPressed);
    return button;
  }

  private isPicked(key: Key): boolean {
    return this.picks.some((pick) => pick.key.id === key.id);
  }

  private arm(tag: Key): void {
    this.tag = this.tag?.id === tag.id ? undefined : tag;
    this.draw();
  }

  /** With a tag, a piece that is picked already keeps its place in the order. */
  private toggle(key: Key, tag?: Key): void {
    const known = this.picks.find((pick) => pick.key.id === key.id);
    if (!known) this.picks.push({ key, tag });
    else if (tag) known.tag = tag;
    else this.picks = this.picks.filter((pick) => pick !== known);
    if (tag) this.tag = undefined;
    this.draw();
  }

  private call(key: Key): void {
    // Done turns into Miss under the same finger.
    const isEcho =
      this.picks.length === 0 && performance.now() - this.calledAt < DOUBLE_TAP_MILLISECONDS;
    if (this.tag || (isEcho && !recall("skip-animation"))) return;
    const picked = this.picks.map((pick) => (pick.tag ? `${pick.tag.id}:` : "") + pick.key.id);
    const words = picked.length > 0 ? `${key.words}: ${this.words()}` : key.face;
    this.calledAt = performance.now();
    this.clear();
    this.onCall(key.id, picked, words);
  }

  private words(): string {
    return this.picks
      .map(({ key, tag }) => (tag ? `${key.words} ${tag.words}` : key.words))
      .join(", ");
  }
}

function row(className: string, buttons: HTMLElement[]): HTMLElement {
  return create("div", { className }, ...buttons);
}
