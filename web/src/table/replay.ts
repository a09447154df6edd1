import type { Side } from "../core/sides";
import type { Played } from "../generated/messages";
import { byId } from "../ui/elements";
import type { Panel } from "../ui/panel";
import type { AnimatorMaker } from "./animator";
import { type Audience, Playback } from "./playback";

/** Runs the replay page: single steps, slow motion and the list of rulings. */
export class Replay implements Audience {
  private readonly entries = [...byId("feed").children] as HTMLElement[];
  private readonly playback: Playback;

  constructor(panel: Panel, makeAnimator: AnimatorMaker) {
    const playback = new Playback(panel, makeAnimator, this);
    this.playback = playback;
    byId("step-back").onclick = () => playback.jumpTo(playback.number - 1);
    byId("step-on").onclick = () => playback.stepOn();
    byId("play").onclick = () => playback.playOrPause();
    byId("slow").onclick = () => playback.switchPace();
    this.entries.forEach((entry, number) => {
      entry.firstElementChild?.addEventListener("click", (event) => {
        event.preventDefault();
        playback.jumpTo(number);
      });
    });
    playback.begin(0);
  }

  endAt(): Side {
    return "A";
  }

  onShown({ view }: Played): void {
    const [feed, entry] = [byId("feed"), this.entries[view.number]];
    feed.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "step");
    feed.scrollTop = (entry?.offsetTop ?? 0) - 6;
  }

  onChange(): void {
    const { number, last, isSlow } = this.playback;
    byId("timeline").ariaValueText = this.entries[number]?.firstElementChild?.textContent ?? "";
    byId("counter").textContent = `${number} / ${last}`;
    byId("slow").ariaPressed = String(isSlow);
  }
}
