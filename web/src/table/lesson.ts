import { keep, kept } from "../core/storage";
import type { LessonView, MatchView } from "../generated/messages";
import { isAtRest, type Session } from "../modes/session";
import type { Sounds } from "../stage/sounds";
import { onSingleClick } from "../ui/double-taps";
import { byId } from "../ui/elements";
import type { Control, Dispatch } from "./buttons";

/** The lesson's task and buttons. The step is kept in the address, so that a reload keeps it. */
export class Lesson implements Control {
  private readonly steps = [...byId("lesson").querySelectorAll("button")];
  private readonly carryOn = byId("carry-on");
  private readonly ticks = new Set(kept<number[]>(`ticks.${location.pathname}`));
  private shown: LessonView | null = null;

  constructor(
    dispatch: Dispatch,
    private readonly sounds: Sounds,
  ) {
    this.steps.forEach((button, index) => {
      button.onclick = () => dispatch({ type: "exercise", step: index + 1, isRetry: false });
    });
    onSingleClick(this.carryOn, () => {
      const isRetry = this.shown?.outcome === "missed";
      dispatch({ type: "exercise", step: this.step + (isRetry ? 0 : 1), isRetry });
    });
    this.showTicks();
  }

  get step(): number {
    const asked = Number(location.hash.slice(1));
    return this.steps[asked - 1] ? asked : 1;
  }

  draw({ mode }: Session, view: MatchView): void {
    const lesson = isAtRest(mode) ? view.lesson : null;
    const isComplete = lesson?.outcome === "done" && lesson.step === lesson.steps;
    byId("graduate").hidden = !isComplete;
    this.carryOn.hidden = !lesson?.outcome || isComplete;
    if (!lesson) return;
    if (lesson !== this.shown) this.show(lesson);
    if (lesson.outcome) (isComplete ? byId("graduate") : this.carryOn).focus();
  }

  private show(lesson: LessonView): void {
    const { step, text, outcome } = lesson;
    const verdict = outcome === "done" ? "Well done! " : outcome === "missed" ? "Not quite. " : "";
    this.shown = lesson;
    history.replaceState(null, "", `#${step}`);
    byId("task").textContent = verdict + text;
    byId("lesson").dataset.outcome = outcome ?? "";
    this.carryOn.textContent = outcome === "done" ? "Next" : "Try again";
    this.steps.forEach((button, index) => {
      button.ariaCurrent = index + 1 === step ? "step" : null;
    });
    if (outcome !== "done") return;
    keep(`ticks.${location.pathname}`, [...this.ticks.add(step)]);
    this.showTicks();
    this.sounds.play("right");
  }

  private showTicks(): void {
    for (const step of this.ticks) this.steps[step - 1]?.classList.add("done");
  }
}
