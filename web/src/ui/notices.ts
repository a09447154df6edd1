import type { RuleView } from "../generated/messages";
import { byId, closeDialogs, create } from "./elements";
import { chip } from "./feed";

const BRIEF_MILLISECONDS = 5000;
/** The gravest first, which is the one that is shown. */
const TROUBLES = ["closed", "picture", "warm-up", "link"] as const;
type Trouble = (typeof TROUBLES)[number];

/** The strip over the table, which says what is wrong or was refused. */
export class Notices {
  private readonly troubles = new Map<Trouble, (string | Node)[]>();
  private brief: (string | Node)[] | null = null;
  private timer = 0;

  /** Stays until it is cleared with null. */
  stand(trouble: Trouble, text: string | null, wayOn?: HTMLElement): void {
    if (text === (this.troubles.get(trouble)?.[0] ?? null)) return;
    if (text === null) this.troubles.delete(trouble);
    else this.troubles.set(trouble, wayOn ? [text, " ", wayOn] : [text]);
    if (text === null) this.show();
    else this.clearBrief();
  }

  flash(text: string, rule: RuleView | null = null): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clearBrief(), BRIEF_MILLISECONDS);
    this.brief = rule ? [text, " ", chip(rule)] : [text];
    this.show();
  }

  clearBrief(): void {
    clearTimeout(this.timer);
    this.brief = null;
    this.show();
  }

  /** For a game that is no more. Nothing is left open that could only lead to it. */
  sayGone(text: string): void {
    byId("match").dataset.gone = "";
    closeDialogs();
    this.stand("closed", text, create("a", { className: "button small", href: "/" }, "Go home"));
  }

  private show(): void {
    const words = this.brief ?? TROUBLES.map((each) => this.troubles.get(each)).find(Boolean);
    byId("notice").replaceChildren(...(words ?? []));
    byId("notice").hidden = words === undefined;
  }
}

export function reloadButton(): HTMLElement {
  const onclick = () => location.reload();
  return create("button", { className: "button small", type: "button", onclick }, "Reload");
}
