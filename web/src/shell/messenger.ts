import type { Act, Aim as SharedAim } from "../generated/messages";
import { Connection, newRequestId } from "./connection";
import type { Intent, Update } from "./types";

const AIM_MILLISECONDS = 100;

/** Gets a screen's acts to the server. One that a lost connection swallowed is sent again. */
export class Messenger {
  private readonly connection: Connection<Update>;
  private unanswered: Act | null = null;
  private mayHaveBeenLost = false;
  private latestNumber = 0;
  private waitingAim: SharedAim | null = null;

  constructor(
    path: () => string,
    onUpdate: (update: Update) => void,
    onLost: (reason: string | null) => void,
  ) {
    this.connection = new Connection<Update>(
      path,
      (update) => {
        this.note(update);
        onUpdate(update);
      },
      (reason) => {
        this.mayHaveBeenLost = true;
        onLost(reason);
      },
    );
  }

  get isAwaitingAnswer(): boolean {
    return this.unanswered !== null;
  }

  /** For what changes the match, in answer to the state with this number. */
  act({ type, values }: Intent, number: number): void {
    this.unanswered = { type, values, number, request: newRequestId() };
    this.mayHaveBeenLost = false;
    this.connection.send(this.unanswered);
  }

  /** For what can simply be asked again. */
  ask(type: string): void {
    const act: Act = { type, values: {}, number: this.latestNumber, request: newRequestId() };
    this.connection.send(act);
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

  restart(): void {
    this.connection.restart();
  }

  private note(update: Update): void {
    if (update.type === "refused") this.unanswered = null;
    if (update.type !== "present" && update.type !== "played") return;
    this.latestNumber = update.view.number;
    const isStillDue = this.mayHaveBeenLost && this.unanswered?.number === this.latestNumber;
    // Its request id is the same, so it counts once even if the first does still arrive.
    if (isStillDue && this.unanswered) this.connection.send(this.unanswered);
    else this.unanswered = null;
    this.mayHaveBeenLost = false;
  }
}
