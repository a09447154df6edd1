import { MathUtils } from "three";
import type { Aim, GameView } from "../stage/game-view";
import { byId } from "../ui/elements";

const FIRST_POWER = 0.5;
const POWER_STEP = 0.05;
const FINE = 0.2;
/** By their place on the keyboard, as steps to the right and forward. */
const PLACING: Record<string, [number, number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
};
const AIMING: Record<string, [aim: number, power: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface KeyHandler {
  isReady(): boolean;
  /** Returns the aim in words. */
  show(aim: Aim | null): string;
  shoot(aim: Aim): void;
  skip(): void;
}

/** Aims and shoots by keyboard, and says each change for a screen reader. */
export class Keys {
  private readonly stage = byId("stage");
  private aim: Aim | null = null;
  private suggested: Aim | null = null;
  private target = 0;
  private isInUse = false;

  constructor(
    private readonly table: GameView,
    private readonly handler: KeyHandler,
  ) {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("pointerdown", () => {
      this.isInUse = false;
    });
  }

  /** The next key begins a new aim, at the suggested one if there is any. */
  restart(suggested: Aim | null = null): void {
    [this.aim, this.suggested, this.target] = [null, suggested, 0];
    this.say(this.handler.show(null));
  }

  /** The button that had the focus may be gone with the last turn. */
  keepFocus(): void {
    const focused = document.activeElement;
    const isLost = focused === document.body || !focused?.getClientRects().length;
    if (this.isInUse && isLost) this.stage.focus();
  }

  private press(event: KeyboardEvent): void {
    this.isInUse = true;
    const from = event.target as HTMLElement;
    const hasOwnKeys = from.closest("dialog, input, .feed, .advice") !== null;
    if (event.ctrlKey || event.altKey || event.metaKey || hasOwnKeys || this.stage.inert) return;
    const isGo = event.key === " " || event.key === "Enter";
    if (isGo && from !== this.stage && from !== document.body) return;
    if (isGo ? this.go(event) : this.handler.isReady() && this.adjust(event)) {
      event.preventDefault();
      this.stage.focus();
    }
  }

  /** The first press only shows the aim, so that one meant to skip never shoots. */
  private go({ repeat }: KeyboardEvent): boolean {
    if (repeat) return true;
    if (!this.handler.isReady()) this.handler.skip();
    else if (this.aim) this.handler.shoot(this.aim);
    else this.change({});
    return true;
  }

  private adjust({ key, code, shiftKey }: KeyboardEvent): boolean {
    const [aiming, placing, size] = [AIMING[key], PLACING[code], shiftKey ? FINE : 1];
    if (aiming) {
      const { aim, power } = this.aim ?? this.firstAim();
      this.change({
        aim: aim + aiming[0] * size * this.table.aimStep,
        power: MathUtils.clamp(power + aiming[1] * size * POWER_STEP, 0, 1),
      });
    } else if (placing) {
      const place = this.table.nudge(placing[0] * size, placing[1] * size);
      this.suggested = null;
      this.change({}, place);
    } else if (key.toLowerCase() === "t") {
      const targets = this.table.targets();
      if (this.aim) this.target += shiftKey ? -1 : 1;
      const target = targets.at(this.target % targets.length);
      if (target) this.change({ aim: target.aim }, `At ${target.name}.`);
    } else if (key === "Escape") {
      this.restart();
      this.table.letGo();
    }
    return Boolean(aiming || placing || key.toLowerCase() === "t" || key === "Escape");
  }

  private firstAim(): Aim {
    return this.suggested ?? { aim: this.table.targets()[0]?.aim ?? 0, power: FIRST_POWER };
  }

  private change(part: Partial<Aim>, news = ""): void {
    const { aim, power } = { ...(this.aim ?? this.firstAim()), ...part };
    this.aim = { aim: this.table.limitedAim(aim), power };
    this.say(`${news} ${this.handler.show(this.aim)}`);
  }

  private say(words: string): void {
    byId("aim-readout").textContent = words.trim();
  }
}
