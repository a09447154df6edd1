import type { Act, Receipt, Refused } from "../generated/messages";
import { newRequestId } from "../shell/connection";
import { keep, kept } from "../shell/memory";
import type { Intent } from "../shell/types";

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
  private readonly shelf = `taps.${location.pathname}` as const;
  taps = kept<Tap[]>(this.shelf) ?? [];
  /** Of the first tap. Nothing more is sent until the scorer has dealt with it. */
  refusal: Refused | null = null;
  private isConnected = false;
  private isOnItsWay = false;

  constructor(private readonly send: (act: Act) => void) {}

  add({ type, values }: Intent, words: string, presentNumber: number): void {
    const last = this.taps.at(-1);
    const number = last ? last.act.number + 1 : presentNumber;
    this.taps.push({
      act: { type, values, number, request: newRequestId() },
      words,
      wasSent: false,
    });
    this.carryOn();
  }

  /** False if the last tap is out of this phone's hands. */
  takeBackLast(): boolean {
    const last = this.taps.at(-1);
    if (!last || last.wasSent || last.act.type === "undo") return false;
    this.taps.pop();
    this.carryOn();
    return true;
  }

  setConnected(isConnected: boolean): void {
    this.isConnected = isConnected;
    this.isOnItsWay &&= isConnected;
    this.carryOn();
  }

  hear({ request, refusal }: Receipt): void {
    if (request !== this.taps[0]?.act.request) return;
    [this.refusal, this.isOnItsWay] = [refusal, false];
    if (!refusal) this.taps.shift();
    this.carryOn();
  }

  /** After a refusal: drops this many taps, and tries the rest on the game as it now stands. */
  resume(dropped: number, presentNumber: number): void {
    this.taps = this.taps.slice(dropped);
    this.taps.forEach((tap, index) => {
      tap.act.number = presentNumber + index;
    });
    this.refusal = null;
    this.carryOn();
  }

  private carryOn(): void {
    const [first] = this.taps;
    const isDue = first && this.isConnected && !this.isOnItsWay && !this.refusal;
    if (isDue) first.wasSent = this.isOnItsWay = true;
    keep(this.shelf, first ? this.taps : null);
    if (isDue) this.send(first.act);
  }
}
