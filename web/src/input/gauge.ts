import type { Pull } from "../stage/game-view";
import { byId } from "../ui/elements";

/** The power gauge, and the band that stretches from where a pull began. */
export class Gauge {
  private readonly gauge = byId("gauge");
  private readonly sling = byId("sling");
  private markedPower: number | null = null;

  show(power: number | null): void {
    const shown = power ?? this.markedPower;
    this.gauge.hidden = shown === null;
    this.gauge.style.setProperty("--power", String(shown ?? 0));
    this.gauge.lastElementChild?.replaceChildren(`${Math.round((shown ?? 0) * 100)}%`);
  }

  /** A pointer at a power to pull back to. */
  mark(power: number | null): void {
    this.markedPower = power;
    this.gauge.classList.toggle("marked", power !== null);
    this.gauge.style.setProperty("--mark", String(power ?? 0));
    this.show(null);
  }

  stretch(pull: Pull | null, wouldShoot: boolean): void {
    this.sling.hidden = pull === null;
    if (!pull) return;
    const { start, dx, dy, isFine } = pull;
    this.sling.dataset.state = !wouldShoot ? "cancel" : isFine ? "fine" : "pull";
    Object.assign(this.sling.style, { left: `${start.x}px`, top: `${start.y}px` });
    this.sling.style.setProperty("--length", `${Math.hypot(dx, dy)}px`);
    this.sling.style.setProperty("--angle", `${Math.atan2(dy, dx)}rad`);
  }
}
