import { opposite, SIDES, type Side } from "../core/sides";
import type { MatchView } from "../generated/messages";
import { isAtRest, type Session, shotOnOffer } from "../modes/session";
import type { Sounds } from "../stage/sounds";
import { writeAddress } from "../ui/address";
import { byId, closeDialogs, has } from "../ui/elements";
import { writeTightly } from "../ui/names";
import type { Notices } from "../ui/notices";
import { page } from "../ui/page";
import { confetti } from "../ui/panel";
import { askFirst, type Control, type Deed, type Dispatch } from "./buttons";

const PATIENCE_MILLISECONDS = 15_000;

/** How a match that somebody wins may end: giving up, the winner's screen and a rematch. */
export class Ending implements Control {
  private turn: Side | null = null;
  private isStartingRematch = false;
  /** The result has made way for the winner's great shot, and comes back after it. */
  private isResultAside = false;

  constructor(
    private readonly dispatch: Dispatch,
    private readonly notices: Notices,
    private readonly sounds: Sounds,
  ) {
    byId("open-result").onclick = () => byId<HTMLDialogElement>("result").showModal();
    byId("watch-winner").onclick = () => {
      this.isResultAside = true;
      dispatch({ type: "watch-again" });
    };
    if (has("rematch")) byId("rematch").onclick = () => this.rematch();
    if (has("give-up")) byId("give-up").onclick = () => this.askWhoGivesUp();
  }

  draw(session: Session, view: MatchView): void {
    const { mode, isWatchingAgain } = session;
    this.turn = view.turn;
    if (has("give-up")) byId<HTMLButtonElement>("give-up").disabled = !view.turn;
    if (isWatchingAgain) return;
    if (!view.winner || isAtRest(mode)) this.showResult(view);
    byId("watch-winner").hidden = !shotOnOffer(session);
    if (this.isResultAside && view.winner) byId<HTMLDialogElement>("result").showModal();
    this.isResultAside = false;
  }

  private showResult({ status, winner }: MatchView): void {
    const [dialog, button] = [byId<HTMLDialogElement>("result"), byId("open-result")];
    // Once dismissed, it stays away through a reconnection.
    const isNews = button.hidden;
    button.hidden = winner === null;
    if (!winner) {
      dialog.close();
      return;
    }

    const isLost = page.you !== undefined && page.you !== winner;
    dialog.dataset.side = winner;
    const title = `${status.headline}!`;
    const lastRuling = byId("feed").querySelector("li:first-child p:last-of-type")?.firstChild;
    writeTightly("result-title", title);
    byId("result-reason").textContent = lastRuling?.textContent?.replace(` ${title}`, "") ?? null;
    byId("result-label").textContent = status.score_label;
    for (const side of SIDES) {
      byId(`result-${side}`).textContent = String(status.score[side]);
    }
    byId<HTMLAnchorElement>("watch-replay").href = `${location.pathname}/replay`;
    byId<HTMLAnchorElement>("open-review").href = `${location.pathname}/review`;
    if (!isNews) return;
    // Such as "Give up this game?", which has come too late.
    closeDialogs();
    byId("result-confetti").replaceChildren(...(isLost ? [] : confetti()));
    dialog.showModal();
    this.sounds.play(isLost ? "lose" : "win");
  }

  private askWhoGivesUp(): void {
    byId<HTMLDialogElement>("help").close();
    const { you, names } = page;
    const deed = (by: Side): Deed => [
      you ? "Give up" : `Give up as ${names[by]}`,
      () => this.dispatch({ type: "command", command: { type: "resign", by } }),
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
    writeAddress(response.url);
    this.dispatch({ type: "next-match" });
    byId("stage").focus();
  }
}
