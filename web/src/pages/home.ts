// Whose turn it is may have changed while Home was out of sight.
import { fetchPatiently, parsed } from "../net/pages";
import { byId, has } from "../ui/elements";

const RETRY_MILLISECONDS = 3000;
let [asked, timer] = [0, 0];

async function refresh(): Promise<void> {
  clearTimeout(timer);
  if (document.hidden) return;
  const ticket = ++asked;
  const answer = await fetchPatiently("/");
  if (ticket !== asked) return;
  const fresh = answer?.status === 200 && parsed(answer.text).getElementById("unfinished");
  if (has("out-of-date")) byId("out-of-date").hidden = Boolean(fresh);
  if (!fresh) timer = setTimeout(refresh, RETRY_MILLISECONDS);
  else if (!fresh.isEqualNode(byId("unfinished"))) {
    const focused = byId("unfinished").querySelector(":focus")?.id;
    byId("unfinished").replaceWith(fresh);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && refresh());
for (const type of ["visibilitychange", "focus", "online"]) addEventListener(type, refresh);
