import { recall } from "../shell/memory";

const alwaysHurries = recall("skip-animation");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Runs animations by the clock, so that a slow device drops frames and keeps the pace. */
export class Clock {
  private isHurrying = false;

  constructor(private readonly onChange: () => void) {}

  /** End every animation at once, until `relax`. */
  hurry(): void {
    this.isHurrying = true;
  }

  relax(): void {
    this.isHurrying = false;
  }

  /** Calls `update` with the share of the time that has passed, and last of all with 1. */
  async run(seconds: number, update: (share: number) => void): Promise<void> {
    const start = performance.now();
    await this.until(reducedMotion.matches ? 0 : seconds, () => {
      update(Math.min((performance.now() - start) / 1000 / seconds, 1));
      this.onChange();
    });
    update(1);
    this.onChange();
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

  private async until(seconds: number, onFrame: () => void): Promise<void> {
    const end = performance.now() + seconds * 1000;
    while (!this.isHurrying && !alwaysHurries && performance.now() < end) {
      onFrame();
      await new Promise(requestAnimationFrame);
    }
  }
}
