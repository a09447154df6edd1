import { hasExercises, SIDES } from "../core/sides";
import type { FeedItem, MatchView, Moment } from "../generated/messages";
import { byId, create, has } from "./elements";
import { writeTightly } from "./names";
import { Notices } from "./notices";
import { page } from "./page";

const LONG_HEADLINE = 24;
const MOMENT_MILLISECONDS = 1900;
const CONFETTI = 22;

/** The words and numbers around the table. */
export class Panel {
  readonly notices = new Notices();
  private momentTimer = 0;

  constructor() {
    for (const id of ["help", "story"].filter((each) => has(each))) {
      byId(`open-${id}`).onclick = () => byId<HTMLDialogElement>(id).showModal();
    }
  }

  showStatus({ status, turn, winner, lesson }: MatchView): void {
    const headline = lesson?.title ?? status.headline;
    writeTightly("headline", headline);
    byId("headline").classList.toggle("long", headline.length > LONG_HEADLINE);
    if (hasExercises(page)) return;
    byId("score-label").textContent = status.score_label;
    writeTightly("stage-banner", status.stage ?? "");
    byId("score-label").hidden = status.stage !== null;
    byId("stage-banner").hidden = status.stage === null;
    for (const side of SIDES) {
      byId(`score-${side}`).textContent = String(status.score[side]);
      byId(`score-player-${side}`).setAttribute("aria-current", String(side === (turn ?? winner)));
    }
  }

  /** For a screen reader. */
  tell(entry: FeedItem | null): void {
    const said = entry?.rulings.map(({ text, rule }) => `${text} (${rule.label})`) ?? [];
    const words = entry ? [`${entry.title}.`, ...said, entry.feat?.title].join(" ").trim() : "";
    // A new element each time, so that the same words twice are spoken twice.
    byId("told").replaceChildren(create("span", {}, words));
  }

  /** For a screen reader. It is long, so it waits until there is a choice to make. */
  narrate({ narration }: MatchView): void {
    if (byId("narration").textContent !== narration) byId("narration").textContent = narration;
  }

  /** `size` is a feat's. */
  celebrate(moment: Moment | null, size = 2): void {
    const splash = byId("moment");
    clearTimeout(this.momentTimer);
    splash.hidden = moment === null;
    if (!moment) return;
    Object.assign(splash.dataset, { mood: moment.mood, size });
    const scraps = moment.mood === "cheer" ? confetti() : [];
    splash.replaceChildren(...scraps, create("strong", {}, moment.title));
    this.momentTimer = setTimeout(() => this.celebrate(null), MOMENT_MILLISECONDS);
  }
}

export function confetti(): HTMLElement[] {
  return Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = create("i", { className: "scrap" });
    scrap.style.setProperty("--angle", `${index / CONFETTI}turn`);
    scrap.style.setProperty("--reach", String(0.5 + Math.random() / 2));
    return scrap;
  });
}
