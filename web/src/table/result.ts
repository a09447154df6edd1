import { SIDES } from "../core/types";
import type { MatchView } from "../generated/messages";
import type { Sounds } from "../stage/sounds";
import { byId } from "../ui/elements";
import { writeTightly } from "../ui/names";
import { you } from "../ui/page";
import { confetti } from "../ui/panel";

/** The winner's screen. */
export class Result {
  private readonly dialog = byId<HTMLDialogElement>("result");
  private readonly button = byId("open-result");

  constructor(private readonly sounds: Sounds) {
    this.button.onclick = () => this.dialog.showModal();
  }

  show({ status, winner }: MatchView): void {
    // Once dismissed, it stays away through a reconnection.
    const isNews = this.button.hidden;
    this.button.hidden = winner === null;
    if (!winner) {
      this.dialog.close();
      return;
    }

    const isLost = you !== undefined && you !== winner;
    this.dialog.dataset.side = winner;
    const title = `${status.headline}!`;
    const lastRuling = byId("feed").querySelector("li:first-child p:last-of-type")?.firstChild;
    writeTightly("result-title", title);
    byId("result-reason").textContent = lastRuling?.textContent?.replace(` ${title}`, "") ?? null;
    byId("result-label").textContent = status.score_label;
    for (const side of SIDES) {
      byId(`result-${side}`).textContent = String(status.score[side]);
    }
    byId<HTMLAnchorElement>("watch-replay").href = `${location.pathname}/replay`;
    if (!isNews) return;
    // Such as "Give up this game?", which has come too late.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("result-confetti").replaceChildren(...(isLost ? [] : confetti()));
    this.dialog.showModal();
    this.sounds.play(isLost ? "lose" : "win");
  }
}
