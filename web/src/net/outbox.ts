import { keep, kept } from "../core/storage";
import type { Intent, Update } from "../core/types";
import type { Act, Receipt, Refused, Aim as SharedAim } from "../generated/messages";
import { Connection, newRequestId } from "./connection";

const AIM_MILLISECONDS = 100;

export interface Listener {
  hear(update: Update): void;
  /** The last word on an act. With no refusal, it was done. */
  hearAnswer(act: Act, refusal: Refused | null): void;
  /** It gets the server's reason, if there was one. */
  loseTouch(reason: string | null): void;
}

/** Gets a screen's acts to the server. Each is sent on every connection until it has a receipt. */
export class Messenger {
  /** Of the newest state that has been heard of, which may not be on show yet. */
  latestNumber = 0;
  private readonly connection: Connection<Update | Receipt>;
  private acts: Act[];
  private hasHeard = false;
  private waitingAim: SharedAim | null = null;

  constructor(
    private readonly path: () => string,
    private readonly listener: Listener,
  ) {
    this.acts = kept(`giving-up.${path()}`) ?? [];
    this.connection = new Connection<Update | Receipt>(
      path,
      (update) => this.receive(update),
      (reason) => {
        this.hasHeard = false;
        listener.loseTouch(reason);
      },
    );
  }

  get isInTouch(): boolean {
    return this.hasHeard;
  }

  get unanswered(): readonly Act[] {
    return this.acts;
  }

  /** In answer to the state with this number. A repeat of the last act, while it waits, is that act. */
  send({ type, values }: Intent, number: number): void {
    const last = this.acts.at(-1);
    if (last?.type === type && JSON.stringify(last.values) === JSON.stringify(values)) return;
    const act = { type, values, number, request: newRequestId() };
    this.setActs([...this.acts, act]);
    if (this.hasHeard) this.connection.send(act);
  }

  /** Only the latest of several in quick succession is sent. */
  shareAim(aim: SharedAim): void {
    if (!this.waitingAim) {
      setTimeout(() => {
        if (this.waitingAim) this.connection.send(this.waitingAim);
        this.waitingAim = null;
      }, AIM_MILLISECONDS);
    }
    this.waitingAim = aim;
  }

  /** For when the path has changed to another match's. */
  restart(): void {
    [this.acts, this.hasHeard] = [[], false];
    this.connection.restart();
  }

  private receive(update: Update | Receipt): void {
    if (update.type === "receipt") {
      this.settle(update);
      return;
    }
    if ("view" in update) this.latestNumber = update.view.number;
    if (update.type === "snapshot" && !this.hasHeard) {
      this.hasHeard = true;
      // Its request id is the same, so an act counts once even if it did arrive before.
      for (const act of this.acts) this.connection.send(act);
    }
    if (update.type === "closed") {
      this.hasHeard = false;
      this.setActs([]);
    }
    this.listener.hear(update);
  }

  private settle({ request, refusal }: Receipt): void {
    const act = this.acts.find((each) => each.request === request);
    this.setActs(this.acts.filter((each) => each !== act));
    if (act) this.listener.hearAnswer(act, refusal);
  }

  /** Whoever has given up is likely to close the page, so that outlasts it. */
  private setActs(acts: Act[]): void {
    this.acts = acts;
    const givingUp = acts.filter(({ type }) => type === "resign");
    keep(`giving-up.${this.path()}`, givingUp.length > 0 ? givingUp : null);
  }
}
