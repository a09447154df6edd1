import { Idiomorph } from "idiomorph";
import { parsed } from "../net/pages";
import { byId, fill } from "../ui/elements";

const RETRY_MILLISECONDS = 1500;
/** A large workbook on a slow Wi-Fi. */
const PATIENCE_MILLISECONDS = 30_000;

/** A form whose preview the server draws. Every request holds it all, so only the latest matters. */
export class PreviewedForm {
  private request: AbortController | null = null;
  private timer = 0;
  /** The button that was pressed while the preview was out of date. */
  private held: HTMLElement | null = null;

  constructor(protected readonly form: HTMLFormElement) {
    form.addEventListener("submit", (event) => this.onSubmit(event));
    form.addEventListener("change", ({ target }) => {
      if ((target as HTMLInputElement).name === "plan") fill(form, { is_plan_picked: "yes" });
    });
  }

  refresh(delay = 0): void {
    this.held = null;
    this.request?.abort();
    const request = new AbortController();
    this.request = request;
    byId("preview").ariaBusy = "true";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(request), delay);
  }

  private async ask(request: AbortController): Promise<void> {
    const body = new FormData(this.form);
    if (!body.get("is_plan_picked")) body.delete("plan");
    const attempt = new AbortController();
    request.signal.onabort = () => attempt.abort();
    setTimeout(() => attempt.abort(), PATIENCE_MILLISECONDS);
    const reply = await fetch(this.form.action, { method: "POST", body, signal: attempt.signal })
      .then(async (response) => parsed(await response.text()))
      .catch(() => null);
    if (request !== this.request) return;

    const preview = reply?.getElementById("preview");
    const problem = reply?.getElementById("problem")?.textContent;
    byId("trouble").textContent = preview ? "" : (problem ?? "Waiting for the Wi-Fi…");
    byId("trouble").hidden = Boolean(preview);
    if (!preview && !problem) {
      this.timer = setTimeout(() => this.ask(request), RETRY_MILLISECONDS);
      return;
    }
    this.request = null;
    byId("preview").ariaBusy = "false";
    this.show(preview);
    if (preview && this.held?.isConnected) this.form.requestSubmit(this.held);
  }

  /** There is none if the form was refused whole. */
  protected show(preview?: HTMLElement | null): void {
    if (!preview) return;
    Idiomorph.morph(byId("preview"), [...preview.children], {
      morphStyle: "innerHTML",
      // For anything but a field, this would also keep its text.
      ignoreActiveValue: document.activeElement?.matches("input, textarea"),
      callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
    });
  }

  private onSubmit(event: SubmitEvent): void {
    if (!this.request || event.submitter?.id !== "start") return;
    event.preventDefault();
    this.held = event.submitter;
  }
}
