import { type Guide, isAtRest, type Mode, opposite, type Side } from "../core/types";
import type { MatchView } from "../generated/messages";
import type { Commander } from "../net/commands";
import type { Sounds } from "../stage/sounds";
import { byId, has, onSingleClick } from "../ui/elements";
import { nameOf, showHint } from "../ui/names";
import type { Notices } from "../ui/notices";
import { you, yours } from "../ui/page";
import { askFirst, type Deed } from "../ui/question";
import { Result } from "./result";

const PATIENCE_MILLISECONDS = 15_000;

/** A match that somebody wins: its undo, its giving up and its rematch. */
export class OrdinaryMatch implements Guide {
  readonly isArranging = false;
  private readonly result: Result;
  private turn: Side | null = null;
  private isStartingRematch = false;

  constructor(
    private readonly command: Commander,
    private readonly reconnect: () => void,
    private readonly notices: Notices,
    sounds: Sounds,
  ) {
    this.result = new Result(sounds);
    if (has("rematch")) byId("rematch").onclick = () => this.rematch();
    if (has("undo")) onSingleClick(byId("undo"), () => command("undo"));
    if (has("give-up")) byId("give-up").onclick = () => this.askWhoGivesUp();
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

  offer(view: MatchView, mode: Mode): void {
    this.turn = view.turn;
    if (has("undo")) byId("undo").ariaDisabled = String(!view.can_undo && mode !== "showing");
    if (has("give-up")) byId<HTMLButtonElement>("give-up").disabled = !view.turn;
    if (view.turn && mode === "watching") {
      showHint(you ? `Waiting for ${view.names[view.turn]} to play.` : "You are watching.");
    }
    if (!view.winner || isAtRest(mode)) this.result.show(view);
  }

  private askWhoGivesUp(): void {
    byId<HTMLDialogElement>("help").close();
    const deed = (by: Side): Deed => [
      you ? "Give up" : `Give up as ${nameOf(by)}`,
      () => this.command("resign", { by }),
    ];
    const first = this.turn ?? "A";
    if (you) askFirst("Give up this game?", deed(you));
    else askFirst("Who gives up?", deed(first), deed(opposite(first)));
  }

  /** On the same page, so that the table need not be built again. */
  private async rematch(): Promise<void> {
    this.notices.flash("Starting the rematch…");
    if (this.isStartingRematch) return;
    this.isStartingRematch = true;
    const asking = { method: "POST", signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
    const response = await fetch(`${location.pathname}/rematch`, asking).catch(() => null);
    this.isStartingRematch = false;
    if (!response?.ok) {
      const cause = response ? "" : " Rumpus is not answering.";
      return this.notices.flash(`The rematch could not be started.${cause}`);
    }
    this.notices.clearBrief();
    history.replaceState(null, "", response.url);
    this.reconnect();
    byId("stage").focus();
  }
}
