import { isSet } from "../core/storage";

const alwaysHurries = isSet("skip-animation");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Runs animations by the clock, so that a slow device drops frames and keeps the pace. */
export class Clock {
  /** Below 1 is slow motion, and 0 freezes everything. */
  rate = 1;
  private isHurrying = false;

  /** `onChange` is told whether the change is one frame of a running animation. */
  constructor(private readonly onChange: (isAnimated: boolean) => void) {}

  /** Whether motion is replaced by its last picture. */
  get isStill(): boolean {
    return reducedMotion.matches;
  }

  /** End every animation at once, until `relax`. */
  hurry(): void {
    this.isHurrying = true;
  }

  relax(): void {
    this.isHurrying = false;
  }

  /** Calls `update` with the share of the time that has passed, and last of all with 1. */
  async run(seconds: number, update: (share: number) => void): Promise<void> {
    await this.until(reducedMotion.matches ? 0 : seconds, (passed) => {
      update(passed / seconds);
      this.onChange(true);
    });
    update(1);
    this.onChange(false);
  }

  ease(seconds: number, update: (share: number) => void): Promise<void> {
    return this.run(seconds, (share) => update(share * share * (3 - 2 * share)));
  }

  /** A delay inside an animation. */
  wait(seconds: number): Promise<void> {
    return this.until(reducedMotion.matches ? 0 : seconds, () => {});
  }

  /** Time to look and read. With no motion to watch, it is all that there is, so it is longer. */
  pause(seconds: number): Promise<void> {
    return this.until(reducedMotion.matches ? 2 * seconds : seconds, () => {});
  }

  private async until(seconds: number, onFrame: (passed: number) => void): Promise<void> {
    let [passed, then] = [0, performance.now()];
    while (!this.isHurrying && !alwaysHurries && passed < seconds) {
      if (this.rate > 0) onFrame(passed);
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      [passed, then] = [passed + ((now - then) / 1000) * this.rate, now];
    }
  }
}
