import { opposite, type Side } from "../core/sides";
import type { HighlightView, ReviewView } from "../generated/messages";
import { byId } from "../ui/elements";
import { page } from "../ui/page";
import { badgeOf } from "./review-badges";

/** A tap this many pixels from a badge, or fewer, is meant for it. */
const BADGE_REACH = 18;
/** As a percentage of the graph's width on a phone. */
const BADGE_WIDTH = 7;
/** A finger that has moved less than this is still tapping. */
const LEAST_DRAG = 6;

/** A chance in words. Only a game that is over is certain. */
export function percent(chance: number): string {
  const isOpen = chance > 0 && chance < 1;
  return `${isOpen ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;
}

/** The chance of winning along the game, as a ridge with one side's colour below it. */
export class Graph {
  private readonly element = byId("graph");
  private readonly side = this.element.dataset.side as Side;
  /** That side's, in each position so far. */
  private chances: number[] = [];
  private badged: number[] = [];

  constructor(
    private readonly last: number,
    goTo: (position: number) => void,
  ) {
    let drag: { from: number; position: number } | null = null;
    this.element.onpointerdown = ({ pointerId, clientX, button }) => {
      if (button !== 0) return;
      this.element.setPointerCapture(pointerId);
      drag = { from: clientX, position: this.positionAt(clientX, BADGE_REACH) };
      goTo(drag.position);
    };
    this.element.onpointermove = ({ clientX }) => {
      if (!drag || Math.abs(clientX - drag.from) < LEAST_DRAG) return;
      const [before, position] = [drag.position, this.positionAt(clientX, LEAST_DRAG)];
      drag = { from: Infinity, position };
      if (position !== before) goTo(position);
    };
    this.element.onlostpointercapture = () => {
      drag = null;
    };
  }

  draw({ chances, highlights, summary }: ReviewView): void {
    this.chances = chances.map((chance) => (this.side === "A" ? chance : 1 - chance));
    this.badged = highlights.map(({ number }) => number - 1);
    const points = this.chances.map((chance, at) => `${this.shareAt(at)} ${100 - 100 * chance}`);
    // A game with no actions has one chance, and no slope.
    const ridge = `M${points.join("L")}${this.last ? "" : "H100"}`;
    byId("graph-ridge").setAttribute("d", ridge);
    byId("graph-ours").setAttribute("d", `${ridge}V100H0z`);
    byId("graph-theirs").setAttribute("d", `${ridge}V0H0z`);
    byId("badges").replaceChildren(...this.pinned(highlights));
    if (summary !== null) byId("graph-words").textContent = this.inWords();
  }

  pointAt(position: number): void {
    this.element.style.setProperty("--needle", `${this.shareAt(position)}%`);
    this.badged.forEach((at, index) => {
      byId("badges").children[index]?.classList.toggle("picked", at === position);
    });
  }

  /** Who leads in a position and with what chance, if the review has got that far. */
  oddsAt(position: number): string {
    const [chance, { names }] = [this.chances[position], page];
    if (chance === undefined) return "";
    const [leader, lead] = chance < 0.5 ? [opposite(this.side), 1 - chance] : [this.side, chance];
    return `${names[leader]} ${percent(lead)}`;
  }

  private inWords(): string {
    const { chances } = this;
    const after = (chance: number) => `${percent(chance)} after action ${chances.indexOf(chance)}`;
    return (
      `${page.names[this.side]}'s chance began at ${percent(chances[0] ?? 0)}. ` +
      `Its highest was ${after(Math.max(...chances))}, ` +
      `and its lowest ${after(Math.min(...chances))}. It ended at ${percent(chances.at(-1) ?? 0)}.`
    );
  }

  /** On the ridge, or clear of it where the badge before would be covered. */
  private pinned(highlights: HighlightView[]): HTMLElement[] {
    let before = { across: -Infinity, up: 0 };
    return highlights.map((highlight) => {
      const [badge, position] = [badgeOf(highlight), highlight.number - 1];
      const at = { across: this.shareAt(position), up: 100 * (this.chances[position] ?? 0) };
      if (at.across - before.across < BADGE_WIDTH) at.up = before.up > 50 ? 0 : 100;
      badge.style.setProperty("--across", `${at.across}%`);
      badge.style.setProperty("--up", `${at.up}%`);
      before = at;
      return badge;
    });
  }

  private shareAt(position: number): number {
    return (100 * position) / (this.last || 1);
  }

  private positionAt(x: number, reach: number): number {
    const { left, width } = this.element.getBoundingClientRect();
    const exact = ((x - left) / width) * this.last;
    const gap = (position: number) => (Math.abs(position - exact) * width) / this.last;
    const [nearest] = [...this.badged].sort((one, another) => gap(one) - gap(another));
    return nearest !== undefined && gap(nearest) <= reach ? nearest : Math.round(exact);
  }
}
