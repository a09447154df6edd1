import type { MatchView, Played, Present } from "../generated/messages";
import type { Stage } from "../stage/stage";
import { Connection } from "./connection";
import { byId } from "./elements";
import { watchGestures } from "./gesture";
import { recall, remember } from "./memory";
import type { Panel } from "./panel";
import { TrickForm } from "./trick-form";
import type { GameView, Intent, Pull, Shell, Side, Update } from "./types";

/**
 * ready → (the player acts) → waiting → (the server has saved it) → showing → ready or over.
 * While the computer is to act, showing goes back to waiting.
 */
type Mode = "waiting" | "showing" | "ready" | "offline" | "over";

export type ViewMaker = (stage: Stage, shell: Shell, first: MatchView) => GameView;

const READING_SECONDS = 1.1;
const TOSS_SECONDS = 2.4;

/** Runs the page: shows the server's updates one at a time, and sends what the player does. */
export class Session {
  private readonly root = byId("match");
  private readonly trickForm = new TrickForm();
  private readonly connection: Connection;
  private readonly abandonGesture: () => void;
  private queue = Promise.resolve();
  private table: GameView | null = null;
  private view: MatchView | null = null;
  private mode: Mode = "waiting";
  private wasToldToPullBack = false;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeView: ViewMaker,
  ) {
    this.connection = new Connection(
      this.root.dataset.socket ?? "",
      (update) => this.enqueue(() => this.receive(update)),
      () => this.enqueue(() => this.goOffline()),
    );
    byId("skip").onclick = () => stage.clock.hurry();
    byId("give-up").onclick = () => {
      if (confirm("Give up this game?")) this.act({ type: "resign", values: {} });
    };
    this.abandonGesture = watchGestures(stage.element, {
      isReady: () => this.mode === "ready",
      tap: (at, target) => stage.hotspots.activate(target) || this.table?.tap(at),
      pickUp: (at, target) => stage.hotspots.pickUp(target, at, this.table?.ballPixel()),
      putDown: (target) => stage.hotspots.putDown(target),
      isOnBallInHand: (at) => this.table?.isOnBallInHand(at) ?? false,
      carry: (to) => this.table?.carry(to),
      pull: (pull) => this.aim(pull),
      cancel: () => this.aim(null),
      release: (pull) => this.release(pull),
    });
  }

  private enqueue(work: () => Promise<void> | void): void {
    this.queue = this.queue.then(work).catch(reportError);
  }

  private async receive(update: Update): Promise<void> {
    switch (update.type) {
      case "present":
        return this.showPresent(update);
      case "played":
        return this.showPlayed(update);
      case "refused":
        this.panel.briefNotice(update.text, update.rule);
        return this.awaitNextAction();
      case "warming":
        return this.panel.notice(update.ready ? null : "Warming up the table…");
    }
  }

  private async showPresent({ view, entries }: Present): Promise<void> {
    const shell: Shell = {
      act: (intent) => this.act(intent),
      hint: (text) => this.panel.hint(text),
      tricks: () => this.trickForm.values(),
    };
    const isFirstLook = this.table === null;
    this.table ??= this.makeView(this.stage, shell, view);
    this.view = view;
    this.panel.notice(null);
    this.panel.replaceEntries(entries);
    this.panel.showStatus(view);
    this.stage.clock.hurry();
    await this.table.arrange(view, []);
    await this.table.face(viewerOf(view));
    this.stage.clock.relax();
    if (isFirstLook && view.number === 0) {
      await this.panel.revealToss(() => this.stage.clock.pause(TOSS_SECONDS));
    }
    this.awaitNextAction();
  }

  private async showPlayed(played: Played): Promise<void> {
    const { view, entry } = played;
    if (!this.table) return;
    this.enter("showing");
    await this.table.replay(played);
    this.view = view;
    this.panel.addEntry(entry);
    this.panel.showStatus(view);
    const putBack = entry.rulings.flatMap((ruling) => ruling.put_back);
    await this.table.arrange(view, putBack);
    const goesAgain = view.turn === entry.by && view.turn && !view.computer.includes(view.turn);
    const isComputersLast = entry.by && view.computer.includes(entry.by) && view.turn !== entry.by;
    if (view.winner || !(goesAgain || isComputersLast)) {
      await this.stage.clock.pause(READING_SECONDS);
    }
    if (view.turn) await this.table.face(viewerOf(view));
    this.stage.clock.relax();
    this.awaitNextAction();
  }

  private awaitNextAction(): void {
    const view = this.view;
    if (!view) return;
    this.root.dataset.number = String(view.number);
    if (!view.turn) {
      this.enter("over");
      this.panel.showResult(view);
    } else {
      this.enter(view.computer.includes(view.turn) ? "waiting" : "ready");
    }
  }

  private goOffline(): void {
    this.enter("offline");
    this.panel.notice("Looking for Rumpus… Your game is saved.");
  }

  private enter(mode: Mode): void {
    const offered = mode === "ready" ? this.view : null;
    this.mode = mode;
    this.root.dataset.mode = mode;
    this.panel.hint("");
    this.abandonGesture();
    this.wasToldToPullBack = false;
    byId<HTMLButtonElement>("give-up").disabled = !offered;
    const shot = offered?.choices.find((choice) => "speed" in choice.ranges);
    this.trickForm.offer(this.table?.tricks ?? [], shot);
    this.panel.showPullCue(shot !== undefined && !recall("has-shot"));
    this.table?.offer(offered);
  }

  private aim(pull: Pull | null): Intent | null {
    const shot = this.table?.aim(pull);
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
      this.act(intent);
    }
  }

  private act(intent: Intent): void {
    if (this.mode !== "ready" || !this.view) return;
    this.panel.clearBriefNotice();
    this.connection.send({ ...intent, number: this.view.number });
    this.enter("waiting");
  }
}

/** The end that the camera stands at: the person to act, or the only person there is. */
function viewerOf({ turn, winner, computer }: MatchView): Side {
  const side = turn ?? winner ?? "A";
  if (!computer.includes(side)) return side;
  return side === "A" ? "B" : "A";
}
