import { keep, kept } from "../core/storage";
import { newRequestId } from "../net/connection";
import { byId, create } from "../ui/elements";
import { fetchPatiently, type LivePage, parsed } from "./live-page";

const RETRY_MILLISECONDS = 1500;
/** The next two players appear under the same finger, so a double tap must not give one the win. */
const SETTLING_MILLISECONDS = 800;
/** Too many requests. Any other answer from 400 to 499 is Rumpus's last word. */
const TRY_LATER = 429;

interface Tap {
  id: string;
  /** The id of the part of the page that it was made in. */
  part: string;
  action: string;
  fields: string[][];
  words: string;
  madeAt: number;
}

/**
 * Posts results without leaving the page. Each is kept on the phone, through a closed page too,
 * until Rumpus has counted it or said why not. It counts once, however often it arrives.
 */
export class QuickForms {
  private readonly shelf = `taps.${location.pathname}` as const;
  private readonly waiting = new Set<Tap>();

  constructor(private readonly page: LivePage) {
    addEventListener("submit", (event) => this.take(event));
    addEventListener("beforeunload", (event) => this.waiting.size > 0 && event.preventDefault());
    for (const tap of this.stored) void this.deliver(tap);
  }

  /** Read afresh each time, since another tab may have its own among them. */
  private get stored(): Tap[] {
    return kept<Tap[]>(this.shelf) ?? [];
  }

  private async take(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    const part = form.closest("[data-part]")?.id;
    if (!("quick" in form.dataset) || !part) return;
    event.preventDefault();
    const words = wordsOn(form);
    const earlier = [...this.waiting].find((each) => each.part === part);
    if (earlier?.words === words && Date.now() - earlier.madeAt < SETTLING_MILLISECONDS) return;
    if (earlier) {
      return this.page.tell(`Not counted. Tap again once this has gone: ${earlier.words}`, true);
    }
    if (this.page.ageOf(form) < SETTLING_MILLISECONDS) {
      return this.page.tell("That has only just changed. Check it, and tap again.", true);
    }
    const fields = [...new FormData(form)].map((field) => field.map(String));
    const tap = {
      id: newRequestId(),
      part,
      action: form.action,
      fields,
      words,
      madeAt: Date.now(),
    };
    keep(this.shelf, [...this.stored, tap]);
    this.page.tell(null);
    form.ariaBusy = "true";
    await this.deliver(tap);
    form.ariaBusy = "false";
  }

  private async deliver(tap: Tap): Promise<void> {
    const notice = new TapNotice();
    this.waiting.add(tap);
    while (this.waiting.has(tap)) {
      const body = new URLSearchParams([...tap.fields, ["request", tap.id]]);
      const answer = await fetchPatiently(tap.action, { method: "POST", body });
      const [status, reply] = [answer?.status ?? 0, parsed(answer?.text ?? "")];
      const problem = reply.getElementById("problem")?.textContent;
      if (reply.getElementById("live") || reply.getElementById("question")) {
        this.forget(tap);
        notice.hide();
        return reply.getElementById("live") ? this.page.show(reply) : openQuestion(tap);
      }
      if (problem && status < 500 && status !== TRY_LATER) {
        this.forget(tap);
        return notice.show(`Not counted: ${tap.words}. ${problem}`, "OK");
      }
      if (!this.waiting.has(tap)) return;
      const trouble = problem ? `${problem} Waiting` : "Waiting for the Wi-Fi";
      notice.show(`${trouble} to send this: ${tap.words}`, "Stop", () => this.forget(tap));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }

  private forget(tap: Tap): void {
    const others = this.stored.filter(({ id }) => id !== tap.id);
    keep(this.shelf, others.length > 0 ? others : null);
    this.waiting.delete(tap);
  }
}

/** Says what has become of one tap, and stays until its button is pressed. */
class TapNotice {
  private readonly text = create("span");
  private readonly button = create("button", { className: "button small", type: "button" });
  private readonly element = create("p", { className: "notice" }, this.text, this.button);

  show(text: string, buttonWords: string, onPress = () => {}): void {
    if (this.text.textContent === text) return;
    [this.text.textContent, this.button.textContent] = [text, buttonWords];
    this.button.onclick = () => {
      this.hide();
      onPress();
    };
    byId("taps").append(this.element);
  }

  hide(): void {
    this.element.remove();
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
function openQuestion({ action, fields }: Tap): void {
  const inputs = fields.map(([name, value]) => create("input", { type: "hidden", name, value }));
  document.body.appendChild(create("form", { method: "post", action }, ...inputs)).submit();
}
