import type { Gone, Receipt, Refused, Scoresheet } from "../generated/messages";
import { Connection } from "../shell/connection";
import { byId, create, has, onSingleClick } from "../shell/elements";
import { entryItem, Feed } from "../shell/feed";
import { chip } from "../shell/panel";
import { yours } from "../shell/seat";
import { type Intent, SIDES } from "../shell/types";
import { Keypad } from "./keypad";
import { askOverride } from "./override-form";
import { TapQueue } from "./tap-queue";

/** A ruling that comes within this long is not worth showing as awaited. */
const PATIENCE_MILLISECONDS = 500;
const LONG_HEADLINE = 32;

type Update = Scoresheet | Receipt | Refused | Gone;

/** The page of a game at a real table. */
export class Scorekeeper {
  private readonly feed = new Feed();
  private readonly keypad = new Keypad((call, picked, words) =>
    this.tap({ type: "call", values: { call, picked } }, words),
  );
  private readonly queue = new TapQueue((act) => this.connection.send(act));
  private readonly connection = new Connection<Update>(
    () => `${location.pathname}/socket`,
    (update) => this.hear(update),
    (reason) => this.lose(reason ?? "No connection. Keep scoring: taps wait on this phone."),
  );
  private sheet: Scoresheet | null = null;
  private trouble: string | null = null;
  private waitingSince = -Infinity;
  /** How many rulings to keep on show: all that came from one spell of waiting. */
  private freshRulings = 0;

  constructor() {
    byId("open-disputes").onclick = () => byId<HTMLDialogElement>("disputes").showModal();
    addEventListener(
      "beforeunload",
      (event) => this.queue.taps.length > 0 && event.preventDefault(),
    );
    byId("refusal").onclose = () => this.showRefusal();
    for (const [id, dropped] of [
      ["retry-tap", 0],
      ["drop-tap", 1],
      ["drop-all", Infinity],
    ] as const) {
      byId(id).onclick = () => this.resume(dropped);
    }
    if (!has("undo")) return;
    onSingleClick(byId("undo"), () => this.undo());
    byId("switch-pad").onclick = () => this.switchPad();
    byId("open-override").onclick = () =>
      askOverride(this.sheet?.override ?? [], (answers) =>
        this.tap({ type: "override", values: { answers } }, "Overrule the referee"),
      );
  }

  /** It is kept in the address, so that a reload keeps it. */
  private get padNumber(): number {
    return (Number(location.hash.slice(1)) || 0) % (this.sheet?.pads.length ?? 1);
  }

  private switchPad(): void {
    history.replaceState(null, "", `#${this.padNumber + 1}`);
    this.keypad.clear();
    this.draw();
  }

  private hear(update: Update): void {
    if (update.type === "gone") {
      this.trouble = update.text;
    } else if (update.type === "receipt") {
      this.queue.hear(update);
      if (!update.refusal) this.freshRulings++;
    } else if (update.type === "scoresheet") {
      if (this.queue.taps.length === 0 && update.number !== this.sheet?.number) {
        // Another phone has scored, perhaps the very thing that was being picked here.
        this.keypad.clear();
        this.freshRulings = 0;
      }
      [this.sheet, this.trouble] = [update, null];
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

  private tap(intent: Intent, words: string): void {
    if (!this.sheet) return;
    if (this.queue.taps.length === 0)
      [this.waitingSince, this.freshRulings] = [performance.now(), 0];
    this.queue.add(intent, words, this.sheet.number);
    this.draw();
    setTimeout(() => this.draw(), PATIENCE_MILLISECONDS + 50);
  }

  private undo(): void {
    if (this.keypad.clear() || this.queue.takeBackLast()) this.draw();
    else if (this.canUndo) this.tap({ type: "undo", values: {} }, "Undo");
  }

  private get canUndo(): boolean {
    return Boolean(this.sheet?.can_undo) || this.queue.taps.length > 0;
  }

  private resume(dropped: number): void {
    this.queue.resume(dropped, this.sheet?.number ?? 0);
    this.draw();
  }

  private draw(): void {
    const { sheet, queue } = this;
    byId("stage").textContent =
      this.trouble ?? sheet?.status.stage ?? sheet?.status.score_label ?? "";
    byId("stage").dataset.kind = this.trouble ? "trouble" : sheet?.status.stage ? "stage" : "";
    if (!sheet) return;
    const isLate =
      this.trouble !== null || performance.now() - this.waitingSince > PATIENCE_MILLISECONDS;
    const isWaiting = queue.taps.length > 0;
    const pad = sheet.pads[this.padNumber] ?? null;
    if (isWaiting && isLate) this.showWaiting();
    else this.showRuled(sheet, (sheet.turn && pad?.headline) || sheet.status.headline);

    const unruled = queue.taps.flatMap(({ act }) => (act.values.picked ?? []) as string[]);
    const isOpen = yours.length > 0 && (sheet.turn !== null || (isWaiting && isLate));
    this.keypad.show(isOpen ? pad : null, isWaiting ? unruled : null);
    byId("afterwards").hidden = sheet.turn !== null || isWaiting;
    Object.assign(byId("match").dataset, { number: sheet.number, waiting: queue.taps.length });
    this.showRefusal();
    if (!has("undo")) return;
    const otherPad = sheet.pads[(this.padNumber + 1) % sheet.pads.length];
    byId("switch-pad").textContent = otherPad?.title ?? "";
    byId("switch-pad").hidden = otherPad === pad || !isOpen;
  }

  private showRuled({ names, status, turn, winner, entries }: Scoresheet, headline: string): void {
    showHeadline(headline, turn ?? winner ?? "");
    for (const side of SIDES) {
      byId(`score-${side}`).textContent = String(status.score[side]);
      byId(`score-player-${side}`).querySelector("bdi")?.replaceChildren(names[side]);
    }
    showLatest(entries.slice(-Math.max(this.freshRulings, 1)).reverse().map(entryItem));
  }

  private showWaiting(): void {
    const { taps } = this.queue;
    showHeadline(taps.length > 1 ? `${taps.length} taps are waiting` : "1 tap is waiting", "");
    const items = taps.map(({ words }) =>
      create("li", { className: "waiting" }, words, create("small", {}, " waiting for its ruling")),
    );
    showLatest(items.reverse());
  }

  private showRefusal(): void {
    const dialog = byId<HTMLDialogElement>("refusal");
    const [{ refusal }, [refused, ...later]] = [this.queue, this.queue.taps];
    if (!refusal) dialog.close();
    if (!refusal || !refused) return;
    const waiting = later.map(({ words }) => words).join("; ");
    byId("refusal-tap").textContent = refused.words;
    byId("refusal-why").replaceChildren(refusal.text, " ", refusal.rule ? chip(refusal.rule) : "");
    byId("refusal-later").textContent = waiting && `Still waiting behind it: ${waiting}`;
    byId("drop-all").hidden = later.length === 0;
    if (!dialog.open) dialog.showModal();
  }
}

function showHeadline(text: string, side: string): void {
  if (byId("headline").textContent !== text) byId("headline").textContent = text;
  byId("headline").classList.toggle("long", text.length > LONG_HEADLINE);
  byId("headline-band").dataset.side = side;
}

/** Only if it differs, since a screen reader speaks it. */
function showLatest(items: HTMLElement[]): void {
  const fresh = create("ol", {}, ...items);
  if (fresh.innerHTML !== byId("latest").innerHTML) byId("latest").replaceChildren(...items);
}
