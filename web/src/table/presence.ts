import { opposite, SIDES } from "../core/sides";
import type { Presence } from "../generated/messages";
import { byId } from "../ui/elements";
import { writeTightly } from "../ui/names";
import { page } from "../ui/page";

/** How long before a claim is allowed that its countdown appears. */
const COUNTDOWN_SECONDS = 110;

/** Between two devices: who is connected, and what the two are asking of each other. */
export class PresenceBar {
  private ticker = 0;

  /** Null while there is no connection, and so no news. */
  show(news: Presence | null): void {
    const { you, hasNoHurry } = page;
    for (const side of SIDES) {
      const isAway = news !== null && !news.connected.includes(side);
      const [here, away] = hasNoHurry ? ["here now", "back later"] : ["connected", "not connected"];
      const presence = isAway ? away : here;
      byId(`score-note-${side}`).textContent = side === you ? "you" : news && presence;
      byId(`score-player-${side}`).classList.toggle("away", isAway && !hasNoHurry);
    }
    byId("watchers").textContent = news?.watchers ? `${news.watchers} watching` : "";
    if (you && news) {
      byId("ask-take-back").ariaDisabled = String(!news.may_ask_take_back.includes(you));
    }
    this.showAsking(news, performance.now());
  }

  private showAsking(news: Presence | null, heardAt: number): void {
    clearTimeout(this.ticker);
    const { you, names } = page;
    const [asker, wait] = [news?.asks_take_back, you && news?.seconds_to_claim[you]];
    const left = Math.ceil((wait ?? Infinity) - (performance.now() - heardAt) / 1000);
    const them = you && names[opposite(you)];
    const isAsked = Boolean(you && asker && asker !== you);
    let words = asker && asker === you ? `Asking ${them} to undo…` : "";
    if (words && page.hasNoHurry) words = "You have asked to undo. No need to wait here.";
    if (you && left <= COUNTDOWN_SECONDS) {
      const trouble = news?.connected.includes(opposite(you)) ? "is not playing" : "has gone";
      const soon =
        left > 0 ? ` You can claim the win in ${10 * Math.ceil(left / 10)} seconds.` : "";
      words = `${them} ${trouble}.${soon}`;
    }
    if (isAsked) words = `${them} asks to undo their last turn.`;
    writeTightly("asking-words", words);
    byId("asking").hidden = words === "";
    byId("allow-take-back").hidden = byId("refuse-take-back").hidden = !isAsked;
    byId("withdraw-take-back").hidden = !asker || asker !== you;
    byId("claim").hidden = left > 0 || isAsked;
    if (left > 0 && left < Infinity)
      this.ticker = setTimeout(() => this.showAsking(news, heardAt), 500);
  }
}
