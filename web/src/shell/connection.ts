import type { Act } from "../generated/messages";
import type { Update } from "./types";

const RETRY_MILLISECONDS = 1000;

/** The socket to a match. It reconnects by itself, and the server then sends the present state. */
export class Connection {
  private socket: WebSocket;

  constructor(
    private readonly path: string,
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

  private connect(): WebSocket {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    socket.onmessage = (message) => this.onUpdate(JSON.parse(message.data));
    socket.onclose = () => {
      this.onLost();
      setTimeout(() => {
        this.socket = this.connect();
      }, RETRY_MILLISECONDS);
    };
    return socket;
  }
}
