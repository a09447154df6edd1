import type { Played } from "../generated/messages";
import { byId } from "../ui/elements";
import { reloadButton } from "../ui/notices";
import type { Panel } from "../ui/panel";
import type { Animator, AnimatorMaker } from "./animator";

const SLOW_MOTION = 0.25;
const READING_SECONDS = 0.7;

/** Runs the replay page. The address ends in the number of the action on show. */
export class Replay {
  private readonly root = byId("match");
  private readonly timeline = byId<HTMLInputElement>("timeline");
  private readonly entries = [...byId("feed").children] as HTMLElement[];
  private readonly last = this.entries.length - 1;
  private animator: Animator | null = null;
  /** The action that is on show, or on its way there. */
  private number = 0;
  private isJumping = false;
  private playUntil = 0;
  private isPaused = true;
  private isSlow = false;
  private isBusy = false;

  constructor(
    private readonly panel: Panel,
    private readonly makeAnimator: AnimatorMaker,
  ) {
    const jumpToAddress = () => this.jumpTo(Number.parseInt(location.hash.slice(1), 10) || 0);
    addEventListener("hashchange", jumpToAddress);
    this.timeline.oninput = () => this.jumpTo(this.timeline.valueAsNumber);
    byId("step-back").onclick = () => this.jumpTo(this.number - 1);
    byId("step-on").onclick = () => this.stepOn();
    this.entries.forEach((entry, number) => {
      entry.firstElementChild?.addEventListener("click", (event) => {
        event.preventDefault();
        this.jumpTo(number);
      });
    });
    byId("play").onclick = () => this.playOrPause();
    byId("slow").onclick = () => {
      this.isSlow = !this.isSlow;
      this.refresh();
    };
    jumpToAddress();
  }

  private jumpTo(number: number): void {
    this.number = this.playUntil = Math.min(Math.max(number, 0), this.last);
    this.isJumping = this.isPaused = true;
    this.animator?.skip();
    this.catchUp();
  }

  private playTo(number: number): void {
    this.playUntil = Math.min(number, this.last);
    this.isPaused = false;
    this.catchUp();
  }

  /** Finishes an action that is paused half way. Otherwise each press is one more action. */
  private stepOn(): void {
    const isHeld = this.isPaused && this.isBusy && !this.isJumping;
    const isPlayingOn = this.playUntil === this.last;
    if (!isHeld) this.animator?.skip();
    this.playTo(isHeld ? this.number : (isPlayingOn ? this.number : this.playUntil) + 1);
  }

  private playOrPause(): void {
    if (this.isPaused) {
      if (this.number === this.last && !this.isBusy) this.jumpTo(0);
      this.playTo(this.last);
    } else {
      this.isPaused = true;
      this.refresh();
    }
  }

  /** One loop does all the showing, so that scrubbing asks only for the latest place. */
  private async catchUp(): Promise<void> {
    this.refresh();
    if (this.isBusy) return;
    this.isBusy = true;
    this.root.dataset.mode = "showing";
    try {
      while (this.isJumping || (!this.isPaused && this.number < this.playUntil)) {
        await (this.isJumping ? this.showPlace() : this.showNext());
      }
      this.writeAddress();
    } catch (error) {
      await this.explain(error);
    }
    this.isBusy = false;
    this.playUntil = this.number;
    this.isPaused = true;
    this.root.dataset.mode = "paused";
    this.refresh();
  }

  private async showPlace(): Promise<void> {
    this.isJumping = false;
    const { view, entry } = await this.fetchStep(this.number);
    this.animator ??= this.makeAnimator(
      { act() {}, hint() {}, explain() {}, onBallMoved() {} },
      view,
    );
    await this.animator.putInPlace(view, "A");
    this.panel.tell(entry);
    this.panel.narrate(view);
    this.mark(view.number);
  }

  private async showNext(): Promise<void> {
    const [animator, played] = [this.animator, await this.fetchStep(this.number + 1)];
    if (!animator || this.isJumping) return;
    this.number = played.view.number;
    this.writeAddress();
    this.refresh();
    const { clock } = animator.stage;
    const pause = () => clock.pause(this.number < this.playUntil ? READING_SECONDS : 0);
    await animator.perform(played, () => this.mark(played.view.number), pause);
  }

  private async fetchStep(number: number): Promise<Played> {
    const response = await fetch(`${location.pathname}/${number}`);
    if (!response.ok) throw response;
    return response.json();
  }

  /** An action is missing if its game has been deleted, or if it has been undone. */
  private async explain(error: unknown): Promise<void> {
    const { notices } = this.panel;
    const isMissing = error instanceof Response && error.status === 404;
    const opening = isMissing ? await fetch(`${location.pathname}/0`).catch(() => null) : null;
    if (opening?.status === 404) notices.sayGone("This game has been deleted.");
    else if (opening?.ok) notices.stand("closed", "That turn has been undone.", reloadButton());
    else notices.flash("Rumpus is not answering. Is it still running?");
  }

  private writeAddress(): void {
    history.replaceState(null, "", `#${this.number}`);
  }

  private mark(number: number): void {
    const [feed, entry] = [byId("feed"), this.entries[number]];
    feed.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "step");
    feed.scrollTop = (entry?.offsetTop ?? 0) - 6;
    this.root.dataset.number = String(number);
  }

  private refresh(): void {
    const rate = this.isPaused && this.isBusy ? 0 : this.isSlow ? SLOW_MOTION : 1;
    if (this.animator) this.animator.stage.clock.rate = rate;
    this.timeline.valueAsNumber = this.number;
    this.timeline.ariaValueText = this.entries[this.number]?.firstElementChild?.textContent ?? "";
    byId("counter").textContent = `${this.number} / ${this.last}`;
    byId("play").ariaPressed = String(!this.isPaused);
    byId("slow").ariaPressed = String(this.isSlow);
  }
}
