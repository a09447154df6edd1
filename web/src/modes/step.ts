import { asIntent, type Command, type Intent, natureOf } from "../core/commands";
import { hasExercises, opposite } from "../core/sides";
import type {
  MatchView,
  Missed,
  Played,
  Presence,
  Receipt,
  Refused,
  RuleView,
  Snapshot,
} from "../generated/messages";
import {
  awaitedAct,
  LESSON_RESTARTED,
  PRACTICE_OVER,
  takeBackAnswer,
  takeBackEnding,
} from "./notices";
import {
  type Animation,
  type Effect,
  endIn,
  type GreatShot,
  isAtRest,
  type Mode,
  modeIn,
  type Rearrangement,
  type Session,
  type SessionEvent,
  shotOnOffer,
  standpointIn,
  type Task,
} from "./session";

/** A screen that is more actions than this behind other people skips to catch up. */
const MOST_BEHIND = 2;

/** The next session while it is worked out. Its fields are replaced, and never changed within. */
type Draft = Session & { effects: Effect[] };

/** The table's state machine. It is pure: `TablePage` brings events and carries out effects. */
export function step(before: Session, event: SessionEvent): [Session, Effect[]] {
  const next: Draft = { ...before, effects: [] };
  react(next, event);
  while (!next.isAnimating && next.backlog[0]) {
    const [task] = next.backlog;
    next.backlog = next.backlog.slice(1);
    show(next, task);
  }
  const { effects, ...session } = next;
  return [session, effects];
}

/** What happens at once, whatever is being shown. */
function react(next: Draft, event: SessionEvent): void {
  const { view, advice } = next;
  switch (event.type) {
    case "play":
      if (!view) break;
      if (isShot(event.intent)) next.shots = { ...next.shots, [positionIn(view)]: event.intent };
      next.freshShot = null;
      send(next, event.intent, view.number);
      break;
    case "command":
      command(next, event.command);
      break;
    case "exercise":
      next.isExampleDue = event.isRetry;
      command(next, { type: "exercise", step: event.step });
      break;
    case "rearrange":
      catchUp(next, event);
      break;
    case "skip":
      next.effects.push({ type: "skip" });
      break;
    case "ruled":
      noteGreatShot(next, event.played);
      break;
    case "watch-again":
      watchAgain(next);
      break;
    case "toggle-coach":
      advise(next, advice ? null : "asked");
      break;
    case "aimed":
      // Whoever lines a shot up has decided against a move.
      if (advice && advice !== "asked" && advice.choice && !isShot(advice.choice))
        advise(next, null);
      break;
    case "ball-moved":
      // Advice holds only for the place that it began from.
      if (advice) advise(next, null);
      break;
    case "receipt":
      settle(next, event);
      break;
    case "snapshot":
      connect(next);
      hearChange(next, event);
      break;
    case "played":
      hearChange(next, event);
      break;
    case "missed":
      hearMissed(next, event);
      break;
    case "presence":
      hearPresence(next, event);
      enqueue(next, event);
      break;
    case "closed":
      [next.isConnected, next.outbox] = [false, []];
      catchUp(next, event);
      break;
    case "lost":
      [next.isConnected, next.isLost, next.whyLost] = [false, true, event.reason];
      next.isWarmingUp = false;
      hearPresence(next, null);
      enqueue(next, { type: "rest" });
      break;
    case "slow":
      next.isSlow = awaitedAct(next) !== undefined;
      break;
    case "next-match":
      [next.isConnected, next.outbox, next.isSlow] = [false, [], false];
      next.effects.push({ type: "reconnect" });
      break;
    case "animated":
      next.isAnimating = false;
      break;
    default:
      enqueue(next, event);
  }
}

/** What happens in its turn, once all that came before it has been shown. */
function show(next: Draft, task: Task): void {
  const { view, mode, effects } = next;
  switch (task.type) {
    case "snapshot":
      showSnapshot(next, task);
      break;
    case "played":
      showPlayed(next, task);
      break;
    case "missed":
      showPlayed(next, task.played, true);
      break;
    case "answer":
      showAnswer(next, task.to, task.refusal);
      break;
    case "rearrange":
      if (view) rearrange(next, task.how, view);
      break;
    case "rest":
      next.view = task.view ?? view;
      rest(next);
      break;
    case "again":
      showAgain(next, task.shot);
      break;
    case "watched":
      next.isWatchingAgain = false;
      break;
    case "advised":
      if (next.advice && task.number === view?.number) advise(next, task);
      break;
    case "line-up-again": {
      const intent = view && next.shots[positionIn(view)];
      if (intent && mode === "ready") effects.push({ type: "line-up", intent });
      break;
    }
    case "aim":
      if (mode === "watching" && task.number === view?.number)
        effects.push({ type: "mirror", aim: task });
      break;
    case "presence":
      if (mode === "watching" && !task.connected.some((side) => side === view?.turn))
        effects.push({ type: "mirror", aim: null });
      noteSeen(next);
      break;
    case "refused":
      flash(next, task.text, task.rule);
      break;
    case "say":
      flash(next, task.text);
      break;
    case "warming":
      next.isWarmingUp = !task.ready;
      break;
    case "closed":
      hearPresence(next, null);
      enter(next, "offline");
      effects.push({ type: "say-gone", text: task.text });
  }
}

// Sending.

function command(next: Draft, given: Command): void {
  send(next, asIntent(given), next.latestNumber);
}

/** In answer to the state with this number. A repeat of the last act that waits is that act. */
function send(next: Draft, { type, values }: Intent, number: number): void {
  const last = next.outbox.at(-1);
  next.effects.push({ type: "pressed" });
  if (last?.type !== type || !isSame(last.values, values)) {
    const { prefix, count } = next.requests;
    const act = { type, values, number, request: `${prefix}-${count}` };
    [next.outbox, next.requests] = [[...next.outbox, act], { prefix, count: count + 1 }];
    if (next.isConnected) next.effects.push({ type: "send", act });
  }
  if (isAtRest(next.mode) && natureOf(type) !== "request") enter(next, "waiting");
}

function advise(next: Draft, advice: Session["advice"]): void {
  next.advice = advice;
  next.effects.push({ type: "advise", advice });
  if (advice === "asked") command(next, { type: "coach" });
  else next.effects.push({ type: "line-up", intent: advice?.choice ?? null, path: advice?.path });
}

// Hearing.

function connect(next: Draft): void {
  // Its request id is the same, so an act counts once even if it did arrive before.
  if (!next.isConnected) for (const act of next.outbox) next.effects.push({ type: "send", act });
  if (next.isLost && hasExercises(next.page)) flash(next, LESSON_RESTARTED);
  [next.isConnected, next.isLost] = [true, false];
}

function hearChange(next: Draft, change: Snapshot | Played): void {
  const text = change.view.number !== next.latestNumber && takeBackAnswer(next, change.type);
  next.latestNumber = change.view.number;
  enqueue(next, change);
  if (text) enqueue(next, { type: "say", text });
}

/** A page that was only cut off may have heard some of these plays already. */
function hearMissed(next: Draft, { text, before, plays }: Missed): void {
  const unheard = plays.filter(({ view }) => view.number > next.latestNumber);
  if (plays.length > 0 && unheard.length === 0) return;
  if (plays.length === unheard.length) enqueue(next, before);
  enqueue(next, { type: "say", text });
  for (const played of unheard) enqueue(next, { type: "missed", played });
  next.latestNumber = unheard.at(-1)?.view.number ?? next.latestNumber;
}

function settle(next: Draft, { request, refusal }: Receipt): void {
  const act = next.outbox.find((each) => each.request === request);
  if (!act) return;
  next.outbox = next.outbox.filter((each) => each !== act);
  next.isSlow &&= awaitedAct(next) !== undefined;
  next.effects.push({ type: "answered", to: act.type, refusal });
  const isTableChanged = natureOf(act.type) === "interruption" && !refusal;
  (isTableChanged ? catchUp : enqueue)(next, { type: "answer", to: act.type, refusal });
}

/** Null while there is no connection. It says so if this screen's request to undo has ended. */
function hearPresence(next: Draft, presence: Presence | null): void {
  const { you } = next.page;
  const wasAsking = next.wasAskingWhenCutOff || (!!you && next.presence?.asks_take_back === you);
  const text = wasAsking && presence && takeBackEnding(next, presence);
  if (text) flash(next, text);
  [next.presence, next.wasAskingWhenCutOff] = [presence, wasAsking && !presence];
  next.effects.push({ type: "show-presence", presence });
}

// Showing.

function showSnapshot(next: Draft, snapshot: Snapshot): void {
  const { view } = snapshot;
  if (next.page.kind === "practice") next.end = endIn(next, view);
  // A new connection leaves alone what the player has placed meanwhile.
  const standpoint = isSame(view, next.view) ? null : standpointIn(next, view);
  // After an undo or a rematch, a great shot may no longer be part of the game.
  if (standpoint) [next.greatShots, next.freshShot] = [{}, null];
  animate(next, { type: "snapshot", snapshot, standpoint }, view);
}

function showPlayed(next: Draft, played: Played, wasMissed = false): void {
  const { view, entry } = played;
  const isBehind = view.computer.length === 0 && next.latestNumber - view.number > MOST_BEHIND;
  const isHurried =
    (isBehind && !wasMissed) || next.backlog.some(({ type }) => type === "caught-up");
  // A player who is to act from where they already stand can read while they think.
  const staysPut =
    modeIn(next, view) !== "waiting" && (endIn(next, view) === entry.by || !!next.page.you);
  const isHeldForReading =
    view.winner !== null || !staysPut || (wasMissed && view.turn === entry.by);
  const standpoint = view.turn && standpointIn(next, view);
  enter(next, "showing");
  animate(next, { type: "played", played, standpoint, isHurried, isHeldForReading }, view);
}

/** The other side's answer does not take the place of a shot that the player may want to see. */
function noteGreatShot(next: Draft, played: Played): void {
  const [{ by, feat }, { view: before, page, freshShot }] = [played.entry, next];
  if (!by || !before || !feat?.title || played.tracks.length === 0) return;
  next.greatShots = { ...next.greatShots, [by]: { before, played } };
  if (freshShot === null || freshShot !== page.you) next.freshShot = by;
}

/** It goes ahead of whatever is waiting, but cuts short only the end of that same shot. */
function watchAgain(next: Draft): void {
  const [shot, { backlog, view }] = [shotOnOffer(next), next];
  if (!shot || backlog.some(({ type }) => type === "caught-up")) return;
  if (next.isAnimating && view === shot.before) next.effects.push({ type: "skip" });
  next.isWatchingAgain = true;
  next.backlog = [...backlog.slice(0, 1), { type: "again", shot }, ...backlog.slice(1)];
}

function showAgain(next: Draft, shot: GreatShot): void {
  const { view, backlog, greatShots } = next;
  const isOvertaken = backlog.some(({ type }) => type === "caught-up");
  if (view && !isOvertaken && Object.keys(greatShots).length > 0) {
    enter(next, "showing");
    animate(next, { type: "again", shot, view, standpoint: standpointIn(next, view) });
  }
  next.backlog = [{ type: "watched" }, ...next.backlog];
}

function showAnswer(next: Draft, to: string, refusal: Refused | null): void {
  const { view } = next;
  if (refusal) flash(next, refusal.text, refusal.rule);
  if (refusal && to === "coach") advise(next, null);
  if (natureOf(to) === "request") return;
  if (!refusal && to === "give_turn") next.isHandingOver = false;
  if (!refusal && (to === "undo" || to === "reset") && next.page.kind === "practice") {
    catchUp(next, { type: "rearrange", how: `after-${to}` });
  }
  const isRetry = to === "undo" || (to === "exercise" && next.page.kind === "puzzle");
  if (!refusal && isRetry) enqueue(next, { type: "line-up-again" });
  if (refusal && next.isArranging && view) {
    animate(next, { type: "put-back", view, standpoint: standpointIn(next, view) });
  } else rest(next);
}

function rearrange(next: Draft, how: Rearrangement, view: MatchView): void {
  if (how === "after-undo" || how === "after-reset") {
    next.end = endIn({ ...next, end: null }, view);
    next.isArranging &&= how === "after-reset";
  } else if (!view.turn) flash(next, PRACTICE_OVER);
  else if (how === "arrange") next.isArranging = !next.isArranging;
  else {
    const side = how === "swap" ? opposite(endIn(next, view)) : endIn(next, view);
    next.end = side;
    if ((view.turn !== side || next.isHandingOver) && !next.isArranging && view.can_hand_over) {
      next.isHandingOver = true;
      command(next, { type: "give_turn", side });
    }
  }
  enter(next, "waiting");
  animate(next, { type: "face", standpoint: standpointIn(next, view) });
}

/** Enters the mode that the view on show and the outbox lead to. */
function rest(next: Draft): void {
  const { view, outbox } = next;
  const isAwaiting = outbox.some(({ type }) => natureOf(type) !== "request");
  if (!next.isConnected) enter(next, "offline");
  else if (view) enter(next, isAwaiting ? "waiting" : modeIn(next, view));
  if (next.mode === "ready" && outbox.some(({ type }) => type === "coach")) advise(next, "asked");
  noteSeen(next);
}

/** The server keeps what a player has not seen: a game's end, and with no hurry every play. */
function noteSeen({ page, view, isConnected, latestNumber, effects }: Draft): void {
  if (page.kind !== "online" || !page.you || !isConnected || view?.number !== latestNumber) return;
  if (page.hasNoHurry || view.winner) effects.push({ type: "seen", number: latestNumber });
}

/** Every change of mode comes through here. Even the same mode again begins afresh. */
function enter(next: Draft, mode: Mode): void {
  if (next.mode === "watching") next.effects.push({ type: "mirror", aim: null });
  [next.mode, next.advice] = [mode, null];
  const { effects, ...session } = next;
  effects.push({ type: "draw", session });
  if (!isAtRest(mode) || !next.view?.lesson) return;
  const { outcome, puzzle } = next.view.lesson;
  if (next.isExampleDue && !outcome && puzzle?.is_revealed !== false) advise(next, "asked");
  next.isExampleDue = false;
}

/** The backlog waits for it to end, and then the table comes to rest, on `view` if there is one. */
function animate(next: Draft, animation: Animation, view?: MatchView): void {
  next.effects.push({ type: "animate", animation });
  [next.isAnimating, next.backlog] = [true, [{ type: "rest", view }, ...next.backlog]];
}

function enqueue(next: Draft, task: Task): void {
  next.backlog = [...next.backlog, task];
}

/** Skips the animation of all that has been heard so far, to get to a task. */
function catchUp(next: Draft, task: Task): void {
  next.effects.push({ type: "skip" });
  next.backlog = [...next.backlog, { type: "caught-up" }, task];
}

function flash(next: Draft, text: string, rule: RuleView | null = null): void {
  next.effects.push({ type: "flash", text, rule });
}

const isShot = ({ values }: Intent) => "speed" in values;
const isSame = (one: unknown, another: unknown) => JSON.stringify(one) === JSON.stringify(another);
const positionIn = ({ turn, narration }: MatchView) => `${turn} ${narration}`;
