import type { Advised, MatchView, Played, Present } from "../generated/messages";
import type { Stage } from "../stage/stage";
import { Aimer } from "./aimer";
import { Arranger } from "./arranger";
import { Coach } from "./coach";
import { Connection } from "./connection";
import { byId, has } from "./elements";
import { Feed } from "./feed";
import { Lesson } from "./lesson";
import { OrdinaryMatch } from "./ordinary-match";
import type { Panel } from "./panel";
import { Practice } from "./practice";
import type { Theatre } from "./theatre";
import type { Guide, Intent, Mode, TheatreMaker, Update } from "./types";

const AT_REST: Mode[] = ["ready", "over", "paused", "arranging"];
const READING_SECONDS = 1.1;
const TOSS_SECONDS = 2.4;

/** Runs a page that is played on: shows the server's updates one at a time, and sends actions. */
export class Session {
  private readonly root = byId("match");
  private readonly feed = new Feed();
  private readonly connection: Connection;
  private readonly arranger: Arranger;
  private readonly guide: Guide;
  private readonly coach: Coach | null = null;
  private queue = Promise.resolve();
  private theatre: Theatre | null = null;
  private aimer: Aimer | null = null;
  private view: MatchView | null = null;
  private mode: Mode = "waiting";
  /** This screen's latest shot, which is lined up again once it has been taken back. */
  private lastShot: Intent | null = null;
  private isUndoing = false;
  private isWarmingUp = false;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeTheatre: TheatreMaker,
  ) {
    const act = (intent: Intent) => this.act(intent);
    this.arranger = new Arranger(stage, act);
    this.guide = this.guideForPage(act);
    this.connection = new Connection(
      () => this.guide.socketPath,
      (update) => this.enqueue(() => this.receive(update)),
      () => this.enqueue(() => this.goOffline()),
    );
    if (has("ask-coach")) {
      const ask = () => this.send({ type: "coach", values: {} });
      this.coach = new Coach(ask, act, () => this.aimer?.lineUp(null));
    }
    byId("skip").onclick = () => this.theatre?.skip();
  }

  private guideForPage(act: (intent: Intent) => void): Guide {
    const { sounds } = this.stage;
    if (has("lesson")) return new Lesson(act, () => this.coach?.ask(), sounds);
    if (has("practice")) return new Practice(act, () => this.enqueue(() => this.lookAgain()));
    return new OrdinaryMatch(act, () => this.connection.restart(), this.panel, sounds);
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
        if (this.guide.isArranging) await this.putInPlace();
        return this.awaitNextAction();
      case "warming":
        this.isWarmingUp = !update.ready;
        return this.showWarmUp();
    }
  }

  private async showPresent({ view, entries }: Present): Promise<void> {
    if (!this.theatre) this.setUpTable(view);
    this.view = view;
    this.showWarmUp();
    this.feed.replace(entries);
    await this.putInPlace();
    if (has("toss")) await this.revealToss(view);
    this.awaitNextAction();
    if (this.isUndoing) {
      if (this.mode === "ready") this.aimer?.lineUp(this.lastShot);
      [this.isUndoing, this.lastShot] = [false, null];
    }
  }

  private showWarmUp(): void {
    this.panel.notice(this.isWarmingUp ? "Warming up the table…" : null);
  }

  private setUpTable(first: MatchView): void {
    const act = (intent: Intent) => this.act(intent);
    // Advice holds only for the place that it began from.
    const onBallMoved = () => this.coach?.isOpen && this.coach.dismiss();
    this.theatre = this.makeTheatre({ act, hint: showHint, onBallMoved }, first);
    this.aimer = new Aimer(this.theatre, act);
  }

  private async putInPlace(): Promise<void> {
    const { view, guide } = this;
    if (view) await this.theatre?.putInPlace(view, guide.endIn(view), guide.isArranging);
  }

  private async revealToss({ number }: MatchView): Promise<void> {
    byId("toss").hidden = number > 0;
    if (number === 0) await this.stage.clock.pause(TOSS_SECONDS);
    byId("toss").remove();
  }

  private async lookAgain(): Promise<void> {
    if (!this.view) return;
    this.enter("waiting");
    await this.theatre?.table.face(this.guide.endIn(this.view), this.guide.isArranging);
    this.awaitNextAction();
  }

  private async showPlayed(played: Played): Promise<void> {
    const { view, entry } = played;
    const onRuled = () => {
      this.view = view;
      this.feed.add(entry);
    };
    const afterwards = async () => {
      const end = this.guide.endIn(view);
      // A player who is to act from where they already stand can read while they think.
      const staysPut =
        this.guide.modeIn(view) !== "waiting" && (end === entry.by || view.computer.length > 0);
      if (view.winner || !staysPut) await this.stage.clock.pause(READING_SECONDS);
      if (view.turn) await this.theatre?.table.face(end, false);
    };
    this.enter("showing");
    await this.theatre?.perform(played, onRuled, afterwards);
    this.awaitNextAction();
  }

  private showAdvice(advised: Advised): void {
    if (!this.coach?.isOpen || advised.number !== this.view?.number) return;
    this.coach.show(advised);
    this.aimer?.lineUp(advised.choice, advised.path);
  }

  private awaitNextAction(): void {
    if (!this.view) return;
    this.root.dataset.number = String(this.view.number);
    this.enter(this.guide.modeIn(this.view));
  }

  private goOffline(): void {
    this.enter("offline");
    this.isWarmingUp = false;
    this.panel.notice("Looking for Rumpus… Your game is saved.");
  }

  private enter(mode: Mode): void {
    const atRest = AT_REST.includes(mode) ? this.view : null;
    const offered = mode === "ready" ? this.view : null;
    const table = this.theatre?.table;
    this.mode = mode;
    this.root.dataset.mode = mode;
    showHint("");
    this.aimer?.offer(offered);
    this.aimer?.lineUp(null);
    this.arranger.offer((mode === "arranging" && table?.loosePieces()) || new Map());
    this.coach?.offer(offered !== null);
    table?.offer(offered);
    this.guide.offer(atRest);
    this.aimer?.keepFocus();
    if (atRest) this.panel.narrate(atRest);
  }

  private act(intent: Intent): void {
    if (!AT_REST.includes(this.mode)) return;
    this.isUndoing = intent.type === "undo";
    if (!this.isUndoing) this.lastShot = "speed" in intent.values ? intent : null;
    this.panel.clearBriefNotice();
    this.send(intent);
    this.enter("waiting");
  }

  private send({ type, values }: Intent): void {
    if (this.view) this.connection.send({ type, values, number: this.view.number });
  }
}

function showHint(text: string): void {
  byId("hint").textContent = text;
}
