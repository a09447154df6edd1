import { byId, has } from "../ui/elements";
import { PreviewedForm } from "./previewed-form";

const PAUSE_MILLISECONDS = 400;

/** A form with a roster. It only collects taps, and the server reads the roster with them. */
export class RosterForm extends PreviewedForm {
  private typed: string;
  private isNewRoster = false;

  constructor(form: HTMLFormElement) {
    super(form);
    this.typed = this.field("roster").value;
    form.addEventListener("click", (event) => this.onClick(event));
    form.addEventListener("change", ({ target }) => this.onChange(target as HTMLInputElement));
    form.addEventListener("keydown", (event) => this.onKey(event));
    this.field("roster").addEventListener("input", () => this.onTyping());
    showNameColumn();
  }

  private onClick(event: MouseEvent): void {
    const { target, detail } = event;
    const button = (target as Element).closest("button");
    // The button may have become its opposite between the halves of a double tap.
    if (button?.dataset.tap && detail < 2) this.tap(JSON.parse(button.dataset.tap));
    if (button?.id === "check") this.check(event);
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
      this.isNewRoster = input.value !== "";
      if (this.isNewRoster) this.startAfresh();
    } else if (input.name !== "roster" && has("people")) {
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

  /** In place, since Back cannot return to a page that came from a form. */
  private check(event: Event): void {
    event.preventDefault();
    this.isNewRoster ||= !has("people");
    this.refresh();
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

  protected override show(preview?: HTMLElement | null): void {
    // From now on the form carries the file, or else it was refused.
    this.field("file").value = "";
    if (!preview) return;
    if (this.isNewRoster) byId("preview").replaceChildren();
    super.show(preview);
    if (this.isNewRoster) {
      showNameColumn();
      byId("answer").scrollIntoView();
    }
    this.isNewRoster = false;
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
