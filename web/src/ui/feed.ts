import type { FeedItem } from "../generated/messages";
import { byId, create } from "./elements";
import { chip } from "./panel";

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
