import type { LessonView } from "../generated/messages";
import type { Sounds } from "../stage/sounds";
import { writeAddress } from "../ui/address";
import { onSingleClick } from "../ui/double-taps";
import { byId, create } from "../ui/elements";
import type { Dispatch } from "./buttons";
import { Exercise } from "./exercise";

/** A puzzle's stars and buttons. The address follows the puzzle, so that a reload keeps it. */
export class Puzzle extends Exercise {
  private readonly retry = byId("try-again");
  /** The step that was last asked for, which may not be on show yet. */
  private asked: number | null = null;

  constructor(dispatch: Dispatch, sounds: Sounds) {
    super(sounds);
    const goOn = (by: 0 | 1) => {
      if (!this.shown) return;
      this.asked = (((this.asked ?? this.shown.step) + by - 1) % this.shown.steps) + 1;
      dispatch({ type: "exercise", step: this.asked, isRetry: by === 0 });
    };
    onSingleClick(this.retry, () => goOn(0));
    onSingleClick(this.carryOn, () => goOn(1));
    onSingleClick(byId("skip-puzzle"), () => goOn(1));
    addEventListener("keydown", ({ code, repeat, ctrlKey, altKey, metaKey }) => {
      const isOurs = !(repeat || ctrlKey || altKey || metaKey || document.querySelector(":modal"));
      if (code !== "KeyR" || !isOurs) return;
      goOn(0);
      byId("stage").focus();
    });
  }

  get path(): string {
    return location.pathname;
  }

  protected buttonAfter(outcome: "done" | "missed"): HTMLElement {
    return outcome === "done" ? this.carryOn : this.retry;
  }

  protected show({ puzzle, outcome }: LessonView): void {
    if (!puzzle) return;
    if (puzzle.key) writeAddress(puzzle.key);
    byId("skip-puzzle").hidden = byId("stars").hidden = !puzzle.key;
    this.retry.classList.toggle("primary", outcome === "missed");
    byId("earned").hidden = puzzle.stars === null;
    showStars(byId("earned"), puzzle.stars ?? 0);
    showStars(byId("stars"), puzzle.best);
    if (puzzle.stars)
      byId("task").append(create("span", { className: "unseen" }, ` ${inWords(puzzle.stars)}.`));
  }
}

const inWords = (stars: number) => `${stars} ${stars === 1 ? "star" : "stars"}`;

function showStars(holder: HTMLElement, count: number): void {
  const stars = holder.firstElementChild as HTMLElement;
  stars.dataset.stars = String(count);
  stars.ariaLabel = `Your best: ${inWords(count)}`;
}
