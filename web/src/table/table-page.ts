import {
  type Aim,
  type Guide,
  type Intent,
  isAtRest,
  type Mode,
  opposite,
  type Side,
  type TheatreMaker,
  type Update,
} from "../core/types";
import type { Act, Advised, MatchView, Played, Refused, Snapshot } from "../generated/messages";
import { Aimer } from "../input/aimer";
import { Arranger } from "../input/arranger";
import { LinkNews } from "../modes/notices";
import { type Commander, isInterruption, isRequest } from "../net/commands";
import { type Listener, Messenger } from "../net/outbox";
import type { Stage } from "../stage/stage";
import { byId, has, keepDoubleTapsOffTags } from "../ui/elements";
import { Feed } from "../ui/feed";
import { showHint } from "../ui/names";
import { you } from "../ui/page";
import type { Panel } from "../ui/panel";
import type { Theatre } from "./animator";
import { Coach } from "./coach";
import { Lesson } from "./lesson";
import { OrdinaryMatch } from "./match";
import { isSettingUp, Placer } from "./placer";
import { Practice } from "./practice";
import { Presence } from "./presence";
import { revealToss } from "./toss";

const READING_SECONDS = 1.1;
/** A screen that is more actions than this behind other people skips to catch up. */
const MOST_BEHIND = 2;

/** Runs a page that is played on: shows the server's updates one at a time, and sends actions. */
export class Session implements Listener {
  private readonly root = byId("match");
  private readonly feed = new Feed();
  private readonly messenger: Messenger;
  private readonly linkNews: LinkNews;
  private readonly company: Presence | null = null;
  private readonly arranger: Arranger;
  private readonly placer: Placer | null = null;
  private readonly guide: Guide;
  private readonly coach: Coach | null = null;
  private queue = Promise.resolve();
  private theatre: Theatre | null = null;
  private aimer: Aimer | null = null;
  private view: MatchView | null = null;
  private mode: Mode = "waiting";
  /** This screen's shots, by the position that each was made in, to line up again after an undo. */
  private readonly shots = new Map<string, Intent>();
  private skips = 0;
  private heardNumber = 0;
  private aim: Aim | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeTheatre: TheatreMaker,
  ) {
    const { play, command } = this;
    this.arranger = new Arranger(stage, (piece, at) => {
      if (this.mode === "placing") this.placer?.put(piece, at);
      else play({ type: "arrange", values: { piece, at } });
    });
    if (has("next-shape")) this.placer = new Placer(stage, play);
    this.guide = this.guideForPage();
    this.messenger = new Messenger(() => this.guide.socketPath, this);
    this.linkNews = new LinkNews(this.messenger, panel.notices, has("lesson"));
    if (has("asking")) this.company = new Presence(command, panel.notices);
    if (has("ask-coach")) {
      const onDismiss = () => this.aimer?.lineUp(null);
      this.coach = new Coach(() => command("coach"), play, onDismiss);
    }
    byId("skip").onclick = () => this.theatre?.skip();
    keepDoubleTapsOffTags();
  }

  hear(update: Update): void {
    if (update.type === "presence") this.company?.show(update);
    if (update.type === "snapshot") this.linkNews.noteFound();
    if (update.type === "closed") this.catchUp();
    this.enqueue(() => this.receive(update));
    if (!("view" in update) || update.view.number === this.heardNumber) return;
    this.heardNumber = update.view.number;
    const answer = this.company?.answerIn(update.type);
    if (answer) this.enqueue(() => this.panel.notices.flash(answer));
  }

  hearAnswer({ type }: Act, refusal: Refused | null): void {
    this.linkNews.show();
    this.company?.rematch.noteAnswer(type, refusal);
    if (isInterruption(type) && !refusal) this.catchUp();
    this.enqueue(() => this.showAnswer(type, refusal));
  }

  loseTouch(reason: string | null): void {
    this.company?.show(null);
    this.panel.notices.stand("warm-up", null);
    this.linkNews.noteLost(reason);
    this.enqueue(() => this.awaitNextAction());
  }

  /** A shot, a move or an arrangement, in answer to the state on show. */
  private readonly play = (intent: Intent): void => {
    if (!this.view) return;
    if ("speed" in intent.values) this.shots.set(positionIn(this.view), intent);
    this.send(intent, this.view.number);
  };

  /** It goes at once, whatever is being shown, or as soon as there is a connection. */
  private readonly command: Commander = (type, values = {}) => {
    this.send({ type, values }, this.messenger.latestNumber);
  };

  private send(intent: Intent, number: number): void {
    this.panel.notices.clearBrief();
    this.messenger.send(intent, number);
    this.linkNews.noteSent();
    if (isAtRest(this.mode) && !isRequest(intent.type)) this.enter("waiting");
  }

  private guideForPage(): Guide {
    const [{ sounds }, { notices }, { command }] = [this.stage, this.panel, this];
    if (has("lesson")) return new Lesson(command, () => this.coach?.ask(), sounds);
    if (has("practice")) {
      const refuse = (words: string) => notices.flash(words);
      return new Practice(command, (change) => this.lookAgain(change), refuse);
    }
    return new OrdinaryMatch(command, () => this.messenger.restart(), notices, sounds);
  }

  private enqueue(work: () => Promise<void> | void): void {
    this.queue = this.queue.then(work).catch(reportError);
  }

  /** Skips the animation of all that has been heard so far. */
  private catchUp(): void {
    this.skips++;
    this.theatre?.skip();
    this.enqueue(() => {
      this.skips--;
    });
  }

  private async receive(update: Update): Promise<void> {
    switch (update.type) {
      case "snapshot":
        return this.showPresent(update);
      case "played":
        return this.showPlayed(update);
      case "advised":
        return this.showAdvice(update);
      case "refused":
        return this.panel.notices.flash(update.text, update.rule);
      case "warming":
        return this.panel.notices.stand("warm-up", update.ready ? null : "Warming up the table…");
      case "aim":
        if (this.mode === "watching" && update.number === this.view?.number)
          this.aimer?.mirror(update);
        return;
      case "presence":
        if (this.mode === "watching" && !update.connected.some((side) => side === this.view?.turn))
          this.aimer?.mirror(null);
        return;
      case "closed":
        this.company?.show(null);
        this.enter("offline");
        return this.panel.notices.sayGone(update.text);
    }
  }

  private async showPresent({ view, entries }: Snapshot): Promise<void> {
    // A new connection leaves alone what the player has placed meanwhile.
    const isNews = JSON.stringify(view) !== JSON.stringify(this.view);
    await revealToss(view, this.stage.clock);
    if (!this.theatre) this.setUpTable(view);
    this.view = view;
    this.feed.replace(entries);
    if (isNews) await this.putInPlace();
    this.awaitNextAction();
  }

  private async showAnswer(type: string, refusal: Refused | null): Promise<void> {
    if (refusal) this.panel.notices.flash(refusal.text, refusal.rule);
    else this.guide.noteDone?.(type);
    if (refusal && type === "coach") this.coach?.dismiss();
    if (isRequest(type)) return;
    if (refusal && this.guide.isArranging) await this.putInPlace();
    this.awaitNextAction();
    if (type === "undo" && !refusal) this.enqueue(() => this.lineUpAgain());
  }

  private lineUpAgain(): void {
    const shot = this.view && this.shots.get(positionIn(this.view));
    if (shot && this.mode === "ready") this.aimer?.lineUp(shot);
  }

  private setUpTable(first: MatchView): void {
    // Advice holds only for the place that it began from.
    const onBallMoved = () => {
      if (this.coach?.isOpen) this.coach.dismiss();
      this.shareAim(this.aim);
    };
    const explain = (words: string) => this.panel.notices.flash(words);
    this.theatre = this.makeTheatre(
      { act: this.play, hint: showHint, explain, onBallMoved },
      first,
    );
    this.aimer = new Aimer(this.theatre, this.play, (aim) => {
      if (aim) this.coach?.noteAiming();
      this.shareAim(aim);
    });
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

  private lookAgain(change: (view: MatchView) => void): void {
    this.catchUp();
    this.enqueue(async () => {
      if (!this.view) return;
      change(this.view);
      this.enter("waiting");
      await this.theatre?.table.face(...this.standpointIn(this.view));
      this.awaitNextAction();
    });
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
    const isBehind = view.computer.length === 0 && this.heardNumber - view.number > MOST_BEHIND;
    if (isBehind || this.skips > 0) this.stage.clock.hurry();
    await this.theatre?.perform(played, onRuled, afterwards);
    this.awaitNextAction();
  }

  private showAdvice(advised: Advised): void {
    if (!this.coach?.isOpen || advised.number !== this.view?.number) return;
    this.coach.show(advised);
    this.aimer?.lineUp(advised.choice, advised.path);
  }

  private awaitNextAction(): void {
    const { view, messenger } = this;
    if (view) this.root.dataset.number = String(view.number);
    const isAwaiting = messenger.unanswered.some(({ type }) => !isRequest(type));
    if (!messenger.isInTouch) this.enter("offline");
    else if (view) this.enter(isAwaiting ? "waiting" : this.modeIn(view));
    const isAdviceDue = messenger.unanswered.some(({ type }) => type === "coach");
    if (isAdviceDue && this.mode === "ready") this.coach?.ask();
  }

  private enter(mode: Mode): void {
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
    if (this.view) this.guide.offer(this.view, mode);
    this.aimer?.keepFocus();
    if (this.view && isAtRest(mode)) this.panel.narrate(this.view);
  }
}

function positionIn({ turn, narration }: MatchView): string {
  return `${turn} ${narration}`;
}
