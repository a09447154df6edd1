import type { HighlightView } from "../generated/messages";
import { byId, create } from "../ui/elements";

const ICONS: Record<HighlightView["kind"], string> = {
  "best-shot": "star",
  better: "bulb",
  "mostly-luck": "cloud",
  unlucky: "cloud",
  "came-off": "bolt",
  bold: "bolt",
  swing: "bolt",
};

/** A felt badge for a kind of highlight, or the plain one. */
export function badgeOf(highlight?: HighlightView): HTMLElement {
  const name = highlight ? ICONS[highlight.kind] : "ridge";
  const icon = byId<HTMLTemplateElement>("badge-icons").content.querySelector(`.${name}`);
  const badge = create("span", { className: "patch" }, icon?.cloneNode(true) ?? "");
  badge.dataset.badge = name;
  return badge;
}
