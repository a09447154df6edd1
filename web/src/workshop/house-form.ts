import { fetchPatiently, parsed } from "../net/pages";
import { byId, create } from "../ui/elements";
import { Handles } from "./handles";
import { Latest } from "./latest";
import { type Handle, rewritten, type Spot } from "./spots";

/** See `EARLIER` in core/drafts.py. */
const EARLIER = "was.";
const LOST = "Looking for Rumpus… The picture will be back, and your answers are kept.";

/** "moved" and "typed" wait for a new drawing. After a move, the handles are already right. */
type State = "drawn" | "moved" | "typed" | "impossible" | "lost";

/** The form for house rules. The server judges and draws each change, and this keeps up with it. */
export class HouseForm {
  private readonly easel = byId("easel");
  private readonly handles: Handles;
  private readonly latest = new Latest(
    () => this.ask(),
    (page) => this.show(page),
  );
  /** The answers as they were when the pieces were last placed. */
  private placed: [name: string, answer: string][] = [];
  /** Whether another field has changed since, so that the pieces may need carrying along. */
  private isCarrying = false;

  constructor(private readonly form: HTMLFormElement) {
    const redraw = () => this.latest.changed();
    this.handles = new Handles(this.easel, (handle, to) => this.write(handle, to), redraw);
    this.handles.adopt();
    this.notePlaced();
    form.oninput = ({ target }) => {
      const field = target as HTMLInputElement;
      if (!field.name) return;
      if ("carried" in field.dataset) this.notePlaced();
      else this.isCarrying = true;
      // The name is no part of the picture, but a refusal of it should go.
      if (field.name === "house") redraw();
      else this.changed("typed");
    };
    let saved = String(this.answers());
    form.addEventListener("submit", () => {
      saved = String(this.answers());
    });
    addEventListener("beforeunload", (event) => {
      if (String(this.answers()) !== saved) event.preventDefault();
    });
    // Save has them too, since it may be pressed before the pieces have been carried along.
    form.addEventListener("formdata", ({ formData }) => {
      if (!this.isCarrying) return;
      for (const [name, answer] of this.placed) formData.set(EARLIER + name, answer);
    });
    // What is scrolled to, or typed in, must not end up under the picture.
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--easel", `${this.easel.offsetHeight}px`);
    }).observe(this.easel);
  }

  private field(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }

  private answers(): [string, string][] {
    return [...new FormData(this.form)].map(([name, answer]) => [name, String(answer)]);
  }

  private notePlaced(): void {
    this.isCarrying = false;
    this.placed = this.answers();
  }

  private write(handle: Handle, to: Spot): void {
    const field = this.field(handle.path);
    field.value = rewritten(field.value, handle, to);
    this.notePlaced();
    this.changed("moved");
  }

  private changed(state: State): void {
    const isOnShow = ["drawn", "moved"].includes(this.easel.dataset.state ?? "");
    if (isOnShow) this.enter(state);
    this.latest.changed();
  }

  private enter(state: State): void {
    this.easel.dataset.state = state;
    byId("drawing").inert = byId("mover").inert = state === "impossible" || state === "lost";
  }

  private async ask(): Promise<Document | null> {
    const body = new URLSearchParams(this.answers());
    const answer = await fetchPatiently(this.form.dataset.plan ?? "", { method: "POST", body });
    return answer && (answer.status === 200 || answer.status === 413) ? parsed(answer.text) : null;
  }

  private show(page: Document | null): void {
    const troubles = page?.getElementById("troubles");
    if (!page || !troubles) {
      const words = page?.querySelector("[data-code]")?.textContent ?? LOST;
      fill("troubles", [create("p", { className: "notice" }, words)]);
      fill("differences", []);
      this.enter(page ? "impossible" : "lost");
      return;
    }
    const carried = page.querySelectorAll("input");
    for (const { name, value } of carried) this.field(name).value = value;
    fill("troubles", [...troubles.children]);
    fill("differences", [...(page.getElementById("differences")?.children ?? [])]);
    const isPossible = page.getElementById("plan") !== null;
    if (isPossible) this.draw(page);
    // The earlier answers may have been no board at all.
    if (isPossible && carried.length === 0) this.notePlaced();
    this.enter(isPossible ? "drawn" : "impossible");
  }

  private draw(page: Document): void {
    const { isHeld } = this.handles;
    const hasFocus = byId("drawing").contains(document.activeElement);
    for (const id of isHeld ? ["art", "close-ups"] : ["drawing"])
      byId(id).replaceWith(page.getElementById(id) ?? "");
    if (!isHeld) this.handles.adopt(hasFocus);
  }
}

/** Only if the words differ, so that a screen reader does not say them again. */
function fill(id: string, parts: Element[]): void {
  const wordsOf = (all: Element[]) => all.map(({ textContent }) => textContent).join();
  if (wordsOf([...byId(id).children]) !== wordsOf(parts)) byId(id).replaceChildren(...parts);
}
