import { hasExercises } from "../core/sides";
import type { FeedItem, RuleView } from "../generated/messages";
import { byId, create } from "./elements";
import { page } from "./page";

const LENGTH = 30;

/** The latest rulings, newest first. */
export class Feed {
  private readonly list = byId("feed");

  replace(entries: FeedItem[]): void {
    this.list.replaceChildren();
    for (const entry of entries) this.add(entry);
  }

  add(entry: FeedItem): void {
    this.list.prepend(entryItem(entry));
    this.list.children[LENGTH]?.remove();
    this.list.scrollTop = 0;
  }
}

export function entryItem(entry: FeedItem): HTMLElement {
  const rulings = entry.rulings.map(({ text, rule }) => create("p", {}, text, " ", chip(rule)));
  const item = create("li", {}, create("strong", {}, entry.title), ...rulings);
  if (entry.by) item.dataset.side = entry.by;
  return item;
}

/** A rule's tag, which leads to the rule. */
export function chip({ name, label, source }: RuleView): HTMLElement {
  const href = `${byId("match").dataset.rules}#${name}`;
  const link = create("a", { className: "chip", href, title: "Read this rule" }, label);
  link.dataset.source = source;
  // A lesson is not saved, and a scorekeeper could not be loaded again with the Wi-Fi down.
  if (hasExercises(page) || page.kind === "scorekeeper") link.target = "_blank";
  return link;
}
