import { byId } from "../ui/elements";

const ASK_EVERY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 6000;
const NOTICE_MILLISECONDS = 4000;
const LOST = "Looking for Rumpus… This may be out of date.";

export function fetchPatiently(path: string, options: RequestInit = {}): Promise<Answer | null> {
  return fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => null);
}

interface Answer {
  status: number;
  text: string;
}

export function parsed(html: string): Document {
  return new DOMParser().parseFromString(html, "text/html");
}

/** Keeps a tournament's page up to date. The server draws it, and only changed parts are swapped. */
export class LivePage {
  private readonly root = byId("live");
  private served = partsOf(this.root);
  private readonly swappedAt = new Map<string, number>();
  private noticeTimer = 0;

  constructor(private readonly onChange: () => void) {
    void this.watch();
  }

  /** How long ago the part around an element last changed, in milliseconds. */
  ageOf(element: Element): number {
    const swappedAt = this.swappedAt.get(element.closest("[data-part]")?.id ?? "");
    return performance.now() - (swappedAt ?? -Infinity);
  }

  show(page: Document): void {
    const fresh = page.getElementById("live");
    if (!fresh || Number(fresh.dataset.revision) < Number(this.root.dataset.revision)) return;
    const parts = partsOf(fresh);
    const changed = [...parts.keys()].filter((id) => parts.get(id) !== this.served.get(id));
    if (String([...parts.keys()]) === String([...this.served.keys()])) {
      for (const id of changed) swap(byId(id), page.getElementById(id));
    } else {
      this.root.replaceChildren(...fresh.children);
    }
    for (const id of changed) this.swappedAt.set(id, performance.now());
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
    let answer = await fetchPatiently(`${this.root.dataset.path}/revision`);
    if (answer?.status === 200 && answer.text !== this.root.dataset.revision) {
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

/** A bracket stays scrolled to where it was, and a keyboard keeps its place. */
function swap(old: HTMLElement, fresh: HTMLElement | null): void {
  if (!fresh) return;
  const [scrolled, hadFocus] = [
    old.querySelector(".sideways")?.scrollLeft,
    old.matches(":focus-within"),
  ];
  old.replaceWith(fresh);
  fresh.querySelector(".sideways")?.scrollTo(scrolled ?? 0, 0);
  if (!hadFocus) return;
  fresh.tabIndex = -1;
  fresh.focus({ preventScroll: true });
}
