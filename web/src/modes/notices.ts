import { isInterruption, isRequest } from "../net/commands";
import type { Messenger } from "../net/outbox";
import type { Notices } from "../ui/notices";

const PATIENCE_MILLISECONDS = 1500;

/** Says when the connection is lost or slow, and that what was asked for is not. */
export class LinkNews {
  private isLost = false;
  private reason: string | null = null;
  private isSlow = false;
  private timer = 0;

  constructor(
    private readonly messenger: Messenger,
    private readonly notices: Notices,
    /** A lesson lives only as long as its connection. */
    private readonly isLesson: boolean,
  ) {}

  noteLost(reason: string | null): void {
    [this.isLost, this.reason] = [true, reason];
    this.show();
  }

  noteFound(): void {
    const hasRestarted = this.isLost && this.isLesson;
    this.isLost = false;
    this.show();
    if (hasRestarted) this.notices.flash("You were cut off, so this step starts again.");
  }

  noteSent(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isSlow = true;
      this.show();
    }, PATIENCE_MILLISECONDS);
    this.show();
  }

  show(): void {
    // The coach says for itself that it is looking.
    const waiting = this.messenger.unanswered.filter(({ type }) => type !== "coach").at(-1);
    this.isSlow &&= waiting !== undefined;
    const saved = this.isLesson ? "This step will start again." : "Your game is saved.";
    const comfort = waiting ? promiseFor(waiting.type) : saved;
    const lost = `${this.reason ?? "Looking for Rumpus…"} ${comfort}`;
    this.notices.stand("link", this.isLost ? lost : this.isSlow ? "Sending…" : null);
  }
}

function promiseFor(type: string): string {
  if (type === "resign") return "You will give up as soon as it answers.";
  const isCommand = isInterruption(type) || isRequest(type);
  return isCommand ? "What you pressed will be sent." : "Your turn will be sent.";
}
