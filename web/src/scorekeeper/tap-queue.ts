import { asIntent, type ScorersCommand } from "../core/commands";
import { keep, kept, type Shelf } from "../core/storage";
import type { Act, Receipt, Refused } from "../generated/messages";
import { newRequestId } from "../net/connection";

const RESEND_MILLISECONDS = 5000;

export interface Tap {
  act: Act;
  words: string;
  /** Once it may have arrived, only the server can take it back. */
  wasSent: boolean;
}

/**
 * The taps that have had no ruling yet. They outlive a reload, and go one at a time, in order.
 * Each answers the state that the one before it leads to, so none can land on another phone's.
 */
export class TapQueue {
  taps: Tap[] = [];
  private refused: Receipt | null = null;
  private isConnected = false;
  private onItsWay: string | null = null;
  private resendTimer = 0;

  constructor(
    private readonly shelf: Shelf,
    private readonly send: (act: Act) => void,
  ) {
    this.reload();
  }

  /** Another tab on this game shares the taps, and may have changed them. */
  reload(): void {
    this.taps = kept<Tap[]>(this.shelf) ?? [];
    this.carryOn();
  }

  /** Of the first tap. Nothing more is sent until the scorer has dealt with it. */
  get refusal(): Refused | null {
    return this.refused?.request === this.taps[0]?.act.request
      ? (this.refused?.refusal ?? null)
      : null;
  }

  add(command: ScorersCommand, words: string, presentNumber: number): void {
    const last = this.taps.at(-1);
    this.change([...this.taps, newTap(command, words, last ? last.act.number + 1 : presentNumber)]);
  }

  /** False if the last tap is out of this phone's hands. */
  takeBackLast(): boolean {
    const last = this.taps.at(-1);
    if (!last || last.wasSent || last.act.type === "undo") return false;
    this.change(this.taps.slice(0, -1));
    return true;
  }

  setConnected(isConnected: boolean): void {
    this.isConnected = isConnected;
    if (!isConnected) this.onItsWay = null;
    this.carryOn();
  }

  hear(receipt: Receipt): void {
    if (receipt.request !== this.taps[0]?.act.request) return;
    [this.refused, this.onItsWay] = [receipt, null];
    if (!receipt.refusal) this.change(this.taps.slice(1));
  }

  /** After a refusal: these taps take the queue's place, on the game as it now stands. */
  resume(taps: Tap[], presentNumber: number): void {
    this.refused = null;
    this.change(
      taps.map((tap, index) => ({ ...tap, act: { ...tap.act, number: presentNumber + index } })),
    );
  }

  /** Returns the taps, which will never be sent. */
  abandon(): Tap[] {
    const { taps } = this;
    this.change([]);
    return taps;
  }

  private change(taps: Tap[]): void {
    this.taps = taps;
    keep(this.shelf, taps);
    this.carryOn();
  }

  private carryOn(): void {
    const [first] = this.taps;
    if (!first || !this.isConnected || this.refusal || this.onItsWay === first.act.request) return;
    [first.wasSent, this.onItsWay] = [true, first.act.request];
    keep(this.shelf, this.taps);
    this.send(first.act);
    clearTimeout(this.resendTimer);
    this.resendTimer = setTimeout(() => {
      this.onItsWay = null;
      this.carryOn();
    }, RESEND_MILLISECONDS);
  }
}

export function newTap(command: ScorersCommand, words: string, number = 0): Tap {
  return { act: { ...asIntent(command), number, request: newRequestId() }, words, wasSent: false };
}
