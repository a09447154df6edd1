import { SIDES } from "../core/sides";
import type { Refused, Scoresheet } from "../generated/messages";
import { byId, closeDialogs, create } from "../ui/elements";
import { chip } from "../ui/feed";
import { writeTightly } from "../ui/names";
import { fitLetters, writeToFit } from "./fitting";
import type { Tap } from "./tap-queue";

/** `side` gives the band its colour. */
export function showHeadline(text: string, side: string | null): void {
  writeToFit(byId("headline"), text);
  byId("headline-band").dataset.side = side ?? "";
}

export function showStage(sheet: Scoresheet | null, trouble: string | null): void {
  const stage = trouble ?? sheet?.status.stage;
  byId("stage").dataset.kind = trouble ? "trouble" : stage ? "stage" : "";
  writeTightly("stage", stage ?? sheet?.status.score_label ?? "");
  fitLetters(byId("stage"));
}

export function showScore({ names, status }: Scoresheet): void {
  for (const side of SIDES) {
    byId(`score-${side}`).textContent = String(status.score[side]);
    byId(`score-player-${side}`).querySelector("bdi")?.replaceChildren(names[side]);
  }
}

/** Only if it differs, since a screen reader speaks it. */
export function showLatest(items: HTMLElement[]): void {
  const latest = byId("latest");
  if (create("ol", {}, ...items).innerHTML !== latest.innerHTML) latest.replaceChildren(...items);
  latest.classList.remove("crowded");
  latest.classList.toggle("crowded", latest.scrollHeight > latest.clientHeight);
}

export function showWaiting(taps: Tap[], remarks: HTMLElement[]): void {
  const waiting = taps.length > 1 ? `${taps.length} taps are waiting` : "1 tap is waiting";
  showHeadline(taps.length > 0 ? waiting : "Loading the game", null);
  showLatest([...remarks, ...tapItems(taps, "waiting for its ruling")]);
}

/** There is no game to score any more, so only the way out is left. */
export function showEnding(reason: string, remarks: HTMLElement[]): void {
  closeDialogs();
  for (const part of document.querySelectorAll<HTMLElement>("[data-needs-game]"))
    part.hidden = true;
  byId("way-out").hidden = false;
  showStage(null, null);
  showHeadline(reason, null);
  showLatest(remarks);
}

export function tapItems(taps: Tap[], fate: string): HTMLElement[] {
  return taps.map(({ words }) => remark(words, fate)).reverse();
}

export function remark(words: string, aside = ""): HTMLElement {
  return create("li", { className: "waiting" }, words, " ", create("small", {}, aside));
}

export function showRefusal(refusal: Refused | null, [refused, ...later]: Tap[]): void {
  const dialog = byId<HTMLDialogElement>("refusal");
  if (!refusal) dialog.close();
  if (!refusal || !refused) return;
  const waiting = later.map(({ words }) => words).join("; ");
  byId("refusal-tap").textContent = refused.words;
  byId("refusal-why").replaceChildren(refusal.text, " ", refusal.rule ? chip(refusal.rule) : "");
  byId("refusal-later").textContent =
    waiting && `Still waiting behind it: ${waiting}. If it was a turn, dropping it shifts theirs.`;
  byId("drop-all").hidden = later.length === 0;
  if (!dialog.open) dialog.showModal();
}
