import { offerToCopy } from "../ui/copying";
import { byId, has } from "../ui/elements";

const ASK_EVERY_MILLISECONDS = 1000;
const matchPath = location.pathname.replace(/\/accept$/, "");
const usualWords = byId("waiting").textContent;
let isLeaving = false;

/** The table is at this same address, once both seats are taken. */
async function lookForOpponent(): Promise<void> {
  const signal = AbortSignal.timeout(5 * ASK_EVERY_MILLISECONDS);
  const answer = await fetch(`${matchPath}/invitation`, { signal }).catch(() => null);
  const isOpen = answer?.ok ? await answer.json().catch(() => true) : answer?.status !== 404;
  const words = answer ? usualWords : "Looking for Rumpus… Check the Wi-Fi.";
  if (byId("waiting").textContent !== words) byId("waiting").textContent = words;
  if (isOpen) setTimeout(lookForOpponent, ASK_EVERY_MILLISECONDS);
  else if (!isLeaving) location.replace(meantToPlay() ? `${matchPath}/accept` : matchPath);
}

/** Then they are told that the seat has gone, where others just start watching. */
function meantToPlay(): boolean {
  return has("name") && byId("name").matches(":focus, :not(:placeholder-shown)");
}

addEventListener("submit", () => {
  isLeaving = true;
});
offerToCopy();
void lookForOpponent();
