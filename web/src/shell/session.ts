import type { Advised, MatchView, Played, Present } from "../generated/messages";
import type { Stage } from "../stage/stage";
import { Aimer } from "./aimer";
import { Arranger } from "./arranger";
import { Coach } from "./coach";
import { Connection } from "./connection";
import { byId, has } from "./elements";
import { recall } from "./memory";
import type { Panel } from "./panel";
import { Practice } from "./practice";
import { TrickForm } from "./trick-form";
import {
  type GameView,
  type Intent,
  opposite,
  type Point,
  type Shell,
  type Side,
  type Update,
} from "./types";

/**
 * ready → (the player acts) → waiting → (the server has saved it) → showing → ready or over.
 * While the computer is to act, showing goes back to waiting. Practice has two more in place of
 * ready: paused, once the turn has gone to the other end, and arranging.
 */
type Mode = "waiting" | "showing" | "ready" | "offline" | "over" | "paused" | "arranging";

export type ViewMaker = (stage: Stage, shell: Shell, first: MatchView) => GameView;

const AT_REST: Mode[] = ["ready", "over", "paused", "arranging"];
const HINTS: Partial<Record<Mode, string>> = {
  paused: "It is the other side's turn. Retry, go again, or swap ends.",
  arranging: "Drag any piece anywhere. Drag it off to take it away.",
};
const READING_SECONDS = 1.1;
const TOSS_SECONDS = 2.4;

/** Runs the page: shows the server's updates one at a time, and sends what the player does. */
export class Session {
  private readonly root = byId("match");
  private readonly trickForm = new TrickForm();
  private readonly connection: Connection;
  private readonly arranger: Arranger;
  private readonly coach: Coach | null = null;
  private readonly practice: Practice | null = null;
  private queue = Promise.resolve();
  private table: GameView | null = null;
  private aimer: Aimer | null = null;
  private view: MatchView | null = null;
  private mode: Mode = "waiting";
  /** This screen's latest shot, which a retry lines up again. */
  private lastShot: Intent | null = null;
  private isRetrying = false;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeView: ViewMaker,
  ) {
    const act = (intent: Intent) => this.act(intent);
    this.connection = new Connection(
      this.root.dataset.socket ?? "",
      (update) => this.enqueue(() => this.receive(update)),
      () => this.enqueue(() => this.goOffline()),
    );
    this.arranger = new Arranger(stage, act);
    if (has("ask-coach")) {
      const ask = () => this.send({ type: "coach", values: {} });
      this.coach = new Coach(ask, act, () => this.lineUp(null));
    }
    if (has("practice")) {
      this.practice = new Practice({ act, lookAgain: () => this.enqueue(() => this.lookAgain()) });
    }
    byId("skip").onclick = () => stage.clock.hurry();
    byId("give-up").onclick = () => {
      if (confirm("Give up this game?")) act({ type: "resign", values: {} });
    };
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
      case "advised":
        return this.showAdvice(update);
      case "refused":
        this.panel.briefNotice(update.text, update.rule);
        if (this.practice?.isArranging) await this.putInPlace();
        return this.awaitNextAction();
      case "warming":
        return this.panel.notice(update.ready ? null : "Warming up the table…");
    }
  }

  private async showPresent({ view, entries }: Present): Promise<void> {
    const isFirstLook = this.table === null;
    if (isFirstLook) this.setUpTable(view);
    this.view = view;
    this.panel.notice(null);
    this.panel.replaceEntries(entries);
    this.panel.showStatus(view);
    await this.putInPlace();
    if (isFirstLook && view.number === 0) {
      await this.panel.revealToss(() => this.stage.clock.pause(TOSS_SECONDS));
    }
    this.awaitNextAction();
    if (this.isRetrying) {
      if (this.mode === "ready") this.lineUp(this.lastShot);
      [this.isRetrying, this.lastShot] = [false, null];
    }
  }

  private setUpTable(first: MatchView): void {
    const shell: Shell = {
      act: (intent) => this.act(intent),
      hint: (text) => this.panel.hint(text),
      tricks: () => this.trickForm.values(),
    };
    this.table = this.makeView(this.stage, shell, first);
    this.aimer = new Aimer(this.stage, this.table, this.panel, shell.act);
  }

  /** At once, with no animation. */
  private async putInPlace(): Promise<void> {
    if (!this.table || !this.view) return;
    this.stage.clock.hurry();
    await this.table.arrange(this.view, []);
    await this.face(this.view);
    this.stage.clock.relax();
  }

  private async lookAgain(): Promise<void> {
    if (!this.view) return;
    this.enter("waiting");
    await this.face(this.view);
    this.awaitNextAction();
  }

  private async face(view: MatchView): Promise<void> {
    const side = this.practice?.endIn(view) ?? viewerOf(view);
    await this.table?.face(side, this.practice?.isArranging ?? false);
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
    if (!this.practice && (view.winner || !(goesAgain || isComputersLast))) {
      await this.stage.clock.pause(READING_SECONDS);
    }
    if (view.turn) await this.face(view);
    this.stage.clock.relax();
    this.awaitNextAction();
  }

  private showAdvice(advised: Advised): void {
    if (!this.coach?.isOpen || advised.number !== this.view?.number) return;
    this.coach.show(advised);
    this.panel.showPullCue(false);
    this.lineUp(advised.advice.choice, advised.path);
  }

  /** Readies the ball, the tricks and the gauge for an action that the player may want to copy. */
  private lineUp(intent: Intent | null, path: Point[] = []): void {
    if (intent) this.trickForm.set(intent.values);
    this.panel.markPower(this.table?.lineUp(intent, path) ?? null);
  }

  private awaitNextAction(): void {
    const view = this.view;
    if (!view) return;
    this.root.dataset.number = String(view.number);
    this.enter(this.modeIn(view));
    if (!this.practice) this.panel.showResult(view);
  }

  private modeIn(view: MatchView): Mode {
    if (!view.turn) return "over";
    if (this.practice?.isArranging) return "arranging";
    if (this.practice && this.practice.endIn(view) !== view.turn) return "paused";
    return view.computer.includes(view.turn) ? "waiting" : "ready";
  }

  private goOffline(): void {
    this.enter("offline");
    this.panel.notice("Looking for Rumpus… Your game is saved.");
  }

  private enter(mode: Mode): void {
    const offered = mode === "ready" ? this.view : null;
    const shot = offered?.choices.find((choice) => "speed" in choice.ranges);
    this.mode = mode;
    this.root.dataset.mode = mode;
    this.panel.hint(HINTS[mode] ?? "");
    this.aimer?.offer(offered !== null);
    this.arranger.offer((mode === "arranging" && this.table?.loosePieces()) || new Map());
    this.coach?.offer(offered !== null);
    this.practice?.offer(AT_REST.includes(mode) ? this.view : null);
    byId<HTMLButtonElement>("give-up").disabled = !offered;
    this.trickForm.offer(this.table?.tricks ?? [], shot);
    this.panel.showPullCue(shot !== undefined && !recall("has-shot"));
    this.table?.offer(offered);
  }

  private act(intent: Intent): void {
    if (!AT_REST.includes(this.mode)) return;
    this.isRetrying = intent.type === "retry";
    if (!this.isRetrying) this.lastShot = "speed" in intent.values ? intent : null;
    this.panel.clearBriefNotice();
    this.send(intent);
    this.enter("waiting");
  }

  private send({ type, values }: Intent): void {
    if (this.view) this.connection.send({ type, values, number: this.view.number });
  }
}

/** The end that the camera stands at: the person to act, or the only person there is. */
function viewerOf({ turn, winner, computer }: MatchView): Side {
  const side = turn ?? winner ?? "A";
  return computer.includes(side) ? opposite(side) : side;
}
