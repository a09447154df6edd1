const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.48];
const WORD_THAT_MAY_BREAK = /[^\s-]{17}/;

/** Writes in a box of a fixed height, in the largest letters that fit. */
export function writeToFit(box: HTMLElement, text: string): void {
  // A screen reader speaks it again if it is written again.
  if (box.textContent !== text) box.textContent = text;
  fitLetters(box);
}

/** Letters change their widths when a font arrives. */
export function fitAgainWithEachFont(): void {
  document.fonts.addEventListener("loadingdone", () => {
    document.querySelectorAll<HTMLElement>("[style*='--fit']").forEach(fitLetters);
  });
}

export function fitLetters(box: HTMLElement): void {
  box.style.overflowWrap = WORD_THAT_MAY_BREAK.test(box.textContent) ? "anywhere" : "normal";
  for (const scale of SCALES) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}
