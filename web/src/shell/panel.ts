import type { Entry, MatchView, RuleOnShow } from "../generated/messages";
import { byId, create } from "./elements";

const FEED_LENGTH = 30;
const BRIEF_MILLISECONDS = 5000;

/** The words and numbers around the table. */
export class Panel {
  private readonly feed = byId("feed");
  private readonly result = byId<HTMLDialogElement>("result");
  private noticeTimer = 0;

  constructor(private readonly rulesPage: string) {
    byId("open-help").onclick = () => byId<HTMLDialogElement>("help").showModal();
    byId("open-result").onclick = () => this.result.showModal();
  }

  showStatus({ status, turn, winner }: MatchView): void {
    byId("headline").textContent = status.headline;
    byId("score-label").textContent = status.score_label;
    byId("stage-banner").textContent = status.stage;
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
    this.feed.scrollTop = 0;
  }

  showResult({ names, status, winner }: MatchView): void {
    if (!winner) return;
    this.result.dataset.side = winner;
    byId("result-title").textContent = `${status.headline}!`;
    const score = `${names.A} ${status.score.A}, ${names.B} ${status.score.B}`;
    byId("result-score").textContent = `${status.score_label}: ${score}`;
    // Once dismissed, it stays away through a reconnection.
    if (byId("open-result").hidden) this.result.showModal();
    byId("open-result").hidden = false;
  }

  hint(text: string): void {
    byId("hint").textContent = text;
  }

  /** Stays until it is replaced, or cleared with null. */
  notice(text: string | null, rule: RuleOnShow | null = null): void {
    clearTimeout(this.noticeTimer);
    byId("notice").replaceChildren(text ?? "", ...(rule ? [" ", this.chip(rule)] : []));
    byId("notice").hidden = text === null;
  }

  briefNotice(text: string, rule: RuleOnShow | null = null): void {
    this.notice(text, rule);
    this.noticeTimer = setTimeout(() => this.notice(null), BRIEF_MILLISECONDS);
  }

  showPower(power: number | null): void {
    const gauge = byId("gauge");
    gauge.hidden = power === null;
    gauge.style.setProperty("--power", String(power ?? 0));
    gauge.lastElementChild?.replaceChildren(`${Math.round((power ?? 0) * 100)}%`);
  }

  private chip(rule: RuleOnShow): HTMLElement {
    const link = { className: "chip", href: `${this.rulesPage}#${rule.name}` };
    const chip = create("a", link, rule.label);
    chip.dataset.source = rule.source;
    return chip;
  }
}
