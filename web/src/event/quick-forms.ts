import { recall } from "../shell/memory";
import { fetchPatiently, type LivePage, parsed } from "./live-page";

const RETRY_MILLISECONDS = 1500;
/** The next two players appear under the same finger, so a double tap must not give one the win. */
const SETTLING_MILLISECONDS = 800;

/** Posts results without leaving the page, and goes on trying while the Wi-Fi is down. */
export function sendQuickForms(page: LivePage): void {
  const busy = new Set<Element>();

  addEventListener("submit", async (event) => {
    const form = event.target as HTMLFormElement;
    const part = form.closest("[data-part]");
    if (!("quick" in form.dataset) || !part) return;
    event.preventDefault();
    const isSettling = page.ageOf(form) < SETTLING_MILLISECONDS && !recall("skip-animation");
    if (isSettling || busy.has(part)) return;
    busy.add(part);
    form.ariaBusy = "true";
    const isSettled = await send(form, page);
    form.ariaBusy = "false";
    busy.delete(part);
    // The form may have left the page by now, and a detached one cannot be sent.
    if (!isSettled) document.body.appendChild(form).submit();
  });
  addEventListener("beforeunload", (event) => busy.size > 0 && event.preventDefault());
}

/** It counts once, however often it arrives. False if the server has a question about it. */
async function send(form: HTMLFormElement, page: LivePage): Promise<boolean> {
  const body = new URLSearchParams([...new FormData(form)].map((field) => field.map(String)));
  const words = form.querySelector("button")?.textContent?.trim();
  let answer = await fetchPatiently(form.action, { method: "POST", body });
  while (!answer) {
    page.tell(`Waiting for the Wi-Fi to send this: ${words}`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    answer = await fetchPatiently(form.action, { method: "POST", body });
  }
  const reply = parsed(answer.text);
  if (reply.getElementById("question")) return false;
  page.show(reply);
  const problem = reply.getElementById("problem")?.textContent ?? "Please try again.";
  page.tell(reply.getElementById("live") ? null : `Not counted: ${words}. ${problem}`, true);
  return true;
}
