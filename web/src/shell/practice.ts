import type { MatchView } from "../generated/messages";
import { byId, onSingleClick } from "./elements";
import { askFirst } from "./question";
import { type Guide, type Intent, type Mode, opposite, SIDES, type Side } from "./types";

const HINTS: Partial<Record<Mode, string>> = {
  paused: "That turn is over.",
  arranging: "Drag a piece anywhere, or off the table.",
  over: "That game is over. Retry or reset.",
};

/** The practice buttons. The player stays at one end until they ask to swap. */
export class Practice implements Guide {
  readonly socketPath = `${location.pathname}/socket`;
  isArranging = false;
  private hasArranged = false;
  /** It is kept in the address, so that a reload keeps it. */
  private side = SIDES.find((side) => location.hash === `#${side}`) ?? null;

  /** `lookAgain` is for when the end or the arranging has changed, and the match has not. */
  constructor(
    private readonly act: (intent: Intent) => void,
    private readonly lookAgain: () => void,
  ) {}

  endIn(view: MatchView): Side {
    this.side ??= view.turn ?? view.winner ?? "A";
    if (location.hash !== `#${this.side}`) history.replaceState(null, "", `#${this.side}`);
    return this.side;
  }

  modeIn(view: MatchView): Mode {
    if (!view.turn) return "over";
    if (this.isArranging) return "arranging";
    return this.endIn(view) === view.turn ? "ready" : "paused";
  }

  offer(view: MatchView | null): void {
    const [side, mode] = view ? [this.endIn(view), this.modeIn(view)] : [];
    const isOn = Boolean(view?.turn);
    const isStuck = mode === "paused" && !view?.can_hand_over;
    const hint = isStuck ? "They have to play next. Swap, retry or reset." : mode && HINTS[mode];
    wire("retry", Boolean(view?.can_undo), () => this.rewind("undo"));
    wire("reset", view !== null, () => {
      if (!this.hasArranged) this.rewind("reset");
      else askFirst("Put every piece back?", "Put them back", () => this.rewind("reset"));
    });
    wire("swap", isOn, () => side && this.standAt(opposite(side), view));
    wire("go-again", isOn, () => side && this.standAt(side, view));
    wire("arrange", isOn, () => {
      this.isArranging = !this.isArranging;
      this.hasArranged = true;
      this.lookAgain();
    });
    if (hint) byId("hint").textContent = hint;
    byId("go-again").hidden = mode !== "paused" || isStuck;
    byId("arrange").ariaPressed = String(this.isArranging);
    byId("arrange").textContent = this.isArranging ? "Done" : "Arrange";
  }

  private rewind(type: "undo" | "reset"): void {
    this.side = null;
    this.isArranging &&= type === "reset";
    if (type === "reset") this.hasArranged = this.isArranging;
    this.act({ type, values: {} });
  }

  private standAt(side: Side, view: MatchView | null): void {
    this.side = side;
    if (view?.turn === side || this.isArranging || !view?.can_hand_over) this.lookAgain();
    else this.act({ type: "give_turn", values: { side } });
  }
}

/** Not truly disabled, which would cost a keyboard its place. */
function wire(id: string, isEnabled: boolean, onClick: () => void): void {
  byId(id).ariaDisabled = String(!isEnabled);
  onSingleClick(byId(id), () => isEnabled && onClick());
}
