import { Idiomorph } from "idiomorph";
import { parsed } from "../net/pages";
import { byId, has } from "../ui/elements";

const PAUSE_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 1500;
/** A large workbook on a slow Wi-Fi. */
const PATIENCE_MILLISECONDS = 30_000;

/**
 * The form that starts a tournament. It only collects taps: the server reads the roster with them,
 * and draws the preview. Every request holds them all, so only the latest answer matters.
 */
export class RosterForm {
  private request: AbortController | null = null;
  private timer = 0;
  private typed: string;
  private isNewFile = false;
  /** The button that was pressed while the preview was out of date. */
  private held: HTMLElement | null = null;

  constructor(private readonly form: HTMLFormElement) {
    this.typed = this.field("roster").value;
    form.addEventListener("click", (event) => this.onClick(event));
    form.addEventListener("change", ({ target }) => this.onChange(target as HTMLInputElement));
    form.addEventListener("keydown", (event) => this.onKey(event));
    form.addEventListener("submit", (event) => this.onSubmit(event));
    this.field("roster").addEventListener("input", () => this.onTyping());
    showNameColumn();
  }

  private onClick({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest("button");
    // The button may have become its opposite between the halves of a double tap.
    if (button?.dataset.tap && detail < 2) this.tap(JSON.parse(button.dataset.tap));
    if (button?.closest("#adding")) byId("added").blur();
    if (button?.id === "drop-file") {
      byId("carried").remove();
      this.startAfresh();
      this.field("roster").focus();
    }
  }

  private onChange(input: HTMLInputElement): void {
    if (input.dataset.typed) {
      const text = input.value.trim();
      if (input.id === "added") input.value = "";
      if (text || input.id !== "added") this.tap([...JSON.parse(input.dataset.typed), text]);
    } else if (input.type === "file") {
      this.isNewFile = input.value !== "";
      if (this.isNewFile) this.startAfresh();
    } else if (input.name !== "roster" && has("people")) {
      if (input.name === "plan") this.field("is_plan_picked").value = "yes";
      this.refresh();
    }
  }

  private onKey(event: KeyboardEvent): void {
    const input = event.target as HTMLInputElement;
    if (event.key !== "Enter" || event.isComposing || !input.dataset.typed) return;
    event.preventDefault();
    input.blur();
    const editor = input.closest("details");
    editor?.removeAttribute("open");
    (editor?.querySelector("summary") ?? input).focus();
  }

  /** Taps go by row, so they outlast a change within one line, and new lines at the end. */
  private onTyping(): void {
    const [before, text] = [this.typed.trimEnd().split("\n"), this.field("roster").value];
    const lines = text.trimEnd().split("\n");
    const changed = before.filter((line, index) => line !== lines[index]).length;
    if (changed > 1 || changed === before.length) this.field("taps").value = "[]";
    this.typed = text;
    if (has("people")) this.refresh(PAUSE_MILLISECONDS);
  }

  private onSubmit(event: SubmitEvent): void {
    if (!this.request || event.submitter?.id !== "start") return;
    event.preventDefault();
    this.held = event.submitter;
  }

  private startAfresh(): void {
    this.field("taps").value = "[]";
    this.refresh();
  }

  private tap(tap: unknown[]): void {
    const taps = this.field("taps");
    taps.value = JSON.stringify([...JSON.parse(taps.value), tap]);
    this.refresh();
  }

  private refresh(delay = 0): void {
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
    // From now on the form carries the file, or else it was refused.
    this.field("file").value = "";
    this.request = null;
    byId("preview").ariaBusy = "false";
    if (preview) this.show(preview);
  }

  private show(preview: HTMLElement): void {
    if (this.isNewFile) byId("preview").replaceChildren();
    Idiomorph.morph(byId("preview"), [...preview.children], {
      morphStyle: "innerHTML",
      // For anything but an input, this would also keep its text.
      ignoreActiveValue: document.activeElement instanceof HTMLInputElement,
      callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
    });
    if (this.isNewFile) {
      showNameColumn();
      byId("answer").scrollIntoView();
    }
    this.isNewFile = false;
    if (this.held?.isConnected) this.form.requestSubmit(this.held);
  }

  private field(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }
}

/** In a wide sheet it may be far to the right. */
function showNameColumn(): void {
  const cell = document.querySelector<HTMLElement>("#grid td.name");
  const numbers = document.querySelector<HTMLElement>("#grid tbody th");
  if (cell && numbers) byId("grid").scrollLeft = cell.offsetLeft - numbers.offsetWidth;
}
