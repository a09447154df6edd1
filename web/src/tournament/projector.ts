const SLIDE_MILLISECONDS = 8000;
const MOST_ENLARGED = 3.6;

/** Shows the board's slides in turn, each as large as fits. A tap goes on to the next. */
export class Projector {
  private slide = 0;
  private timer = 0;

  constructor() {
    addEventListener("resize", () => this.show());
    document.fonts.addEventListener("loadingdone", () => this.show());
    addEventListener("click", () => this.turnTo(this.slide + 1));
    this.turnTo(0);
  }

  show(): void {
    for (const half of document.querySelectorAll(".slides")) {
      const slides = [...half.children] as HTMLElement[];
      slides.forEach((slide, index) => {
        slide.hidden = index !== this.slide % slides.length;
      });
    }
    document.querySelectorAll<HTMLElement>("[data-fitted]:not([hidden])").forEach(fit);
  }

  private turnTo(slide: number): void {
    clearTimeout(this.timer);
    this.slide = slide;
    this.timer = setTimeout(() => this.turnTo(slide + 1), SLIDE_MILLISECONDS);
    this.show();
  }
}

/** Everything inside is sized in ems. Text wraps as it grows, so the size is found by halving. */
function fit(frame: HTMLElement): void {
  let [fits, overflows] = [0.2, MOST_ENLARGED];
  for (let step = 0; step < 8; step++) {
    const size = (fits + overflows) / 2;
    frame.style.fontSize = `${size}rem`;
    const isInside =
      frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth;
    [fits, overflows] = isInside ? [size, overflows] : [fits, size];
  }
  frame.style.fontSize = `${fits}rem`;
}
