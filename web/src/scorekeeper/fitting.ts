const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.48];

/** Writes in a box of a fixed height, in the largest letters that fit. */
export function writeToFit(box: HTMLElement, text: string): void {
  // A screen reader speaks it again if it is written again.
  if (box.textContent !== text) box.textContent = text;
  for (const scale of SCALES) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}
