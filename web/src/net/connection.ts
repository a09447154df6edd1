const SILENCE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = { first: 300, longest: 3000 };

type Message = { type: string; text?: string };

/** A socket that notices when it is dead, and connects again by itself. */
export class Connection<Update extends Message> {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private lastRefusal: string | null = null;
  private isOver = false;

  /** `onLost` gets the server's reason, if it gave one. */
  constructor(
    private readonly path: () => string,
    private readonly onUpdate: (update: Update) => void,
    private readonly onLost: (reason: string | null) => void,
  ) {
    const tryNow = () => !this.socket && !this.isOver && this.restart();
    addEventListener("online", tryNow);
    addEventListener("visibilitychange", tryNow);
    addEventListener("offline", () => this.socket && this.giveUp());
    // Safari brings a page back from its cache with a socket that is dead, and says nothing.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.socket) this.giveUp();
    });
    this.restart();
  }

  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Also for when the path has changed. */
  restart(): void {
    this.hangUp();
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path());
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.giveUp();
    this.expectNews();
  }

  private receive(update: Update): void {
    this.expectNews();
    this.lastRefusal = update.type === "refused" ? (update.text ?? null) : null;
    if (update.type !== "refused") this.failures = 0;
    this.isOver = update.type === "closed";
    if (this.isOver) this.hangUp();
    if (update.type !== "heartbeat") this.onUpdate(update);
  }

  /** Wi-Fi that has gone closes nothing, so only the silence tells. */
  private expectNews(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.giveUp(), SILENCE_MILLISECONDS);
  }

  private giveUp(): void {
    const { first, longest } = RETRY_MILLISECONDS;
    // Spread out, so that a whole camp does not come back in the same instant.
    const delay = Math.min(first * 2 ** this.failures++, longest) * (0.5 + Math.random() / 2);
    this.hangUp();
    this.timer = setTimeout(() => this.restart(), delay);
    this.onLost(this.lastRefusal);
    this.lastRefusal = null;
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}

/** crypto.randomUUID is missing on plain HTTP. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
