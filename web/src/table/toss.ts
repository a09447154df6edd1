import type { MatchView } from "../generated/messages";
import type { Clock } from "../stage/clock";
import { byId, has } from "../ui/elements";

const TOSS_SECONDS = 2.4;

/** It comes before anything else, since even the end that the table is seen from would tell. */
export async function revealToss({ number }: MatchView, clock: Clock): Promise<void> {
  if (!has("toss")) return;
  byId("toss").hidden = number > 0;
  if (number === 0) await clock.pause(TOSS_SECONDS);
  byId("toss").remove();
}
