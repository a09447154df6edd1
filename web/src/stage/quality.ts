/** Shares of the full resolution, each way. */
const STEPS = [1, 0.7, 0.5, 0.35];
/** Longer than a frame of a phone that is saving its battery. */
const SLOW_FRAME_MILLISECONDS = 45;
/** So that one hitch, or a visit to another tab, is not enough. */
const LONGEST_COUNTED = 200;
const PATIENCE_MILLISECONDS = 600;

/** Lowers the resolution of moving pictures on a device that cannot keep up. */
export class Quality {
  private step = 0;
  private lastFrame: number | null = null;
  private lateness = 0;

  get share(): number {
    return STEPS[this.step] ?? 1;
  }

  /** Only the gap between two frames of one animation says how fast the device is. */
  noteFrame(now: number, isAnimated: boolean): void {
    const gap = now - (this.lastFrame ?? now);
    this.lastFrame = isAnimated ? now : null;
    if (!isAnimated) return;
    const change = gap > SLOW_FRAME_MILLISECONDS ? Math.min(gap, LONGEST_COUNTED) : -2 * gap;
    this.lateness = Math.max(this.lateness + change, 0);
    if (this.lateness > PATIENCE_MILLISECONDS && this.step < STEPS.length - 1) {
      [this.step, this.lateness] = [this.step + 1, 0];
    }
  }
}
