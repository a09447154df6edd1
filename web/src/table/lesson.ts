import { keep, kept } from "../core/storage";
import type { LessonView } from "../generated/messages";
import type { Sounds } from "../stage/sounds";
import { writeAddress } from "../ui/address";
import { onSingleClick } from "../ui/double-taps";
import { byId } from "../ui/elements";
import type { Dispatch } from "./buttons";
import { Exercise } from "./exercise";

/** The lesson's steps and their ticks. The step is kept in the address, so that a reload keeps it. */
export class Lesson extends Exercise {
  private readonly steps = [...byId("lesson").querySelectorAll("button")];
  private readonly ticks = new Set(kept<number[]>(`ticks.${location.pathname}`));

  constructor(dispatch: Dispatch, sounds: Sounds) {
    super(sounds);
    this.steps.forEach((button, index) => {
      button.onclick = () => dispatch({ type: "exercise", step: index + 1, isRetry: false });
    });
    onSingleClick(this.carryOn, () => {
      const isRetry = this.shown?.outcome === "missed";
      dispatch({ type: "exercise", step: this.step + (isRetry ? 0 : 1), isRetry });
    });
    this.showTicks();
  }

  get path(): string {
    return `${location.pathname}/${this.step}`;
  }

  private get step(): number {
    const asked = Number(location.hash.slice(1));
    return this.steps[asked - 1] ? asked : 1;
  }

  protected buttonAfter(): HTMLElement {
    return this.carryOn;
  }

  protected show({ step, outcome }: LessonView): void {
    writeAddress(`#${step}`);
    this.carryOn.textContent = outcome === "done" ? "Next" : "Try again";
    this.steps.forEach((button, index) => {
      button.ariaCurrent = index + 1 === step ? "step" : null;
    });
    if (outcome !== "done") return;
    keep(`ticks.${location.pathname}`, [...this.ticks.add(step)]);
    this.showTicks();
  }

  private showTicks(): void {
    for (const step of this.ticks) this.steps[step - 1]?.classList.add("done");
  }
}
