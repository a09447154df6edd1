import type { ScorersCommand } from "../core/commands";
import type { Closed, Receipt, Refused, Scoresheet } from "../generated/messages";
import { Connection } from "../net/connection";
import { writeAddress } from "../ui/address";
import { onSingleClick } from "../ui/double-taps";
import { byId } from "../ui/elements";
import { entryItem, Feed } from "../ui/feed";
import { page } from "../ui/page";
import { Keypad } from "./keypad";
import * as news from "./news";
import { askOverride } from "./override-form";
import { newTap, type Tap, TapQueue } from "./tap-queue";

/** A ruling that comes within this long is not worth showing as awaited. */
const PATIENCE_MILLISECONDS = 500;

const NOT_LOADED = "Not yet: the game has not loaded.";

type Update = Scoresheet | Receipt | Refused | Closed;

/** The page of a game at a real table. */
export class Scorekeeper {
  private readonly feed = new Feed();
  private readonly keypad = new Keypad(
    (call, picked, words) => this.tap({ type: "call", call, picked }, words),
    () => this.draw(),
  );
  private readonly queue: TapQueue = new TapQueue(`taps.${location.pathname}`, (act) =>
    this.connection.send(act),
  );
  private readonly connection = new Connection<Update>(
    () => `${location.pathname}/socket`,
    (update) => this.hear(update),
    (reason) => this.lose(reason ?? "No connection. Keep scoring."),
  );
  private sheet: Scoresheet | null = null;
  private trouble: string | null = null;
  private waitingSince = -Infinity;
  /** How many rulings to keep on show: all that came from one spell of waiting. */
  private freshRulings = 0;
  /** What came of a tap that gets no ruling of its own, shown above the rulings. */
  private remarks: HTMLElement[] = [];
  /** Why there is no game to score any more. */
  private ending: string | null = null;
  /** The next tap takes the place of the one that was refused. */
  private isMending = false;

  constructor() {
    for (const id of ["disputes", "rules"]) {
      byId(`open-${id}`).onclick = () => byId<HTMLDialogElement>(id).showModal();
    }
    addEventListener(
      "beforeunload",
      (event) => this.queue.taps.length > 0 && event.preventDefault(),
    );
    addEventListener("storage", () => {
      this.queue.reload();
      this.draw();
    });
    addEventListener("resize", () => this.draw());
    byId("refusal").onclose = () => this.draw();
    byId("retry-tap").onclick = () => this.resume(this.queue.taps);
    byId("drop-tap").onclick = () => this.resume(this.queue.taps.slice(1));
    byId("drop-all").onclick = () => this.resume([]);
    byId("mend-tap").onclick = () => this.setMending(true);
    if (page.yours.length === 0) return;
    onSingleClick(byId("undo"), () => this.undo());
    byId("switch-pad").onclick = () => this.switchPad();
    byId("open-override").onclick = () => this.overrule();
  }

  /** It is kept in the address, so that a reload keeps it. */
  private get padNumber(): number {
    return (Number(location.hash.slice(1)) || 0) % (this.sheet?.pads.length ?? 1);
  }

  private switchPad(): void {
    writeAddress(`#${this.padNumber + 1}`);
    this.keypad.clear();
    // A pad that fills the screen has no line of its own for its prompt.
    const pad = this.sheet?.pads[this.padNumber];
    this.remarks = pad?.fold ? [news.remark(pad.prompt)] : [];
    this.draw();
    scrollTo(0, 0);
  }

  private hear(update: Update): void {
    if (update.type === "closed") {
      this.ending = update.text;
      this.remarks = news.tapItems(this.queue.abandon(), "was not counted");
    } else if (update.type === "receipt") {
      this.queue.hear(update);
      if (update.refusal) this.remarks = [];
      else this.freshRulings++;
    } else if (update.type === "scoresheet") {
      if (this.queue.taps.length === 0 && update.number !== this.sheet?.number) {
        // Another phone has scored, perhaps the very thing that was being picked here.
        const hadPicks = this.keypad.clear();
        this.remarks = hadPicks ? [news.remark("The game moved on, so pick again.")] : [];
        this.freshRulings = 0;
      }
      if (!this.sheet) this.remarks = [];
      [this.sheet, this.trouble] = [update, update.warning];
      this.feed.replace(update.entries);
      this.queue.setConnected(true);
    }
    this.draw();
  }

  private lose(reason: string): void {
    this.trouble = reason;
    this.queue.setConnected(false);
    this.draw();
  }

  private tap(command: ScorersCommand, words: string): void {
    const { sheet, queue } = this;
    if (!sheet) {
      this.say(NOT_LOADED);
      return;
    }
    const isFirst = queue.taps.length === 0;
    if (isFirst) [this.waitingSince, this.freshRulings] = [performance.now(), 0];
    const takenBack = isFirst && command.type === "undo" && sheet.entries.at(-1)?.title;
    this.remarks = takenBack ? [news.remark("Undone:", takenBack)] : [];
    if (this.isMending) this.resume([newTap(command, words), ...queue.taps.slice(1)]);
    else queue.add(command, words, sheet.number);
    this.draw();
    scrollTo(0, 0);
    setTimeout(() => this.draw(), PATIENCE_MILLISECONDS + 50);
  }

  private undo(): void {
    if (this.keypad.clear()) return;
    const last = this.queue.taps.at(-1);
    if (this.isMending) this.setMending(false);
    else if (this.queue.takeBackLast()) this.say("Undone:", last?.words);
    else if (!last && this.sheet?.can_undo === false) this.say("There is nothing to undo.");
    else this.tap({ type: "undo" }, "Undo");
  }

  private overrule(): void {
    if (!this.sheet) {
      this.say(NOT_LOADED);
      return;
    }
    byId("override-warning").hidden = this.queue.taps.length === 0 || this.isMending;
    askOverride(this.sheet.override, (answers) => {
      if (Object.keys(answers).length > 0 || this.sheet?.winner) {
        this.tap({ type: "override", answers }, "Overrule the referee");
      } else this.say("You changed nothing, so nothing was overruled.");
    });
  }

  private say(words: string, aside?: string): void {
    this.remarks = [news.remark(words, aside)];
    this.draw();
    scrollTo(0, 0);
  }

  private setMending(isMending: boolean): void {
    this.isMending = isMending;
    this.draw();
  }

  private resume(taps: Tap[]): void {
    this.queue.resume(taps, this.sheet?.number ?? 0);
    this.setMending(false);
  }

  private draw(): void {
    const { sheet, queue } = this;
    if (this.ending) {
      news.showEnding(this.ending, this.remarks);
      return;
    }
    this.isMending &&= queue.refusal !== null;
    const waiting = this.isMending ? [] : queue.taps;
    const isLate =
      this.trouble !== null || performance.now() - this.waitingSince > PATIENCE_MILLISECONDS;
    const awaited = isLate ? waiting : [];
    const isOpen = page.yours.length > 0 && (sheet?.turn !== null || awaited.length > 0);
    const picked = waiting.flatMap(({ act }) => (act.values.picked ?? []) as string[]);
    // The pad comes first, since it settles how much room the words have.
    this.keypad.show(
      (isOpen && sheet?.pads[this.padNumber]) || null,
      waiting.length > 0 ? { picked, isLate } : null,
    );
    news.showStage(sheet, this.isMending ? "Tap what really happened." : this.trouble);
    if (sheet && awaited.length === 0) this.showRuled(sheet);
    else news.showWaiting(awaited, this.remarks);
    news.showRefusal(this.isMending ? null : queue.refusal, queue.taps);
    if (!sheet) return;

    byId("afterwards").hidden = sheet.turn !== null || queue.taps.length > 0;
    // Rematch comes up under the finger that has just scored the win.
    byId("afterwards").inert = this.keypad.isResting;
    Object.assign(byId("match").dataset, { number: sheet.number, waiting: queue.taps.length });
    if (page.yours.length === 0) return;
    byId("switch-pad").textContent =
      sheet.pads[(this.padNumber + 1) % sheet.pads.length]?.title ?? "";
    byId("switch-pad").hidden = sheet.pads.length === 1 || !isOpen;
  }

  private showRuled(sheet: Scoresheet): void {
    const pad = sheet.turn ? sheet.pads[this.padNumber] : null;
    news.showScore(sheet);
    news.showHeadline(pad?.headline ?? sheet.status.headline, pad?.side ?? sheet.winner);
    const rulings = sheet.entries.slice(-Math.max(this.freshRulings, 1)).reverse().map(entryItem);
    news.showLatest([...this.remarks, ...rulings]);
  }
}
