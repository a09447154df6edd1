import { Idiomorph } from "idiomorph";
import { fetchPatiently, parsed } from "../net/pages";
import type { Touch } from "../ui/double-taps";
import { byId } from "../ui/elements";

const ASK_EVERY_MILLISECONDS = 1000;
const NOTICE_MILLISECONDS = 4000;
const LOST = "Looking for Rumpus… This may be out of date.";

/** Keeps a tournament's, a week's or the host's page up to date. The server draws it, and changed parts are patched. */
export class LivePage {
  private readonly root = byId("live");
  private served = partsOf(this.root);
  private readonly changes = new Map<string, Touch>();
  private noticeTimer = 0;

  constructor(private readonly onChange: () => void) {
    void this.watch();
  }

  /** When a part last changed, by `performance.now`. */
  changeOf(part: string): Touch | undefined {
    return this.changes.get(part);
  }

  noteChange(part: string): void {
    this.changes.set(part, { at: performance.now() });
  }

  /** A result that waited on another page is answered with that one, which is passed over. */
  show(page: Document): void {
    const fresh = page.getElementById("live");
    if (!fresh || fresh.dataset.page !== this.root.dataset.page) return;
    if (Number(fresh.dataset.revision) < Number(this.root.dataset.revision)) return;
    const parts = partsOf(fresh);
    const isKept = (id: string) => parts.has(id) && parts.get(id) === this.served.get(id);
    const focused = document.activeElement?.closest<HTMLElement>("[data-part]");
    Idiomorph.morph(this.root, [...fresh.childNodes], {
      morphStyle: "innerHTML",
      // So that what a scorer has unfolded stays open while other tables change.
      callbacks: {
        beforeNodeMorphed: (old) => !isKept(old.id),
        beforeAttributeUpdated: (name, old) => name !== "open" || !old.matches("[data-stays-open]"),
      },
    });
    // A keyboard keeps its place, but not on a button that now stands for somebody else.
    if (focused && !isKept(focused.id))
      Object.assign(focused, { tabIndex: -1 }).focus({ preventScroll: true });
    for (const id of parts.keys()) if (!isKept(id)) this.noteChange(id);
    this.served = parts;
    this.root.dataset.revision = fresh.dataset.revision;
    this.onChange();
  }

  tell(text: string | null, isBrief = false): void {
    clearTimeout(this.noticeTimer);
    byId("notice").textContent = text;
    byId("notice").hidden = text === null;
    if (isBrief) this.noticeTimer = setTimeout(() => this.tell(null), NOTICE_MILLISECONDS);
  }

  private async watch(): Promise<void> {
    const known = this.root.dataset.revision;
    let answer = await fetchPatiently(`${this.root.dataset.path}/revision`);
    if (answer?.status === 200 && answer.text !== this.root.dataset.revision) {
      // Only a restored backup takes a revision back, and then anything may have changed.
      if (Number(answer.text) < Number(known)) return location.reload();
      answer = await fetchPatiently(location.pathname);
      if (answer?.status === 404) return location.reload();
      if (answer) this.show(parsed(answer.text));
    }
    if (answer?.status !== 200 && byId("notice").hidden) this.tell(LOST);
    if (answer?.status === 200 && byId("notice").textContent === LOST) this.tell(null);
    setTimeout(() => this.watch(), ASK_EVERY_MILLISECONDS);
  }
}

function partsOf(root: HTMLElement): Map<string, string> {
  return new Map(
    [...root.querySelectorAll("[data-part]")].map((part) => [part.id, part.outerHTML]),
  );
}
