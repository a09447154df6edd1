import type { Gist } from "../generated/messages";
import { byId } from "./elements";
import { chip } from "./feed";
import { writeTightly } from "./names";

const MILLISECONDS = { everyday: 2500, surprise: 7000 };

/** What has just happened, in one line. It covers the hint until it has been read. */
export class GistLine {
  private readonly line = byId("gist");
  private timer = 0;

  constructor() {
    // Whoever goes back to the table needs the hint.
    for (const touch of ["click", "keyup"])
      byId("stage").addEventListener(touch, () => this.makeWay());
  }

  show(gist: Gist | null): void {
    clearTimeout(this.timer);
    this.line.hidden = gist === null;
    this.line.replaceChildren();
    if (!gist) return;
    writeTightly("gist", gist.text);
    if (gist.rule) this.line.append(" ", chip(gist.rule));
  }

  /** The table is at rest, so a hint is due before long. */
  linger(): void {
    clearTimeout(this.timer);
    const wait = MILLISECONDS[this.line.querySelector(".chip") ? "surprise" : "everyday"];
    this.timer = setTimeout(() => this.makeWay(), wait);
  }

  private makeWay(): void {
    if (byId("hint").textContent && !this.line.contains(document.activeElement)) this.show(null);
  }
}
