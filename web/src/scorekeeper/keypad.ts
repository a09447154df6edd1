import type { Key, Pad } from "../generated/messages";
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
  private layout = "";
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

  /** Buttons are changed in place, since a tap is lost if its button goes while it is pressed. */
  private draw(): void {
    const { pad } = this;
    this.root.hidden = !pad;
    if (!pad) return;
    const layout = JSON.stringify(pad, ["pieces", "keys", "title", "calls", "rare_calls", "id"]);
    if (layout !== this.layout) this.root.replaceChildren(...emptyButtons(pad));
    this.layout = layout;

    byId("prompt").textContent = this.tag
      ? `Now tap the one that was ${this.tag.words}.`
      : this.words() || pad.prompt;
    for (const key of pad.pieces.flatMap(({ keys }) => keys)) this.drawPiece(key);
    for (const key of pad.flags) wired(key, () => this.toggle(key), this.isPicked(key));
    for (const key of pad.tags) wired(key, () => this.arm(key), this.tag?.id === key.id);
    for (const key of [...pad.calls, ...pad.rare_calls]) {
      const isDone = key === pad.calls[0] && this.picks.length > 0;
      wired({ ...key, face: (isDone && pad.done) || key.face }, () => this.call(key));
    }
  }

  private drawPiece(key: Key): void {
    const button = wired(key, () => this.toggle(key, this.tag), this.isPicked(key));
    // Voice control goes by what is written on a button.
    button.ariaLabel = key.words.includes(key.face) ? key.words : `${key.words}, ${key.face}`;
    button.dataset.zone = key.zone ?? "";
    button.dataset.tag = this.picks.find((pick) => pick.key.id === key.id)?.tag?.face ?? "";
    // With no ruling yet, this phone cannot know what has come back.
    button.disabled = key.is_spent && !this.unruled;
    button.classList.toggle("doubtful", key.is_spent || Boolean(this.unruled?.includes(key.id)));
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

function emptyButtons({ pieces, calls, flags, tags, rare_calls }: Pad): HTMLElement[] {
  const groups = pieces.map(({ title, columns, keys }) => {
    const grid = row(keys.length > 3 * columns ? "pieces many" : "pieces", keys);
    grid.style.setProperty("--columns", String(columns));
    return create("fieldset", {}, create("legend", {}, title), grid);
  });
  const prompt = create("p", { className: "prompt", id: "prompt" });
  return [
    ...groups,
    prompt,
    row("calls", calls),
    row("rarities", [...flags, ...tags, ...rare_calls]),
  ];
}

function row(className: string, keys: Key[]): HTMLElement {
  const buttons = keys.map(({ id }) => create("button", { type: "button", id: `key-${id}` }));
  return create("div", { className }, ...buttons);
}

function wired({ id, face, side }: Key, onTap: () => void, isPressed?: boolean): HTMLButtonElement {
  const button = byId<HTMLButtonElement>(`key-${id}`);
  if (button.textContent !== face) button.textContent = face;
  button.onclick = onTap;
  button.style.setProperty(
    "--letters",
    String(Math.max(...face.split(" ").map((word) => word.length))),
  );
  button.style.setProperty("--length", String(face.length));
  if (side) button.dataset.side = side;
  else delete button.dataset.side;
  if (isPressed !== undefined) button.ariaPressed = String(isPressed);
  return button;
}
