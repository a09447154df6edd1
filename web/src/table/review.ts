import type { Side } from "../core/sides";
import type { HighlightView, Played, ReviewView } from "../generated/messages";
import { isDoubleTap, type Touch } from "../ui/double-taps";
import { byId, create } from "../ui/elements";
import { writeTightly } from "../ui/names";
import { page } from "../ui/page";
import type { Panel } from "../ui/panel";
import type { AnimatorMaker } from "./animator";
import { type Audience, Playback } from "./playback";
import { badgeOf } from "./review-badges";
import { Graph, percent } from "./review-graph";
import { followProgress } from "./review-progress";

/** Runs the review page. A highlight is shown in the position before its action, and the summary in
 * the last position, which is where the page opens. */
export class ReviewPage implements Audience {
  private readonly playback: Playback;
  private readonly graph: Graph;
  private review: ReviewView = { chances: [], summary: null, highlights: [] };
  private shown: Played | null = null;

  constructor(panel: Panel, makeAnimator: AnimatorMaker) {
    const playback = new Playback(panel, makeAnimator, this);
    this.playback = playback;
    this.graph = new Graph(playback.last, (position) => playback.jumpTo(position));
    // A shot that was held half way would hide the position that the card is about.
    byId("play").onclick = () =>
      playback.isPaused ? playback.playOrPause() : playback.jumpTo(this.position);
    byId("watch").onclick = () => playback.watchNext();
    byId("earlier").onclick = () => this.turnTo(-1);
    byId("later").onclick = () => this.turnTo(1);
    let begun: Touch | null = null;
    byId("first-highlight").onclick = ({ timeStamp: at }) => {
      this.turnTo(1);
      byId("later").focus();
      begun = { at };
    };
    // The second half of a double tap on Show me would land on Try from here.
    byId("try").onclick = ({ timeStamp: at }) => !isDoubleTap("button", begun, { at });
    playback.begin(playback.last);
    followProgress(panel.notices, (review) => this.take(review));
  }

  endAt(position: number): Side {
    return this.highlightAt(position)?.by ?? page.yours[0] ?? "A";
  }

  onShown(step: Played, isJump: boolean): void {
    this.shown = step;
    const { animator, isPaused, number } = this.playback;
    const isAtRest = isJump && isPaused && number === step.view.number;
    const highlight = isAtRest ? this.highlightAt(number) : undefined;
    animator?.table.compare(highlight?.better ?? null, highlight?.played ?? null);
    this.onChange();
  }

  onChange(): void {
    const { playback, position, graph, shown } = this;
    const highlight =
      playback.isPaused || playback.comesBackTo !== null ? this.highlightAt(position) : undefined;
    if (!playback.isPaused || shown?.view.number !== position) {
      playback.animator?.table.compare(null, null);
    }
    graph.pointAt(position);
    const said = [
      `After ${position} of ${playback.last}`,
      graph.oddsAt(position),
      highlight?.title,
    ];
    byId("timeline").ariaValueText = said.filter(Boolean).join(". ");
    this.showCard(highlight);
    this.showButtons();
  }

  /** The one that the card is about. It stays put while its action is watched. */
  private get position(): number {
    return this.playback.comesBackTo ?? this.playback.number;
  }

  private take(review: ReviewView): void {
    this.review = review;
    this.graph.draw(review);
    byId("highlights").replaceChildren(...review.highlights.map((each) => this.rowOf(each)));
    byId("review").dataset.progress = review.summary === null ? "begun" : "whole";
    const { playback, position } = this;
    if (playback.isPaused && this.highlightAt(position)) playback.jumpTo(position);
    else this.onChange();
  }

  private highlightAt(position: number): HighlightView | undefined {
    return this.review.highlights.find(({ number }) => number === position + 1);
  }

  /** To the next highlight either way. They make a ring with the summary. */
  private turnTo(way: 1 | -1): void {
    const stops = [...this.review.highlights.map(({ number }) => number - 1), this.playback.last];
    if (way < 0) stops.reverse();
    this.playback.jumpTo(stops.find((stop) => way * (stop - this.position) > 0) ?? stops[0] ?? 0);
  }

  private showCard(highlight: HighlightView | undefined): void {
    const words = this.wordsFor(highlight);
    if (!words) return;
    for (const [part, text] of Object.entries(words)) writeTightly(`finding-${part}`, text);
    byId("finding-badge").replaceChildren(badgeOf(highlight));
    byId("key-better").textContent = highlight?.better?.label ?? "";
    byId("key-played").textContent = highlight?.played?.label ?? "";
    // The table tells of every other action, and the count of progress is not worth a voice.
    const isTold = highlight || (this.position === this.playback.last && this.review.summary);
    byId("finding-words").ariaLive = isTold ? "polite" : "off";
    this.review.highlights.forEach((each, index) => {
      const button = byId("highlights").children[index]?.firstElementChild;
      button?.setAttribute("aria-current", String(each === highlight));
    });
  }

  /** None while the action that they would tell of is still on its way. */
  private wordsFor(highlight: HighlightView | undefined) {
    const [{ position, shown }, { last }, { chances, summary }] = [
      this,
      this.playback,
      this.review,
    ];
    if (highlight) {
      const { number, action, title, text, chance, after } = highlight;
      const odds = `${percent(chance)} to ${percent(after)}`;
      return { title, action: `${number}. ${action}`, odds, text };
    }
    if (position === last && this.playback.isPaused) {
      const text = summary ?? `${Math.max(chances.length - 1, 0)} of ${last} looked at`;
      return {
        title: summary === null ? "Looking back…" : "How it went",
        action: "",
        odds: "",
        text,
      };
    }
    if (shown?.view.number !== position) return null;
    const odds = this.graph.oddsAt(position);
    const [title, text] = [shown.entry.title, shown.entry.gist?.text ?? ""];
    return { title, action: `${position} of ${last}`, odds, text };
  }

  private showButtons(): void {
    const { position, review, shown } = this;
    const [isSummary, hasHighlights] = [
      position === this.playback.last,
      review.highlights.length > 0,
    ];
    const isOver = shown?.view.number === position && shown.view.winner !== null;
    byId("first-highlight").hidden = !isSummary || !hasHighlights;
    byId("watch").hidden = isSummary;
    byId("try").hidden = isSummary || isOver;
    byId<HTMLInputElement>("played").value = String(position);
    for (const id of ["earlier", "later"]) byId(id).ariaDisabled = String(!hasHighlights);
  }

  private rowOf(highlight: HighlightView): HTMLElement {
    const onclick = () => this.playback.jumpTo(highlight.number - 1);
    const action = create(
      "small",
      {},
      create("bdi", {}, `${highlight.number}. ${highlight.action}`),
    );
    const words = create("span", {}, create("strong", {}, highlight.title), " ", action);
    return create(
      "li",
      {},
      create("button", { type: "button", onclick }, badgeOf(highlight), words),
    );
  }
}
