import { newRequestId } from "../net/connection";
import { fetchPatiently, parsed } from "../net/pages";
import { isDoubleTap } from "../ui/double-taps";
import { byId, create } from "../ui/elements";
import type { LivePage } from "./live-page";
import { type Progress, type Reply, type Result, ResultQueue } from "./result-queue";

/** Posts a live page's forms without leaving it, and says what has become of each. */
export class ResultForms {
  private readonly notices = new Map<Result, HTMLElement>();
  private readonly queue: ResultQueue;

  constructor(private readonly page: LivePage) {
    this.queue = new ResultQueue(
      `taps.${location.pathname}`,
      (result) => this.post(result),
      (result, progress) => this.report(result, progress),
    );
    addEventListener("submit", (event) => this.take(event));
    addEventListener("beforeunload", (event) => this.queue.waiting.size && event.preventDefault());
  }

  private async take(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    const part = form.closest("[data-part]")?.id;
    if (!("quick" in form.dataset) || !part) return;
    event.preventDefault();
    const [id, words, madeAt] = [newRequestId(), wordsOn(form), Date.now()];
    const fields = [...new FormData(form)].map((field) => field.map(String));
    const result = { id, part, action: form.action, fields, words, madeAt };
    const isUnseen = isDoubleTap("result", this.page.changeOf(part), { at: performance.now() });
    const objection =
      this.queue.objectionTo(result) ??
      (isUnseen ? "That has only just changed. Check it, and tap again." : null);
    if (objection) this.page.tell(objection, true);
    if (objection !== null) return;
    this.page.tell(null);
    form.ariaBusy = "true";
    await this.queue.add(result);
    form.ariaBusy = "false";
  }

  private async post(result: Result): Promise<Reply> {
    const body = new URLSearchParams([...result.fields, ["request", result.id]]);
    const answer = await fetchPatiently(result.action, { method: "POST", body });
    const [status, reply] = [answer?.status ?? 0, parsed(answer?.text ?? "")];
    if (reply.getElementById("live")) return { status, show: () => this.page.show(reply) };
    if (reply.getElementById("question")) return { status, show: () => openQuestion(result) };
    return { status, problem: reply.getElementById("problem")?.textContent };
  }

  /** A notice stays until its button is pressed. */
  private report(result: Result, progress: Progress | null): void {
    const old = this.notices.get(result);
    if (progress && old?.firstChild?.textContent === progress.text) return;
    old?.remove();
    if (!progress) return;
    const label = progress.isWaiting ? "Stop" : "OK";
    const button = create("button", { className: "button small", type: "button" }, label);
    const notice = create("p", { className: "notice" }, create("span", {}, progress.text), button);
    button.onclick = () => {
      notice.remove();
      this.queue.forget(result);
    };
    this.notices.set(result, byId("taps").appendChild(notice));
  }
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
function openQuestion({ action, fields }: Result): void {
  const inputs = fields.map(([name, value]) => create("input", { type: "hidden", name, value }));
  document.body.appendChild(create("form", { method: "post", action }, ...inputs)).submit();
}
