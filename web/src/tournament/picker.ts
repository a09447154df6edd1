import { keep, kept } from "../core/storage";
import { byId, fill } from "../ui/elements";
import { clearSearch } from "../ui/search";

const STEPS = ["Tap who is playing", "Tap who they are playing", "Tap the winner"];
const MOST_ON_TOP = 6;

/** Picks two people for a ladder's game. It asks Rumpus nothing, so it works without Wi-Fi. */
export class Picker {
  private picked: string[] = [];

  constructor() {
    addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLButtonElement>("#names > button");
      if (button && detail < 2) this.pick(button.value);
    });
    addEventListener("taken", ({ target }) => {
      if ((target as Element).closest("#picker")) this.startAgain();
    });
    this.show();
  }

  /** After a tap, and after the page has changed. */
  show(): void {
    const buttons = [...document.querySelectorAll<HTMLButtonElement>("#names > button")];
    if (buttons.length === 0) return;
    const buttonOf = (id: string) => buttons.find((each) => each.value === id);
    this.picked = this.picked.filter(buttonOf);
    for (const button of buttons) button.ariaPressed = String(this.picked.includes(button.value));
    // Whoever has just played here is likely to play again.
    const lately = (kept<string[]>("lately") ?? []).flatMap((id) => buttonOf(id) ?? []);
    if (lately.some((each, at) => each !== buttons[at])) byId("names").prepend(...lately);

    byId("picker-step").textContent = STEPS[this.picked.length] ?? "";
    const pair = this.picked.map(buttonOf);
    const names = pair.map((button) => button?.querySelector("bdi")?.textContent ?? "");
    document.querySelectorAll<HTMLFormElement>("#picker form").forEach((form, at) => {
      const [side, isWin] = [at % 2, at < 2];
      const [one, other] = [this.picked[side], this.picked[1 - side]];
      fill(form, isWin ? { winner: one, loser: other } : { starter: one, other });
      form.dataset.words = `${names[side]} beat ${names[1 - side]}`;
      form.querySelector("bdi")?.replaceChildren(names[side] ?? "?");
      form.querySelector("button")?.toggleAttribute("disabled", this.picked.length < 2);
      if (isWin)
        form.parentElement?.setAttribute("data-letters", pair[side]?.dataset.letters ?? "");
    });
  }

  /** A second tap on a name puts it back, and a third name takes the second's place. */
  private pick(id: string): void {
    const others = this.picked.filter((each) => each !== id);
    this.picked = others.length < this.picked.length ? others : [...others.slice(0, 1), id];
    clearSearch(this.picked.length < 2);
    this.show();
  }

  private startAgain(): void {
    const lately = new Set([...this.picked, ...(kept<string[]>("lately") ?? [])]);
    keep("lately", [...lately].slice(0, MOST_ON_TOP));
    this.picked = [];
    this.show();
    byId("names").scrollTop = 0;
  }
}
