import type { Intent } from "../core/commands";
import { keep, kept } from "../core/storage";
import type { Act, MatchView, Aim as SharedAim } from "../generated/messages";
import { Aimer } from "../input/aimer";
import { Arranger } from "../input/arranger";
import { linkNotice, watchingHint } from "../modes/notices";
import {
  type Animation,
  type Effect,
  isAtRest,
  newSession,
  type Session,
  shotOnOffer,
  type Update,
} from "../modes/session";
import { step } from "../modes/step";
import { Connection, newRequestId } from "../net/connection";
import type { Aim } from "../stage/game-view";
import type { Piece } from "../stage/piece";
import type { Stage } from "../stage/stage";
import { byId, has } from "../ui/elements";
import { Feed } from "../ui/feed";
import { GistLine } from "../ui/gist-line";
import { showHint } from "../ui/names";
import { page } from "../ui/page";
import type { Panel } from "../ui/panel";
import type { Animator, AnimatorMaker } from "./animator";
import { buttons, type Control, type Dispatch } from "./buttons";
import { showAdvice } from "./coach";
import { Ending } from "./ending";
import type { Exercise } from "./exercise";
import { Lesson } from "./lesson";
import { Placer } from "./placer";
import { endInAddress, practice } from "./practice";
import { PresenceBar } from "./presence";
import { Puzzle } from "./puzzle";
import { RematchOffer } from "./rematch-offer";
import { rival } from "./rival";
import { seenTeller } from "./seen";

const READING_SECONDS = 1.1;
const TOSS_SECONDS = 2.4;
/** An act that has had no receipt for this long is said to be on its way. */
const PATIENCE_MILLISECONDS = 1500;
/** Of the aims within this long, only the last goes to the other screens. */
const AIM_MILLISECONDS = 100;

/** Runs a page that is played on. `step` decides, and this carries out its effects. */
export class TablePage {
  private session: Session;
  private readonly connection: Connection<Update>;
  private readonly feed = new Feed();
  private readonly gist = new GistLine();
  private readonly tellSeen = seenTeller((act) => this.connection.send(act));
  private readonly controls: Control[];
  private readonly arranger: Arranger;
  private readonly placer: Placer | null = null;
  private readonly exercise: Exercise | null = null;
  private readonly online: { bar: PresenceBar; rematch: RematchOffer } | null = null;
  /** These two need the first view. */
  private animator: Animator | null = null;
  private aimer: Aimer | null = null;
  private aim: Aim | null = null;
  private unsentAim: SharedAim | null = null;
  private slowTimer = 0;

  constructor(
    private readonly stage: Stage,
    private readonly panel: Panel,
    private readonly makeAnimator: AnimatorMaker,
  ) {
    const { dispatch, play } = this;
    this.arranger = new Arranger(stage, (piece, at) => {
      if (this.session.mode === "placing") this.placer?.put(piece, at);
      else play({ type: "arrange", values: { piece, at } });
    });
    if (page.kind === "lesson") this.exercise = new Lesson(dispatch, stage.sounds);
    else if (page.kind === "puzzle") this.exercise = new Puzzle(dispatch, stage.sounds);
    else this.placer = new Placer(stage, play);
    if (page.kind === "online")
      this.online = { bar: new PresenceBar(), rematch: new RematchOffer(dispatch) };
    this.controls = [
      buttons(dispatch),
      rival,
      this.exercise ??
        (page.kind === "practice" ? practice : new Ending(dispatch, panel.notices, stage.sounds)),
    ];
    const outbox = kept<Act[]>(`giving-up.${this.socketPath}`) ?? [];
    this.session = newSession(page, newRequestId(), outbox, endInAddress());
    const onLost = (reason: string | null) => dispatch({ type: "lost", reason });
    this.connection = new Connection<Update>(() => this.socketPath, dispatch, onLost);
  }

  private get socketPath(): string {
    return `${this.exercise?.path ?? location.pathname}/socket`;
  }

  private readonly play = (intent: Intent): void => this.dispatch({ type: "play", intent });

  private readonly dispatch: Dispatch = (event) => {
    const [session, effects] = step(this.session, event);
    if (!this.exercise && session.outbox !== this.session.outbox) {
      // Whoever has given up is likely to close the page, so that outlasts it.
      keep(
        `giving-up.${this.socketPath}`,
        session.outbox.filter(({ type }) => type === "resign"),
      );
    }
    this.session = session;
    this.panel.notices.stand("warm-up", session.isWarmingUp ? "Warming up the table…" : null);
    this.panel.notices.stand("link", linkNotice(session));
    byId("watch-again").hidden = !shotOnOffer(session);
    for (const effect of effects) this.carryOut(effect);
  };

  private carryOut(effect: Effect): unknown {
    const { notices } = this.panel;
    switch (effect.type) {
      case "draw":
        return this.draw(effect.session);
      case "animate":
        return this.animate(effect.animation)
          .catch(reportError)
          .then(() => this.dispatch({ type: "animated" }));
      case "skip":
        return this.animator?.skip();
      case "send":
        return this.connection.send(effect.act);
      case "seen":
        return this.tellSeen(effect.number);
      case "reconnect":
        return this.connection.restart();
      case "pressed":
        clearTimeout(this.slowTimer);
        this.slowTimer = setTimeout(() => this.dispatch({ type: "slow" }), PATIENCE_MILLISECONDS);
        return notices.clearBrief();
      case "flash":
        return notices.flash(effect.text, effect.rule);
      case "say-gone":
        return notices.sayGone(effect.text);
      case "advise":
        return showAdvice(effect.advice, this.dispatch);
      case "line-up":
        return this.aimer?.lineUp(effect.intent, effect.path);
      case "mirror":
        return this.aimer?.mirror(effect.aim);
      case "show-presence":
        this.online?.bar.show(effect.presence);
        return this.online?.rematch.show(effect.presence);
      case "answered":
        return this.online?.rematch.noteAnswer(effect.to, effect.refusal);
    }
  }

  private draw(session: Session): void {
    const [{ mode, view }, table] = [session, this.animator?.table];
    byId("match").dataset.mode = mode;
    if (!view || !table) return;
    byId("match").dataset.number = String(view.number);
    const offered = mode === "ready" ? view : null;
    const loosePieces =
      mode === "arranging" || mode === "placing" ? table.loosePieces() : new Map<string, Piece>();
    showHint("");
    showAdvice(session.advice, this.dispatch);
    table.offer(offered);
    this.aimer?.offer(offered);
    this.aimer?.lineUp(null);
    this.arranger.offer(loosePieces);
    if (mode === "watching") showHint(watchingHint(session, view));
    this.placer?.offer(mode === "placing" ? view : null, loosePieces);
    for (const control of this.controls) control.draw(session, view);
    this.aimer?.keepFocus();
    if (!isAtRest(mode)) return;
    this.panel.narrate(view);
    this.gist.linger();
  }

  private async animate(animation: Animation): Promise<void> {
    const { clock } = this.stage;
    switch (animation.type) {
      case "snapshot": {
        const [{ view, entries }, standpoint] = [animation.snapshot, animation.standpoint];
        this.animator ??= await this.setUpTable(view);
        this.feed.replace(entries);
        if (standpoint) this.gist.show(null);
        if (standpoint) this.aimer?.forgetSwipe();
        if (standpoint) await this.animator.putInPlace(view, ...standpoint);
        return;
      }
      case "played": {
        const { played, standpoint } = animation;
        this.gist.show(null);
        this.aimer?.makeWayFor(played.entry.by);
        if (animation.isHurried) clock.hurry();
        const afterwards = async () => {
          if (animation.isHeldForReading) await clock.pause(READING_SECONDS);
          if (standpoint) await this.animator?.table.face(...standpoint);
        };
        const onRuled = () => {
          this.feed.add(played.entry);
          this.gist.show(played.entry.gist);
          this.dispatch({ type: "ruled", played });
        };
        return this.animator?.perform(played, onRuled, afterwards);
      }
      case "again":
        this.gist.show(null);
        this.aimer?.forgetSwipe();
        return this.animator?.performAgain(animation.shot, animation.view, animation.standpoint);
      case "put-back":
        return this.animator?.putInPlace(animation.view, ...animation.standpoint);
      case "face":
        return this.animator?.table.face(...animation.standpoint);
    }
  }

  private async setUpTable(first: MatchView): Promise<Animator> {
    // The toss comes first, since even the end that the table is seen from would tell.
    if (has("toss") && first.number === 0) {
      byId("toss").hidden = false;
      await this.stage.clock.pause(TOSS_SECONDS);
    }
    document.getElementById("toss")?.remove();
    const explain = (words: string) => this.panel.notices.flash(words);
    const onBallMoved = () => {
      this.dispatch({ type: "ball-moved" });
      this.shareAim();
    };
    const onAim = (aim: Aim | null) => {
      if (aim) this.dispatch({ type: "aimed" });
      if (aim) this.panel.celebrate(null);
      if (aim) this.gist.show(null);
      this.aim = aim;
      this.shareAim();
    };
    const animator = this.makeAnimator(
      { act: this.play, hint: showHint, explain, onBallMoved },
      first,
    );
    const skip = () => animator.skip();
    this.aimer = new Aimer(this.stage, animator.table, { act: this.play, onAim, explain, skip });
    return animator;
  }

  private shareAim(): void {
    const [{ mode, view }, table, aim] = [this.session, this.animator?.table, this.aim];
    if (!this.online || mode !== "ready" || !view || !table) return;
    if (!this.unsentAim) {
      setTimeout(() => {
        if (this.unsentAim) this.connection.send(this.unsentAim);
        this.unsentAim = null;
      }, AIM_MILLISECONDS);
    }
    const shot = { degrees: table.limitedAim(aim?.aim ?? 0), power: aim?.power ?? null };
    this.unsentAim = { type: "aim", number: view.number, ball: table.heldBall(), ...shot };
  }
}
