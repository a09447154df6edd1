import { keep, kept } from "../core/storage";
import { type Guide, isAtRest, type Mode, type Side } from "../core/types";
import type { LessonView, MatchView } from "../generated/messages";
import type { Commander } from "../net/commands";
import type { Sounds } from "../stage/sounds";
import { byId, onSingleClick } from "../ui/elements";

/** The lesson's task and buttons. The step is kept in the address, so that a reload keeps it. */
export class Lesson implements Guide {
  readonly isArranging = false;
  private readonly steps = [...byId("lesson").querySelectorAll("button")];
  private readonly carryOn = byId("carry-on");
  private readonly ticks = new Set(kept<number[]>(`ticks.${location.pathname}`));
  private shown: LessonView | null = null;
  private hasMissed = false;

  constructor(
    private readonly command: Commander,
    private readonly showExample: () => void,
    private readonly sounds: Sounds,
  ) {
    this.steps.forEach((button, index) => {
      button.onclick = () => this.begin(index + 1, false);
    });
    onSingleClick(this.carryOn, () => {
      const hasMissed = this.shown?.outcome === "missed";
      this.begin(this.step + (hasMissed ? 0 : 1), hasMissed);
    });
    this.showTicks();
  }

  get socketPath(): string {
    return `${location.pathname}/${this.step}/socket`;
  }

  private get step(): number {
    const asked = Number(location.hash.slice(1));
    return this.steps[asked - 1] ? asked : 1;
  }

  endIn(): Side {
    return "A";
  }

  modeIn({ lesson }: MatchView): Mode {
    return lesson?.outcome ? "paused" : "ready";
  }

  offer(view: MatchView, mode: Mode): void {
    const lesson = isAtRest(mode) ? view.lesson : null;
    const isComplete = lesson?.outcome === "done" && lesson.step === lesson.steps;
    byId("graduate").hidden = !isComplete;
    this.carryOn.hidden = !lesson?.outcome || isComplete;
    if (!lesson) return;
    if (lesson !== this.shown) this.show(lesson);
    if (lesson.outcome) (isComplete ? byId("graduate") : this.carryOn).focus();
    else if (this.hasMissed) this.showExample();
    this.hasMissed = false;
  }

  private begin(step: number, hasMissed: boolean): void {
    this.hasMissed = hasMissed;
    this.command("exercise", { step });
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
