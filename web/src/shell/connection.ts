import type { Act } from "../generated/messages";
import type { Update } from "./types";

const RETRY_MILLISECONDS = 1000;

/** The socket to a match. It reconnects by itself, and the server then sends the present state. */
export class Connection {
  private socket: WebSocket;
  private retryTimer = 0;

  constructor(
    private readonly path: () => string,
    private readonly onUpdate: (update: Update) => void,
    private readonly onLost: () => void,
  ) {
    this.socket = this.connect();
  }

  send(act: Omit<Act, "request">): void {
    // crypto.randomUUID is missing on plain HTTP.
    const request = crypto.getRandomValues(new Uint32Array(3)).join("-");
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ ...act, request } satisfies Act));
  }

  /** For when the path has changed. */
  restart(): void {
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    clearTimeout(this.retryTimer);
    this.socket = this.connect();
  }

  private connect(): WebSocket {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path());
    socket.onmessage = (message) => this.onUpdate(JSON.parse(message.data));
    socket.onclose = () => {
      this.onLost();
      this.retryTimer = setTimeout(() => {
        this.socket = this.connect();
      }, RETRY_MILLISECONDS);
    };
    return socket;
  }
}
