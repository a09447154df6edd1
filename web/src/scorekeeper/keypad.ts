import type { Key, Pad } from "../generated/messages";
import { DOUBLE_TAP } from "../ui/double-taps";
import { byId, create } from "../ui/elements";
import { writeToFit } from "./fitting";

/** The id of the button that swaps a pad's pieces for its rare keys. */
const FOLD = "fold";

type Face = Pick<Key, "id" | "face"> & Partial<Key>;

interface Picked {
  key: Key;
  tag?: Key;
}

/** What the taps that have had no ruling yet have picked. */
export interface Unruled {
  picked: string[];
  /** They have waited so long that the scorer is going on without their rulings. */
  isLate: boolean;
}

/** Draws a game's buttons, and gathers what is picked until a call sends it. It knows no rules. */
export class Keypad {
  private readonly root = byId("pad");
  private pad: Pad | null = null;
  private layout = "";
  private picks: Picked[] = [];
  private tag: Key | undefined;
  private unruled: Unruled | null = null;
  private isUnfolded = false;
  /** Why the last tap did nothing. */
  private complaint: string | null = null;
  /** Right after a call: the keys that the second half of a double tap would land on. */
  private resting: string[] = [];
  private restTimer = 0;

  constructor(
    private readonly onCall: (call: string, picked: string[], words: string) => void,
    private readonly onRested: () => void,
  ) {}

  get isResting(): boolean {
    return this.resting.length > 0;
  }

  show(pad: Pad | null, unruled: Unruled | null): void {
    [this.pad, this.unruled] = [pad, unruled];
    this.draw();
  }

  /** False if nothing was picked. */
  clear(): boolean {
    const hadAny = this.picks.length > 0 || this.tag !== undefined;
    [this.picks, this.tag, this.isUnfolded, this.complaint] = [[], undefined, false, null];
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
    this.root.dataset.fold = pad.fold ? (this.isUnfolded ? "open" : "shut") : "";

    for (const key of piecesOf(pad)) this.drawPiece(key);
    for (const key of pad.flags) this.wired(key, () => this.toggle(key), this.isPicked(key));
    for (const key of pad.tags) this.wired(key, () => this.arm(key), this.tag?.id === key.id);
    for (const key of [...pad.calls, ...pad.rare_calls]) {
      const isDone = key === pad.calls[0] && this.picks.length > 0;
      this.wired({ ...key, face: (isDone && pad.done) || key.face }, () => this.call(key, pad));
    }
    if (pad.fold) {
      const face = this.isUnfolded ? "Back" : pad.fold;
      this.wired({ id: FOLD, face }, () => this.unfold()).ariaExpanded = String(this.isUnfolded);
    }
    const said = this.complaint ?? (this.tag ? whatTagNeeds(this.tag) : this.words());
    byId("prompt").classList.toggle("idle", !said);
    writeToFit(byId("prompt"), said || pad.prompt);
  }

  private drawPiece(key: Key): void {
    const { unruled } = this;
    const isPicked = this.isPicked(key);
    const button = this.wired(key, () => this.toggle(key, this.tag), isPicked);
    // Voice control goes by what is written on a button.
    const isSaid = ` ${key.words} `.includes(` ${key.face} `);
    button.ariaLabel = isSaid ? key.words : `${key.words}, ${key.face}`;
    button.dataset.zone = key.zone ?? "";
    button.dataset.tag = this.picks.find((pick) => pick.key.id === key.id)?.tag?.face ?? "";
    // With no ruling yet, this phone cannot know what has come back, or come in.
    const picksAwaited = unruled?.isLate ? unruled.picked.length : -1;
    button.hidden = !isPicked && key.spare_until !== null && picksAwaited < key.spare_until;
    button.disabled = !isPicked && key.is_spent && !unruled;
    button.classList.toggle("doubtful", key.is_spent || Boolean(unruled?.picked.includes(key.id)));
  }

  private wired(key: Face, onTap: () => void, isPressed?: boolean): HTMLButtonElement {
    const button = faced(key);
    const isResting = this.resting.includes(key.id);
    button.ariaDisabled = String(isResting);
    if (isPressed !== undefined) button.ariaPressed = String(isPressed);
    button.onclick = () => {
      this.complaint = isResting ? "That was a double tap, so it counts once." : null;
      if (!isResting) {
        this.resting = [];
        onTap();
      }
      this.draw();
    };
    return button;
  }

  private isPicked(key: Key): boolean {
    return this.picks.some((pick) => pick.key.id === key.id);
  }

  private arm(tag: Key): void {
    this.tag = this.tag?.id === tag.id ? undefined : tag;
    if (this.tag) this.isUnfolded = false;
  }

  private unfold(): void {
    this.isUnfolded = !this.isUnfolded;
  }

  /** With a tag, a piece that is picked already keeps its place in the order. */
  private toggle(key: Key, tag?: Key): void {
    const known = this.picks.find((pick) => pick.key.id === key.id);
    if (!known) this.picks.push({ key, tag });
    else if (tag) known.tag = tag;
    else this.picks = this.picks.filter((pick) => pick !== known);
    if (tag) this.tag = undefined;
  }

  private call(key: Key, pad: Pad): void {
    if (this.tag) {
      this.complaint = `Not counted yet. First tap the one that was ${this.tag.words}.`;
      return;
    }
    const picked = this.picks.map((pick) => (pick.tag ? `${pick.tag.id}:` : "") + pick.key.id);
    const words = picked.length > 0 ? `${key.words}: ${this.words()}` : key.face;
    // Under the same finger, Done turns into Miss, and a folded call gives way to the pieces.
    this.rest([key, ...(this.isUnfolded ? piecesOf(pad) : [])]);
    this.clear();
    this.onCall(key.id, picked, words);
  }

  private rest(keys: Key[]): void {
    this.resting = keys.map(({ id }) => id);
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      this.resting = [];
      this.onRested();
    }, DOUBLE_TAP.keypad.milliseconds);
  }

  private words(): string {
    return this.picks
      .map(({ key, tag }) => (tag ? `${key.words} ${tag.words}` : key.words))
      .join(", ");
  }
}

function piecesOf(pad: Pad): Key[] {
  return pad.pieces.flatMap(({ keys }) => keys);
}

function whatTagNeeds(tag: Key): string {
  return `Now tap the one that was ${tag.words}.`;
}

/** A pad's rows, with nothing written on the buttons yet. */
function emptyButtons({ pieces, calls, flags, tags, rare_calls, fold }: Pad): HTMLElement[] {
  const groups = pieces.map(({ title, columns, keys }) => {
    const grid = row("pieces", keys);
    grid.style.setProperty("--columns", String(columns));
    return create("fieldset", {}, create("legend", {}, title), grid);
  });
  return [
    ...groups,
    create("p", { className: "prompt", id: "prompt", ariaLive: "polite" }),
    row("calls", fold ? [...calls, { id: FOLD }] : calls),
    row("rarities", [...flags, ...tags, ...rare_calls]),
  ];
}

function row(className: string, keys: { id: string }[]): HTMLElement {
  const buttons = keys.map(({ id }) => create("button", { type: "button", id: `key-${id}` }));
  return create("div", { className }, ...buttons);
}

/** A key's button, with its face written on it. The styles size the letters by their number. */
function faced({ id, face, side }: Face): HTMLButtonElement {
  const button = byId<HTMLButtonElement>(`key-${id}`);
  const longestWord = Math.max(...face.split(" ").map((word) => word.length));
  if (button.textContent !== face) button.textContent = face;
  button.style.setProperty("--letters", String(longestWord));
  button.style.setProperty("--length", String(face.length));
  if (side) button.dataset.side = side;
  else delete button.dataset.side;
  return button;
}
