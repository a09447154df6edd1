import type { Advised, MatchView, Played, Present } from "../generated/messages";
import type { Stage } from "../stage/stage";
import { Aimer } from "./aimer";
import { Arranger } from "./arranger";
import { Coach } from "./coach";
import { Company } from "./company";
import { byId, has } from "./elements";
import { Feed } from "./feed";
import { Lesson } from "./lesson";
import { Messenger } from "./messenger";
import { OrdinaryMatch } from "./ordinary-match";
import type { Panel } from "./panel";
import { isSettingUp, Placer } from "./placer";
import { Practice } from "./practice";
import { you } from "./seat";
import type { Theatre } from "./theatre";
import {
  type Aim,
  type Guide,
  type Intent,
  type Mode,
  opposite,
  type Side,
  type TheatreMaker,
  type Update,
} from "./types";

const AT_REST: Mode[] = ["ready", "watching", "over", "paused", "arranging", "placing"];
const READING_SECONDS = 1.1;
const TOSS_SECONDS = 2.4;
const PATIENCE_MILLISECONDS = 700;
/** A screen that is more actions than this behind other people skips to catch up. */
const MOST_BEHIND = 2;

/** Runs a page that is played on: shows the server's updates one at a time, and sends actions. */
export class Session {
  private readonly root = byId("match");
  private readonly feed = new Feed();
  private readonly messenger: Messenger;
  private readonly company: Company | null = null;
  private readonly arranger: Arranger;
  private readonly placer: Placer | null = null;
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
  private latestNumber = 0;
  private aim: Aim | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeTheatre: TheatreMaker,
  ) {
    const act = (intent: Intent) => this.act(intent);
    this.arranger = new Arranger(stage, (piece, at) => {
      if (this.mode === "placing") this.placer?.put(piece, at);
      else act({ type: "arrange", values: { piece, at } });
    });
    if (has("next-shape")) this.placer = new Placer(stage, act);
    this.guide = this.guideForPage(act);
    this.messenger = new Messenger(
      () => this.guide.socketPath,
      (update) => this.hear(update),
      (reason) => {
        this.company?.show(null);
        this.enqueue(() => this.goOffline(reason));
      },
    );
    if (has("asking")) this.company = new Company((type) => this.messenger.ask(type), panel);
    if (has("ask-coach")) {
      const ask = () => this.messenger.ask("coach");
      this.coach = new Coach(ask, act, () => this.aimer?.lineUp(null));
    }
    byId("skip").onclick = () => this.theatre?.skip();
  }

  private guideForPage(act: (intent: Intent) => void): Guide {
    const { sounds } = this.stage;
    if (has("lesson")) return new Lesson(act, () => this.coach?.ask(), sounds);
    if (has("practice")) return new Practice(act, () => this.enqueue(() => this.lookAgain()));
    return new OrdinaryMatch(act, () => this.messenger.restart(), this.panel, sounds);
  }

  private enqueue(work: () => Promise<void> | void): void {
    this.queue = this.queue.then(work).catch(reportError);
  }

  private hear(update: Update): void {
    if (update.type === "company") this.company?.show(update);
    this.enqueue(() => this.receive(update));
    if (!("view" in update) || update.view.number === this.latestNumber) return;
    this.latestNumber = update.view.number;
    const answer = this.company?.answerIn(update.type);
    if (answer) this.enqueue(() => this.panel.briefNotice(answer));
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
      case "aim":
        if (this.mode === "watching" && update.number === this.view?.number)
          this.aimer?.mirror(update);
        return;
      case "company":
        if (this.mode === "watching" && !update.connected.some((side) => side === this.view?.turn))
          this.aimer?.mirror(null);
        return;
      case "gone":
        this.enter("offline");
        return this.panel.notice(update.text);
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
    const onBallMoved = () => {
      if (this.coach?.isOpen) this.coach.dismiss();
      this.shareAim(this.aim);
    };
    this.theatre = this.makeTheatre({ act, hint: showHint, onBallMoved }, first);
    this.aimer = new Aimer(this.theatre, act, (aim) => this.shareAim(aim));
  }

  private shareAim(aim: Aim | null): void {
    this.aim = aim;
    const { view, theatre } = this;
    if (!this.company || !view || !theatre || this.mode !== "ready") return;
    const { table } = theatre;
    const shot = { degrees: table.limitedAim(aim?.aim ?? 0), power: aim?.power ?? null };
    this.messenger.shareAim({ type: "aim", number: view.number, ball: table.heldBall(), ...shot });
  }

  private async putInPlace(): Promise<void> {
    if (this.view) await this.theatre?.putInPlace(this.view, ...this.standpointIn(this.view));
  }

  private modeIn(view: MatchView): Mode {
    const mode = this.guide.modeIn(view);
    return mode === "ready" && isSettingUp(view) ? "placing" : mode;
  }

  /** A side sets its pieces up as the other side will see them. */
  private standpointIn(view: MatchView): [end: Side, isArranging: boolean] {
    const end = this.guide.endIn(view);
    return this.modeIn(view) === "placing" ? [opposite(end), true] : [end, this.guide.isArranging];
  }

  private async revealToss({ number }: MatchView): Promise<void> {
    byId("toss").hidden = number > 0;
    if (number === 0) await this.stage.clock.pause(TOSS_SECONDS);
    byId("toss").remove();
  }

  private async lookAgain(): Promise<void> {
    if (!this.view) return;
    this.enter("waiting");
    await this.theatre?.table.face(...this.standpointIn(this.view));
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
        this.guide.modeIn(view) !== "waiting" && (end === entry.by || you !== undefined);
      if (view.winner || !staysPut) await this.stage.clock.pause(READING_SECONDS);
      if (view.turn) await this.theatre?.table.face(...this.standpointIn(view));
    };
    this.enter("showing");
    if (view.computer.length === 0 && this.latestNumber - view.number > MOST_BEHIND) {
      this.stage.clock.hurry();
    }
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
    this.enter(this.messenger.isAwaitingAnswer ? "waiting" : this.modeIn(this.view));
  }

  private goOffline(reason: string | null): void {
    this.enter("offline");
    this.isWarmingUp = false;
    const comfort = this.messenger.isAwaitingAnswer
      ? "Your turn will be sent."
      : "Your game is saved.";
    this.panel.notice(reason ?? `Looking for Rumpus… ${comfort}`);
  }

  private enter(mode: Mode): void {
    const atRest = AT_REST.includes(mode) ? this.view : null;
    const offered = mode === "ready" ? this.view : null;
    const table = this.theatre?.table;
    if (this.mode === "watching") this.aimer?.mirror(null);
    [this.mode, this.aim] = [mode, null];
    this.root.dataset.mode = mode;
    showHint("");
    this.aimer?.offer(offered);
    this.aimer?.lineUp(null);
    const isLoose = mode === "arranging" || mode === "placing";
    const loosePieces = (isLoose && table?.loosePieces()) || new Map();
    this.arranger.offer(loosePieces);
    this.coach?.offer(offered !== null);
    table?.offer(offered);
    this.placer?.offer(mode === "placing" ? this.view : null, loosePieces);
    this.guide.offer(atRest);
    this.aimer?.keepFocus();
    if (atRest) this.panel.narrate(atRest);
  }

  private act(intent: Intent): void {
    if (!AT_REST.includes(this.mode) || !this.view) return;
    this.isUndoing = intent.type === "undo";
    if (!this.isUndoing) this.lastShot = "speed" in intent.values ? intent : null;
    this.panel.clearBriefNotice();
    this.messenger.act(intent, this.view.number);
    this.enter("waiting");
    setTimeout(() => {
      if (this.mode === "waiting" && this.messenger.isAwaitingAnswer) showHint("Sending…");
    }, PATIENCE_MILLISECONDS);
  }
}

function showHint(text: string): void {
  byId("hint").textContent = text;
}
