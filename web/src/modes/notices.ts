/** What a session has to say for itself. */

import { natureOf } from "../core/commands";
import { hasExercises, opposite } from "../core/sides";
import type { Act, MatchView, Presence } from "../generated/messages";
import type { Session } from "./session";

export const LESSON_RESTARTED = "You were cut off, so this step starts again.";
export const PRACTICE_OVER = "That game is over. Retry or reset.";

/** That the connection is lost or slow, and that what was asked for is not. */
export function linkNotice(session: Session): string | null {
  if (!session.isLost) return session.isSlow ? "Sending…" : null;
  return `${session.whyLost ?? "Looking for Rumpus…"} ${comfort(session)}`;
}

function comfort(session: Session): string {
  const type = awaitedAct(session)?.type;
  if (type === "resign") return "You will give up as soon as it answers.";
  if (type) return `${natureOf(type) === "play" ? "Your turn" : "What you pressed"} will be sent.`;
  return hasExercises(session.page) ? "This step will start again." : "Your game is saved.";
}

/** The last act that is worth a notice. The coach says for itself that it is looking. */
export function awaitedAct({ outbox }: Session): Act | undefined {
  return outbox.filter(({ type }) => type !== "coach").at(-1);
}

/** What a change to the match means to whoever was asking for a take-back. */
export function takeBackAnswer(
  { page, presence }: Session,
  change: "snapshot" | "played",
): string | null {
  const asker = presence?.asks_take_back;
  if (asker && change === "snapshot") return `${page.names[asker]}'s last turn is undone.`;
  return asker && asker === page.you ? "The game has moved on, so nothing is undone." : null;
}

/** Why this screen's request for one has ended with no change to the match, if it has. */
export function takeBackEnding(session: Session, presence: Presence): string | null {
  const { you, names } = session.page;
  if (you && presence.turned_down.includes(you))
    return `${names[opposite(you)]} says no to the undo.`;
  if (session.page.hasNoHurry) return null;
  const hasLapsed = session.wasAskingWhenCutOff && presence.asks_take_back !== you;
  return hasLapsed ? "You were cut off, so you are no longer asking to undo." : null;
}

export function watchingHint({ page }: Session, { turn, names }: MatchView): string {
  if (!page.you || !turn) return "You are watching.";
  if (page.hasNoHurry) return "No hurry. You can leave and come back.";
  return `Waiting for ${names[turn]} to play.`;
}
