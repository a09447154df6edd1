import { opposite, SIDES } from "../core/types";
import type { Presence as News } from "../generated/messages";
import type { Commander } from "../net/commands";
import { byId, has } from "../ui/elements";
import { nameOf, writeTightly } from "../ui/names";
import type { Notices } from "../ui/notices";
import { you } from "../ui/page";
import { RematchOffer } from "./rematch-offer";

/** How long before a claim is allowed that its countdown appears. */
const COUNTDOWN_SECONDS = 110;

/** Between two devices: who is connected, and what the two are asking of each other. */
export class Presence {
  readonly rematch: RematchOffer;
  private news: News | null = null;
  private heardAt = 0;
  private ticker = 0;
  private wasAskingWhenCutOff = false;

  constructor(
    command: Commander,
    private readonly notices: Notices,
  ) {
    this.rematch = new RematchOffer(command);
    byId("allow-take-back").onclick = () => command("allow_take_back");
    byId("refuse-take-back").onclick = () => command("refuse_take_back");
    byId("withdraw-take-back").onclick = () => command("withdraw_take_back");
    byId("claim").onclick = () => command("claim");
    if (has("ask-take-back")) byId("ask-take-back").onclick = () => command("ask_take_back");
  }

  /** Null while there is no connection, and so no news. */
  show(news: News | null): void {
    this.followOwnAsking(news);
    [this.news, this.heardAt] = [news, performance.now()];
    for (const side of SIDES) {
      const isAway = news !== null && !news.connected.includes(side);
      const presence = isAway ? "not connected" : "connected";
      byId(`score-note-${side}`).textContent = side === you ? "you" : news && presence;
      byId(`score-player-${side}`).classList.toggle("away", isAway);
    }
    byId("watchers").textContent = news?.watchers ? `${news.watchers} watching` : "";
    if (you && news) {
      byId("ask-take-back").ariaDisabled = String(!news.may_ask_take_back.includes(you));
    }
    this.showAsking();
    this.rematch.show(news);
  }

  /** What a change to the match means to whoever was asking for a take-back. */
  answerIn(change: "snapshot" | "played"): string | null {
    const asker = this.news?.asks_take_back;
    if (asker && change === "snapshot") return `${nameOf(asker)}'s last turn is undone.`;
    return you && asker === you ? "The game has moved on, so nothing is undone." : null;
  }

  /** Says so if this screen's request to undo has ended with no change to the match. */
  private followOwnAsking(news: News | null): void {
    if (!you) return;
    const wasAsking = this.wasAskingWhenCutOff || this.news?.asks_take_back === you;
    if (wasAsking && news?.turned_down.includes(you)) {
      this.notices.flash(`${nameOf(opposite(you))} says no to the undo.`);
    } else if (this.wasAskingWhenCutOff && news && news.asks_take_back !== you) {
      this.notices.flash("You were cut off, so you are no longer asking to undo.");
    }
    this.wasAskingWhenCutOff = wasAsking && news === null;
  }

  private showAsking(): void {
    clearTimeout(this.ticker);
    const { news } = this;
    const [asker, wait] = [news?.asks_take_back, you && news?.seconds_to_claim[you]];
    const left = Math.ceil((wait ?? Infinity) - (performance.now() - this.heardAt) / 1000);
    const them = you && nameOf(opposite(you));
    const isAsked = Boolean(you && asker && asker !== you);
    let words = asker && asker === you ? `Asking ${them} to undo…` : "";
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
    if (left > 0 && left < Infinity) this.ticker = setTimeout(() => this.showAsking(), 500);
  }
}
