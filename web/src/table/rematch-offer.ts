import { opposite, SIDES } from "../core/sides";
import type { Presence, Refused } from "../generated/messages";
import { byId } from "../ui/elements";
import { writeTightly } from "../ui/names";
import { page } from "../ui/page";
import { type Dispatch, giving } from "./buttons";

/** Between two devices: the Rematch button, which both have to press. */
export class RematchOffer {
  private readonly button = byId("offer-rematch");
  private rematch: string | null = null;
  /** An old match that is opened again does not lead on by itself. */
  private follows = false;
  private isWanted = false;
  private wasCutOff = false;
  private isLeaving = false;

  constructor(private readonly dispatch: Dispatch) {
    this.button.onclick = () => {
      dispatch(giving({ type: this.rematch ? "find_rematch" : "rematch" }));
      if (this.wasCutOff) say("Looking for Rumpus… What you pressed will be sent.");
    };
  }

  /** Null while there is no connection, and so no news. */
  show(news: Presence | null): void {
    if (!news) {
      if (!this.wasCutOff) say("Looking for Rumpus…");
      this.wasCutOff = true;
      return;
    }
    const { you, names } = page;
    const { rematch, wants_rematch, connected } = news;
    // The server takes a lost connection for leaving, but this player is still here.
    if (this.wasCutOff && this.isWanted && !rematch) this.dispatch(giving({ type: "rematch" }));
    if (rematch && this.follows) this.goTo(rematch);
    const [wanter] = rematch ? [] : wants_rematch;
    [this.rematch, this.wasCutOff] = [rematch, false];
    this.follows ||= rematch === null;
    this.isWanted = you !== undefined && wanter === you;

    const gone = rematch ? undefined : SIDES.find((side) => !connected.includes(side));
    let words = wanter ? `${names[wanter]} wants a rematch.` : "";
    if (you && this.isWanted) words = `Waiting for ${names[opposite(you)]} to agree…`;
    if (gone && !page.hasNoHurry) {
      words = `${names[gone]} is not connected.`;
      if (this.isWanted) words += " Your offer stands while you stay.";
    } else if (gone && this.isWanted) words = "Your offer will wait, so you can leave.";
    say(words);
    this.button.hidden = !you && !rematch;
    this.button.ariaDisabled = String(this.isWanted);
    this.button.textContent = rematch ? "Go to the rematch" : "Rematch";
    byId("open-result").textContent = wanter && wanter !== you && you ? "Rematch?" : "Result";
  }

  noteAnswer(type: string, refusal: Refused | null): void {
    if (type !== "rematch" && type !== "find_rematch") return;
    if (refusal) say(refusal.text);
    else if (this.rematch) this.goTo(this.rematch);
  }

  /** Only once, since each call would start loading the page afresh. */
  private goTo(matchId: string): void {
    if (!this.isLeaving) location.replace(`/matches/${matchId}`);
    this.isLeaving = true;
  }
}

function say(words: string): void {
  writeTightly("rematch-news", words);
}
