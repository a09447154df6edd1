import type { Stage } from "../stage/stage";
import { watchGestures } from "./gesture";
import { remember } from "./memory";
import type { Panel } from "./panel";
import type { GameView, Intent, Pull } from "./types";

/** Turns the player's gestures on a table into an aim on show, and then a shot. */
export class Aimer {
  private readonly abandonGesture: () => void;
  private isReady = false;
  private wasToldToPullBack = false;

  constructor(
    stage: Stage,
    private readonly table: GameView,
    private readonly panel: Panel,
    private readonly shoot: (intent: Intent) => void,
  ) {
    this.abandonGesture = watchGestures(stage, {
      isReady: () => this.isReady,
      tap: (at, target) => stage.hotspots.activate(target) || table.tap(at),
      pickUp: (at, target) => stage.hotspots.pickUp(target, at, table.ballPixel()),
      putDown: (target) => stage.hotspots.putDown(target),
      isOnBallInHand: (at) => table.isOnBallInHand(at),
      carry: (to) => table.carry(to),
      pull: (pull) => this.aim(pull),
      cancel: () => this.aim(null),
      release: (pull) => this.release(pull),
    });
  }

  /** Either way, a gesture that is under way is dropped. */
  offer(isReady: boolean): void {
    this.abandonGesture();
    this.isReady = isReady;
    this.wasToldToPullBack = false;
  }

  private aim(pull: Pull | null): Intent | null {
    const shot = this.table.aim(pull);
    this.panel.showPower(shot?.power ?? null);
    return shot?.intent ?? null;
  }

  /** Newcomers swipe forward. Where that is a backward shot, it takes a second swipe to mean it. */
  private release(pull: Pull): void {
    const intent = this.aim(pull);
    this.aim(null);
    if (pull.dy < -pull.least && !(intent && this.wasToldToPullBack)) {
      const orElse = intent ? " Swipe up again to really shoot backwards." : "";
      this.panel.briefNotice(`Pull back toward you, like a catapult.${orElse}`);
      this.wasToldToPullBack = true;
    } else if (intent) {
      remember("has-shot");
      this.shoot(intent);
    }
  }
}
