import type { Company as News } from "../generated/messages";
import { byId, has } from "./elements";
import type { Panel } from "./panel";
import { you } from "./seat";
import { opposite, SIDES, type Side } from "./types";

/** How long before a claim is allowed that its countdown appears. */
const COUNTDOWN_SECONDS = 110;

/** Between two devices: who is connected, and what the two are asking of each other. */
export class Company {
  private news: News | null = null;
  private heardAt = 0;
  private ticker = 0;
  /** An old match that is opened again does not lead on by itself. */
  private followsRematch = false;

  constructor(
    ask: (type: string) => void,
    private readonly panel: Panel,
  ) {
    byId("allow-take-back").onclick = () => ask("allow_take_back");
    byId("refuse-take-back").onclick = () => ask("refuse_take_back");
    byId("claim").onclick = () => ask("claim");
    byId("offer-rematch").onclick = () =>
      this.news?.rematch ? goTo(this.news.rematch) : ask("rematch");
    if (has("ask-take-back")) byId("ask-take-back").onclick = () => ask("ask_take_back");
  }

  /** Null while there is no connection, and so no news. */
  show(news: News | null): void {
    if (you && news?.turned_down.includes(you) && this.news?.asks_take_back === you) {
      this.panel.briefNotice(`${nameOf(opposite(you))} says no to the undo.`);
    }
    [this.news, this.heardAt] = [news, performance.now()];
    for (const side of SIDES) {
      const isAway = news !== null && !news.connected.includes(side);
      const presence = isAway ? "not connected" : "connected";
      byId(`score-note-${side}`).textContent = side === you ? "you" : news && presence;
      byId(`score-player-${side}`).classList.toggle("away", isAway);
    }
    byId("watchers").textContent = news?.watchers ? `${news.watchers} watching` : "";
    if (you) byId("ask-take-back").ariaDisabled = String(!news?.may_ask_take_back.includes(you));
    this.showAsking();
    if (news) this.showRematch(news);
    else {
      byId("rematch-news").textContent = "Looking for Rumpus…";
      byId("offer-rematch").ariaDisabled = "true";
    }
  }

  /** What a change to the match means to whoever was asking for a take-back. */
  answerIn(change: "present" | "played"): string | null {
    const asker = this.news?.asks_take_back;
    if (asker && change === "present") return `${nameOf(asker)}'s last turn is undone.`;
    return you && asker === you ? "Play has gone on, so nothing is undone." : null;
  }

  private showAsking(): void {
    clearTimeout(this.ticker);
    const { news } = this;
    const [asker, wait] = [news?.asks_take_back, you && news?.seconds_to_claim[you]];
    const left = Math.ceil((wait ?? Infinity) - (performance.now() - this.heardAt) / 1000);
    const them = you && nameOf(opposite(you));
    let words = "";
    if (you && left <= COUNTDOWN_SECONDS) {
      const trouble = news?.connected.includes(opposite(you)) ? "is not playing" : "has gone";
      const soon =
        left > 0 ? ` You can claim the win in ${10 * Math.ceil(left / 10)} seconds.` : "";
      words = `${them} ${trouble}.${soon}`;
    }
    if (you && asker) {
      words = asker === you ? `Asking ${them}…` : `${them} asks to undo their last turn.`;
    }
    if (byId("asking-words").textContent !== words) byId("asking-words").textContent = words;
    byId("asking").hidden = words === "";
    byId("allow-take-back").hidden = byId("refuse-take-back").hidden = !asker || asker === you;
    byId("claim").hidden = left > 0 || Boolean(asker);
    if (left > 0 && left < Infinity) this.ticker = setTimeout(() => this.showAsking(), 500);
  }

  private showRematch({ rematch, wants_rematch, connected }: News): void {
    if (rematch && this.followsRematch) goTo(rematch);
    this.followsRematch ||= rematch === null;
    const [wanter] = rematch ? [] : wants_rematch;
    const gone = rematch ? undefined : SIDES.find((side) => !connected.includes(side));
    let words = wanter ? `${nameOf(wanter)} wants a rematch, with sides swapped.` : "";
    if (you && wanter === you) words = `Waiting for ${nameOf(opposite(you))} to agree…`;
    if (gone) words = `${nameOf(gone)} is not connected.`;
    byId("rematch-news").textContent = words;
    byId("offer-rematch").hidden = !you && !rematch;
    byId("offer-rematch").ariaDisabled = String(you !== undefined && wanter === you);
    byId("offer-rematch").textContent = rematch ? "Go to the rematch" : "Rematch";
    byId("open-result").textContent = wanter && wanter !== you && you ? "Rematch?" : "Result";
  }
}

function nameOf(side: Side): string {
  return byId(`score-player-${side}`).querySelector("bdi")?.textContent ?? side;
}

function goTo(matchId: string): void {
  location.replace(`/matches/${matchId}`);
}
