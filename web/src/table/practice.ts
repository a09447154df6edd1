import { type Guide, type Mode, opposite, SIDES, type Side } from "../core/types";
import type { MatchView } from "../generated/messages";
import type { Commander } from "../net/commands";
import { byId, onSingleClick } from "../ui/elements";
import { showHint } from "../ui/names";
import { askFirst } from "../ui/question";

const OVER = "That game is over. Retry or reset.";

/** The practice buttons. The player stays at one end until they ask to swap. */
export class Practice implements Guide {
  readonly socketPath = `${location.pathname}/socket`;
  isArranging = false;
  /** The turn is being given, so the view on show does not say whose it will be. */
  private isHandingOver = false;
  /** It is kept in the address, so that a reload keeps it. */
  private side = SIDES.find((side) => location.hash === `#${side}`) ?? null;

  /** `lookAgain` makes a change of end or of arranging, once the table has caught up. */
  constructor(
    private readonly command: Commander,
    private readonly lookAgain: (change: (view: MatchView) => void) => void,
    refuse: (words: string) => void,
  ) {
    const whilePlaying = (change: (view: MatchView) => void) => () =>
      lookAgain((view) => (view.turn ? change(view) : refuse(OVER)));
    const buttons = {
      retry: () => command("undo"),
      reset: () => askFirst("Put every piece back?", ["Put them back", () => command("reset")]),
      swap: whilePlaying((view) => this.standAt(opposite(this.endIn(view)), view)),
      "go-again": whilePlaying((view) => this.standAt(this.endIn(view), view)),
      arrange: whilePlaying(() => {
        this.isArranging = !this.isArranging;
      }),
    };
    for (const [id, press] of Object.entries(buttons)) onSingleClick(byId(id), press);
  }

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

  offer(view: MatchView, mode: Mode): void {
    // Not truly disabled, which would cost a keyboard its place.
    byId("retry").ariaDisabled = String(!view.can_undo && mode !== "showing");
    byId("swap").ariaDisabled = byId("arrange").ariaDisabled = String(!view.turn);
    byId("go-again").hidden = mode !== "paused" || !view.can_hand_over;
    byId("arrange").ariaPressed = String(this.isArranging);
    byId("arrange").textContent = this.isArranging ? "Done" : "Arrange";
    if (mode === "over") showHint(OVER);
    if (mode === "arranging") showHint("Drag a piece anywhere, or off the table.");
    if (mode === "paused" && view.turn) {
      const ways = view.can_hand_over ? "Go again, or swap." : "Swap, retry or reset.";
      showHint(`It is ${view.names[view.turn]}'s turn. ${ways}`);
    }
  }

  noteDone(type: string): void {
    if (type === "give_turn") this.isHandingOver = false;
    if (type !== "undo" && type !== "reset") return;
    this.lookAgain(() => {
      this.side = null;
      this.isArranging &&= type === "reset";
    });
  }

  private standAt(side: Side, view: MatchView): void {
    this.side = side;
    if ((view.turn !== side || this.isHandingOver) && !this.isArranging && view.can_hand_over) {
      this.isHandingOver = true;
      this.command("give_turn", { side });
    }
  }
}
