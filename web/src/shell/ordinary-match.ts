import type { MatchView } from "../generated/messages";
import type { Sounds } from "../stage/sounds";
import { byId, has, onSingleClick } from "./elements";
import type { Panel } from "./panel";
import { askFirst } from "./question";
import { Result } from "./result";
import { you, yours } from "./seat";
import { type Guide, type Intent, type Mode, opposite, type Side } from "./types";

/** A match that somebody wins: its undo, its giving up and its rematch. */
export class OrdinaryMatch implements Guide {
  readonly isArranging = false;
  private readonly result: Result;
  private readonly undo = has("undo") ? byId("undo") : null;
  private canUndo = false;

  constructor(
    act: (intent: Intent) => void,
    private readonly reconnect: () => void,
    private readonly panel: Panel,
    sounds: Sounds,
  ) {
    this.result = new Result(sounds);
    if (has("rematch")) byId("rematch").onclick = () => this.rematch();
    if (this.undo)
      onSingleClick(this.undo, () => this.canUndo && act({ type: "undo", values: {} }));
    if (!has("give-up")) return;
    byId("give-up").onclick = () => {
      byId<HTMLDialogElement>("help").close();
      askFirst("Give up this game?", "Give up", () => act({ type: "resign", values: {} }));
    };
  }

  get socketPath(): string {
    return `${location.pathname}/socket`;
  }

  /** Your own, or else that of the person to act. */
  endIn({ turn, winner, computer }: MatchView): Side {
    const side = you ?? turn ?? winner ?? "A";
    return computer.includes(side) ? opposite(side) : side;
  }

  modeIn({ turn, computer }: MatchView): Mode {
    if (!turn) return "over";
    if (computer.includes(turn)) return "waiting";
    return yours.includes(turn) ? "ready" : "watching";
  }

  offer(view: MatchView | null): void {
    this.canUndo = view?.can_undo ?? false;
    if (this.undo) this.undo.ariaDisabled = String(!this.canUndo);
    if (has("give-up")) byId<HTMLButtonElement>("give-up").disabled = !view?.turn;
    if (view?.turn && this.modeIn(view) === "watching") {
      byId("hint").textContent = you
        ? `Waiting for ${view.names[view.turn]}.`
        : "You are watching.";
    }
    if (view) this.result.show(view);
  }

  /** On the same page, so that the table need not be built again. */
  private async rematch(): Promise<void> {
    const response = await fetch(`${location.pathname}/rematch`, { method: "POST" }).catch(
      () => null,
    );
    if (!response?.ok) return this.panel.briefNotice("The rematch could not be started.");
    history.replaceState(null, "", response.url);
    this.reconnect();
    byId("stage").focus();
  }
}
