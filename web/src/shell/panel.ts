import type { Entry, MatchView, RuleOnShow } from "../generated/messages";
import { byId, create } from "./elements";

const FEED_LENGTH = 30;
const LONG_HEADLINE = 28;
const BRIEF_MILLISECONDS = 5000;

/** The words and numbers around the table. */
export class Panel {
  private readonly feed = byId("feed");
  private readonly result = byId<HTMLDialogElement>("result");
  private noticeTimer = 0;
  private markedPower: number | null = null;

  constructor(private readonly rulesPage: string) {
    byId("open-help").onclick = () => byId<HTMLDialogElement>("help").showModal();
    byId("open-result").onclick = () => this.result.showModal();
  }

  showStatus({ status, turn, winner }: MatchView): void {
    byId("headline").textContent = status.headline;
    byId("headline").classList.toggle("long", status.headline.length > LONG_HEADLINE);
    byId("score-label").textContent = status.score_label;
    byId("stage-banner").textContent = status.stage;
    byId("score-label").hidden = status.stage !== null;
    byId("stage-banner").hidden = status.stage === null;
    for (const side of ["A", "B"] as const) {
      byId(`score-${side}`).textContent = String(status.score[side]);
      byId(`player-${side}`).setAttribute("aria-current", String(side === (turn ?? winner)));
    }
  }

  replaceEntries(entries: Entry[]): void {
    this.feed.replaceChildren();
    for (const entry of entries) this.addEntry(entry);
  }

  addEntry(entry: Entry): void {
    const rulings = entry.rulings.map(({ text, rule }) =>
      create("p", {}, text, " ", this.chip(rule)),
    );
    const item = create("li", {}, create("strong", {}, entry.title), ...rulings);
    if (entry.by) item.dataset.side = entry.by;
    this.feed.prepend(item);
    this.feed.children[FEED_LENGTH]?.remove();
    // The last ruling is the one that decides, so that is the end to show if not all fits.
    const hidden = item.getBoundingClientRect().height + 10 - this.feed.clientHeight;
    this.feed.scrollTop = Math.max(hidden, 0);
  }

  showResult({ status, winner }: MatchView): void {
    if (!winner) return;
    this.result.dataset.side = winner;
    byId("result-title").textContent = `${status.headline}!`;
    byId("result-label").textContent = status.score_label;
    for (const side of ["A", "B"] as const) {
      byId(`result-${side}`).textContent = String(status.score[side]);
    }
    // Once dismissed, it stays away through a reconnection.
    if (byId("open-result").hidden) this.result.showModal();
    byId("open-result").hidden = false;
  }

  /** Shows how the starter was picked, if the page has a toss to show. */
  async revealToss(pause: () => Promise<void>): Promise<void> {
    const toss = document.getElementById("toss");
    if (!toss) return;
    toss.hidden = false;
    await pause();
    toss.remove();
  }

  showPullCue(isShown: boolean): void {
    byId("pull-cue").hidden = !isShown;
  }

  hint(text: string): void {
    byId("hint").textContent = text;
  }

  /** Stays until it is replaced, or cleared with null. */
  notice(text: string | null, rule: RuleOnShow | null = null): void {
    clearTimeout(this.noticeTimer);
    this.noticeTimer = 0;
    byId("notice").replaceChildren(text ?? "", ...(rule ? [" ", this.chip(rule)] : []));
    byId("notice").hidden = text === null;
  }

  briefNotice(text: string, rule: RuleOnShow | null = null): void {
    this.notice(text, rule);
    this.noticeTimer = setTimeout(() => this.notice(null), BRIEF_MILLISECONDS);
  }

  clearBriefNotice(): void {
    if (this.noticeTimer) this.notice(null);
  }

  showPower(power: number | null): void {
    const gauge = byId("gauge");
    const shown = power ?? this.markedPower;
    gauge.hidden = shown === null;
    gauge.style.setProperty("--power", String(shown ?? 0));
    gauge.lastElementChild?.replaceChildren(`${Math.round((shown ?? 0) * 100)}%`);
  }

  /** A pointer on the gauge, at a power to pull back to. */
  markPower(power: number | null): void {
    this.markedPower = power;
    byId("gauge").classList.toggle("marked", power !== null);
    byId("gauge").style.setProperty("--mark", String(power ?? 0));
    this.showPower(null);
  }

  private chip(rule: RuleOnShow): HTMLElement {
    const link = { className: "chip", href: `${this.rulesPage}#${rule.name}` };
    const chip = create("a", link, rule.label);
    chip.dataset.source = rule.source;
    chip.title = "Read this rule";
    return chip;
  }
}
