import type { ReviewView } from "../generated/messages";
import { fetchPatiently, parsed } from "../net/pages";
import { byId } from "../ui/elements";
import { type Notices, reloadButton } from "../ui/notices";

const RETRY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 60_000;

/** Asks for more of the review until it is whole. The server works only while it is asked. */
export async function followProgress(notices: Notices, show: (review: ReviewView) => void) {
  const { value: revision } = byId<HTMLInputElement>("revision");
  for (let seen = 0; ; ) {
    await inSight();
    const path = `${location.pathname}/${seen}?revision=${revision}`;
    const answer = await fetchPatiently(path, {}, PATIENCE_MILLISECONDS);
    if (!answer || answer.status >= 500 || answer.status === 429) {
      notices.stand("link", "Rumpus is not answering. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      continue;
    }
    notices.stand("link", null);
    if (answer.status === 404) return notices.sayGone("This game has been deleted.");
    if (answer.status !== 200) {
      const words = parsed(answer.text).querySelector("[data-code]")?.textContent;
      return notices.stand("closed", words ?? "The review has stopped.", reloadButton());
    }
    const review: ReviewView = JSON.parse(answer.text);
    show(review);
    if (review.summary !== null) return;
    seen = review.chances.length;
  }
}

async function inSight(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}
