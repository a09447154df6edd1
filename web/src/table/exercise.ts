import type { LessonView, MatchView } from "../generated/messages";
import { isAtRest, type Session } from "../modes/session";
import type { Sounds } from "../stage/sounds";
import { byId } from "../ui/elements";
import type { Control } from "./buttons";

const VERDICTS = { done: "Well done! ", missed: "Not quite. " };

/** What a lesson's page and a puzzle's share: the task, what came of it, and the way on. */
export abstract class Exercise implements Control {
  protected shown: LessonView | null = null;
  protected readonly carryOn = byId("carry-on");

  constructor(private readonly sounds: Sounds) {}

  /** The address that its socket is under. */
  abstract get path(): string;

  /** The button that goes on from an outcome, short of the last step's being done. */
  protected abstract buttonAfter(outcome: "done" | "missed"): HTMLElement;

  protected abstract show(lesson: LessonView): void;

  draw({ mode }: Session, view: MatchView): void {
    const lesson = isAtRest(mode) ? view.lesson : null;
    const isComplete = lesson?.outcome === "done" && lesson.step === lesson.steps;
    const next = isComplete
      ? byId("graduate")
      : lesson?.outcome && this.buttonAfter(lesson.outcome);
    for (const button of [byId("graduate"), this.carryOn]) button.hidden = button !== next;
    if (lesson && lesson !== this.shown) {
      this.shown = lesson;
      byId("task").textContent = (lesson.outcome ? VERDICTS[lesson.outcome] : "") + lesson.text;
      byId("lesson").dataset.outcome = lesson.outcome ?? "";
      if (lesson.outcome === "done") this.sounds.play("right");
      this.show(lesson);
    }
    next?.focus();
  }
}
