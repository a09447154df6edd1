/** How a shot's own time passes while it is shown. */

/** In real seconds. */
const STEP = 1 / 120;
/** How long before and after its climax a shot is slowed, at the usual pace. */
const SLOW_SPELL = 0.15;

export class Pacing {
  /** The shot's time at each step. */
  private readonly times = [0];

  /** `pace` is the shot's seconds to a real one. At `climax` it is divided by `slowing`. */
  constructor(length: number, pace: number, climax: number, slowing: number) {
    for (let time = 0; time < length; this.times.push(time)) {
      const nearness = Math.exp(-(((time - climax) / (SLOW_SPELL * pace)) ** 2));
      time = Math.min(time + (pace * STEP) / (1 + (slowing - 1) * nearness), length);
    }
  }

  /** Real ones, from start to end. */
  get seconds(): number {
    return (this.times.length - 1) * STEP;
  }

  timeAt(seconds: number): number {
    const steps = Math.min(seconds / STEP, this.times.length - 1);
    const [last = 0, next = last] = this.times.slice(Math.floor(steps), Math.floor(steps) + 2);
    return last + (steps % 1) * (next - last);
  }

  secondsTo(time: number): number {
    const step = this.times.findIndex((each) => each >= time);
    return step < 0 ? this.seconds : step * STEP;
  }
}
