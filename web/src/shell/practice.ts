import type { MatchView } from "../generated/messages";
import { byId } from "./elements";
import { type Intent, opposite, type Side } from "./types";

export interface PracticeHandler {
  act(intent: Intent): void;
  /** The end or the arranging has changed, with no change to the match. */
  lookAgain(): void;
}

/** The practice buttons. The player stays at one end until they ask to swap. */
export class Practice {
  isArranging = false;
  private side: Side | null = null;

  constructor(private readonly handler: PracticeHandler) {}

  /** The end that the player stands at. */
  endIn(view: MatchView): Side {
    this.side ??= view.turn ?? view.winner ?? "A";
    return this.side;
  }

  /** Sets the buttons for a state, or switches them off with null. */
  offer(view: MatchView | null): void {
    const side = view && this.endIn(view);
    const isOn = Boolean(view?.turn);
    this.wire("retry", Boolean(view?.can_retry), () => this.rewind("retry"));
    this.wire("reset", view !== null, () => this.rewind("reset"));
    this.wire("swap", isOn, () => side && this.standAt(opposite(side), view));
    this.wire("go-again", isOn, () => side && this.standAt(side, view));
    this.wire("arrange", isOn, () => {
      this.isArranging = !this.isArranging;
      this.handler.lookAgain();
    });
    byId("go-again").hidden = !isOn || view?.turn === side || this.isArranging;
    byId("arrange").ariaPressed = String(this.isArranging);
    byId("arrange").textContent = this.isArranging ? "Done" : "Arrange";
  }

  private wire(id: string, isEnabled: boolean, onClick: () => void): void {
    Object.assign(byId(id), { disabled: !isEnabled, onclick: onClick });
  }

  private rewind(type: "retry" | "reset"): void {
    this.side = null;
    this.isArranging &&= type === "reset";
    this.handler.act({ type, values: {} });
  }

  private standAt(side: Side, view: MatchView | null): void {
    this.side = side;
    if (view?.turn === side || this.isArranging) this.handler.lookAgain();
    else this.handler.act({ type: "give_turn", values: { side } });
  }
}
