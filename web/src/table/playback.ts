import type { Side } from "../core/sides";
import type { Played } from "../generated/messages";
import { writeAddress } from "../ui/address";
import { byId } from "../ui/elements";
import { reloadButton } from "../ui/notices";
import type { Panel } from "../ui/panel";
import type { Animator, AnimatorMaker } from "./animator";

const SLOW_MOTION = 0.25;
const READING_SECONDS = 0.7;

/** The page around a playback. */
export interface Audience {
  /** From where to look at the position after an action. */
  endAt(number: number): Side;
  /** An action has been ruled on. If it was jumped to, its pieces are at rest. */
  onShown(step: Played, isJump: boolean): void;
  /** The place has changed, or whether it is playing. */
  onChange(): void;
}

/** Steps through a stored match, for a page with a timeline and a play button. The address ends in
 * the number of the action on show. */
export class Playback {
  private readonly root = byId("match");
  private readonly timeline = byId<HTMLInputElement>("timeline");
  private readonly steps = location.pathname.replace(/[^/]+$/, "replay");
  readonly last = Number(this.timeline.max);
  animator: Animator | null = null;
  /** The action that is on show, or on its way there. */
  number = 0;
  /** Where it goes back to, while one action is being watched. */
  comesBackTo: number | null = null;
  isPaused = true;
  isSlow = false;
  private isJumping = false;
  private playUntil = 0;
  private isBusy = false;

  constructor(
    private readonly panel: Panel,
    private readonly makeAnimator: AnimatorMaker,
    private readonly audience: Audience,
  ) {
    this.timeline.oninput = () => this.jumpTo(this.timeline.valueAsNumber);
  }

  /** At the action that the address names, or else at this one. */
  begin(usual: number): void {
    const jumpToAddress = () => {
      const named = Number.parseInt(location.hash.slice(1), 10);
      this.jumpTo(Number.isNaN(named) ? usual : named);
    };
    addEventListener("hashchange", jumpToAddress);
    jumpToAddress();
  }

  jumpTo(number: number): void {
    this.number = this.playUntil = Math.min(Math.max(number, 0), this.last);
    this.isJumping = this.isPaused = true;
    this.comesBackTo = null;
    this.animator?.skip();
    this.catchUp();
  }

  /** Finishes an action that is paused half way. Otherwise each press is one more action. */
  stepOn(): void {
    const isHeld = this.isPaused && this.isBusy && !this.isJumping;
    const isPlayingOn = this.playUntil === this.last;
    if (!isHeld) this.animator?.skip();
    this.playTo(isHeld ? this.number : (isPlayingOn ? this.number : this.playUntil) + 1);
  }

  /** Plays the next action, and then comes back. */
  watchNext(): void {
    const from = this.comesBackTo ?? this.number;
    this.jumpTo(from);
    this.playTo(from + 1, from);
  }

  switchPace(): void {
    this.isSlow = !this.isSlow;
    this.refresh();
  }

  private playTo(number: number, comesBackTo: number | null = null): void {
    this.playUntil = Math.min(number, this.last);
    this.comesBackTo = comesBackTo;
    this.isPaused = false;
    this.catchUp();
  }

  playOrPause(): void {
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
      writeAddress(`#${this.number}`);
    } catch (error) {
      await this.explain(error);
    }
    this.isBusy = false;
    this.playUntil = this.number;
    this.comesBackTo = null;
    this.isPaused = true;
    this.root.dataset.mode = "paused";
    this.refresh();
  }

  private async showPlace(): Promise<void> {
    this.isJumping = false;
    const step = await this.fetchStep(this.number);
    const { view, entry } = step;
    this.animator ??= this.makeAnimator(
      { act() {}, hint() {}, explain() {}, onBallMoved() {} },
      view,
    );
    await this.animator.putInPlace(view, this.audience.endAt(view.number));
    this.panel.tell(entry);
    this.panel.narrate(view);
    this.mark(step, true);
  }

  private async showNext(): Promise<void> {
    const [animator, played] = [this.animator, await this.fetchStep(this.number + 1)];
    if (!animator || this.isJumping) return;
    this.number = played.view.number;
    writeAddress(`#${this.number}`);
    this.refresh();
    const { clock } = animator.stage;
    const goesOn = () => this.number < this.playUntil || this.comesBackTo !== null;
    const pause = () => clock.pause(goesOn() ? READING_SECONDS : 0);
    await animator.perform(played, () => this.mark(played, false), pause);
    if (this.comesBackTo !== null && !this.isJumping) this.jumpTo(this.comesBackTo);
  }

  private async fetchStep(number: number): Promise<Played> {
    const response = await fetch(`${this.steps}/${number}`);
    if (!response.ok) throw response;
    return response.json();
  }

  /** An action is missing if its game has been deleted, or if it has been undone. */
  private async explain(error: unknown): Promise<void> {
    const { notices } = this.panel;
    const isMissing = error instanceof Response && error.status === 404;
    const opening = isMissing ? await fetch(`${this.steps}/0`).catch(() => null) : null;
    if (opening?.status === 404) notices.sayGone("This game has been deleted.");
    else if (opening?.ok) notices.stand("closed", "That turn has been undone.", reloadButton());
    else notices.flash("Rumpus is not answering. Is it still running?");
  }

  private mark(step: Played, isJump: boolean): void {
    this.audience.onShown(step, isJump);
    this.root.dataset.number = String(step.view.number);
  }

  private refresh(): void {
    const rate = this.isPaused && this.isBusy ? 0 : this.isSlow ? SLOW_MOTION : 1;
    if (this.animator) this.animator.stage.clock.rate = rate;
    this.timeline.valueAsNumber = this.number;
    byId("play").ariaPressed = String(!this.isPaused);
    this.audience.onChange();
  }
}
