/** Asks the server about something that keeps changing, and heeds only the answer for how it is now. */

const SETTLING_MILLISECONDS = 80;
const RETRY_MILLISECONDS = 2000;

export class Latest<Answer> {
  private version = 0;
  private timer = 0;

  /** `ask` gives null for an answer that was lost. That is heard too, and then asked for again. */
  constructor(
    private readonly ask: () => Promise<Answer | null>,
    private readonly hear: (answer: Answer | null) => void,
  ) {}

  changed(wait = SETTLING_MILLISECONDS): void {
    const version = ++this.version;
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      const answer = await this.ask();
      if (version !== this.version) return;
      if (answer === null) this.changed(RETRY_MILLISECONDS);
      this.hear(answer);
    }, wait);
  }
}
