import type { Command } from "../src/core/commands";
import type { Page, Side } from "../src/core/sides";
import type { FeedItem, MatchView, Played, Presence, Refused } from "../src/generated/messages";
import { type Effect, newSession, type Session, type SessionEvent } from "../src/modes/session";
import { step } from "../src/modes/step";

export const THROW = { type: "throw", values: { speed: 2 } };
const NAMES = { A: "Red", B: "Blue" };

/** Stands in for the page and the server around a session. It begins connected, on Red's turn. */
export class Driver {
  session: Session;
  effects: Effect[] = [];
  /** While it is set, an animation stays under way. */
  isClockStopped = false;
  private number = 0;

  constructor(kind: Page["kind"], first: Partial<MatchView> = {}, yours: Side[] = ["A", "B"]) {
    const you = yours.length === 1 ? yours[0] : undefined;
    this.session = newSession({ kind, yours, you, names: NAMES }, "request");
    this.snapshot(first);
  }

  /** `effects` then holds what came of these events alone. */
  dispatch(...events: SessionEvent[]): void {
    this.effects = [];
    for (const event of events) {
      // Frozen, so that a step which changed the session that it was given would throw.
      const [session, effects] = step(frozen(this.session), event);
      this.session = session;
      this.effects.push(...effects);
      if (session.isAnimating && !this.isClockStopped) events.push({ type: "animated" });
    }
  }

  only<Type extends Effect["type"]>(type: Type) {
    return this.effects.filter((each): each is Effect & { type: Type } => each.type === type);
  }

  get sent() {
    return this.only("send").map(({ act }) => act);
  }

  get said() {
    return this.only("flash").map(({ text }) => text);
  }

  command(command: Command): void {
    this.dispatch({ type: "command", command });
  }

  snapshot(view: Partial<MatchView> = {}): void {
    this.dispatch({ type: "snapshot", view: this.view(view), entries: [] });
  }

  played(view: Partial<MatchView>, entry: Partial<FeedItem> = {}): Played {
    this.number++;
    const news = { view: this.view(view), entry: { by: "A", ...entry }, tracks: [{}] };
    const played = { type: "played", ...news } as Played;
    this.dispatch(played);
    return played;
  }

  presence(news: Partial<Presence>): void {
    const quiet = { connected: ["A", "B"], asks_take_back: null, turned_down: [] };
    this.dispatch({ type: "presence", ...quiet, ...news } as Presence);
  }

  /** Of the oldest act that has none. With a reason, it was refused. */
  receipt(text?: string): void {
    const refusal = text ? ({ text, rule: null } as Refused) : null;
    this.dispatch({ type: "receipt", request: this.session.outbox[0]?.request ?? "", refusal });
  }

  lose(): void {
    this.dispatch({ type: "lost", reason: null });
  }

  private view(changes: Partial<MatchView>): MatchView {
    this.number = changes.number ?? this.number;
    const usual = { turn: "A", winner: null, computer: [], choices: [], can_hand_over: true };
    return { ...usual, number: this.number, ...changes } as MatchView;
  }
}

function frozen<Value>(value: Value): Value {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
