import { newRequestId } from "../net/connection";
import { fetchPatiently, parsed } from "../net/pages";
import { isDoubleTap, onSingleClick } from "../ui/double-taps";
import { byId, create } from "../ui/elements";
import { outcomeOf, showLineups } from "./lineups";
import type { LivePage } from "./live-page";
import { type Reply, type Result, ResultQueue } from "./result-queue";

/** A phone's clock may have been set meanwhile. */
const LONGEST_WAIT_SECONDS = 86_400;

/** Posts a live page's forms without leaving it, and says what has become of each. */
export class ResultForms {
  private readonly queue: ResultQueue;
  private told = "";

  constructor(private readonly page: LivePage) {
    this.queue = new ResultQueue(
      `taps.${byId("live").dataset.shelf}`,
      (result) => this.post(result),
      () => this.show(),
    );
    addEventListener("submit", (event) => this.take(event));
    addEventListener("beforeunload", (event) => {
      if (this.queue.waiting.length > 0 && !this.queue.isLeaving) event.preventDefault();
    });
    this.show();
    void this.queue.send();
  }

  /** With Wi-Fi a table waits for Rumpus's answer, which may call another game than was lined up. */
  show(): void {
    const { trouble, waiting } = this.queue;
    const outcomes = trouble ? waiting.flatMap((each) => each.outcome ?? []) : [];
    showLineups(outcomes, (card) => this.page.noteChange(card));
    this.showNotices();
  }

  private async take(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    const part = form.closest("[data-part]")?.id;
    if (!("quick" in form.dataset) || !part) return;
    event.preventDefault();
    const [id, words, madeAt] = [newRequestId(), form.dataset.words ?? wordsOn(form), Date.now()];
    const [fields, outcome] = [[...new FormData(form)].map((x) => x.map(String)), outcomeOf(form)];
    const spot = form.dataset.words ? id : spotOf(form, part);
    const result = { id, spot, action: form.action, fields, words, madeAt, outcome };
    const isUnseen = isDoubleTap("result", this.page.changeOf(part), { at: performance.now() });
    const objection =
      this.queue.objectionTo(result) ??
      (isUnseen ? "That has only just changed. Check it, and tap again." : null);
    if (objection) this.page.tell(objection, true);
    if (objection !== null) return;
    this.page.tell(null);
    form.dispatchEvent(new Event("taken", { bubbles: true }));
    if (form.dataset.words) return this.queue.add(result);
    form.ariaBusy = "true";
    await this.queue.add(result);
    form.ariaBusy = "false";
  }

  private async post(result: Result): Promise<Reply> {
    const seconds = Math.round((Date.now() - result.madeAt) / 1000);
    const waited = Math.min(Math.max(seconds, 0), LONGEST_WAIT_SECONDS);
    const fields = [...result.fields, ["request", result.id], ["waited", String(waited)]];
    const body = new URLSearchParams(fields);
    const answer = await fetchPatiently(result.action, { method: "POST", body });
    const [status, reply] = [answer?.status ?? 0, parsed(answer?.text ?? "")];
    if (reply.getElementById("question"))
      return { status, isQuestion: true, show: () => openQuestion(result.action, fields) };
    if (!reply.getElementById("live"))
      return { status, problem: reply.getElementById("problem")?.textContent };
    const show = () => {
      this.page.show(reply);
      if (result.spot === result.id) this.page.tell(`Counted: ${result.words}`, true);
    };
    return { status, show };
  }

  /** One for all that wait, since there may be many. A refusal stays until it has been seen. */
  private showNotices(): void {
    const { trouble, waiting, refused } = this.queue;
    const notices = refused.map((result) => ({ result, text: result.refusal ?? "", label: "OK" }));
    const latest = waiting.at(-1);
    if (trouble && latest) {
      const others = waiting.length > 1 ? `, and ${waiting.length - 1} before it` : "";
      const text = `${trouble} to send this${others}: ${latest.words}`;
      notices.push({ result: latest, text, label: "Stop" });
    }
    const told = JSON.stringify(notices);
    if (told === this.told) return;
    this.told = told;
    byId("taps").replaceChildren(
      ...notices.map(({ result, text, label }) => {
        const button = create("button", { className: "button small", type: "button" }, label);
        onSingleClick(button, () => this.queue.forget(result));
        return create("p", { className: "notice" }, create("span", {}, text), button);
      }),
    );
  }
}

/** A game at the score that is on show, or else the part of the page. */
function spotOf(form: HTMLFormElement, part: string): string {
  const panel = form.closest<HTMLElement>("[data-game]");
  const score = [...(panel?.querySelectorAll(".pair b") ?? [])].map((each) => each.textContent);
  return panel ? `${panel.dataset.game} ${score}` : `${part} ${wordsOn(form)}`;
}

/** Without the score that stands beside a name. */
function wordsOn(form: HTMLFormElement): string {
  const parts = [...(form.querySelector("button")?.childNodes ?? [])];
  return parts
    .map((part) => (part.nodeName === "B" ? "" : part.textContent))
    .join("")
    .trim();
}

/** Rumpus wants to ask about the tap first, which it does on a page of its own. */
function openQuestion(action: string, fields: string[][]): void {
  const inputs = fields.map(([name, value]) => create("input", { type: "hidden", name, value }));
  document.body.appendChild(create("form", { method: "post", action }, ...inputs)).submit();
}
