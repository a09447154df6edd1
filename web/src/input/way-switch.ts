import { keep, kept } from "../core/storage";
import type { MatchView } from "../generated/messages";
import type { Way } from "../stage/game-view";
import { onSingleClick } from "../ui/double-taps";
import { byId } from "../ui/elements";
import { page } from "../ui/page";

/** The button by which each player picks their way to shoot. The device remembers it. */
export class WaySwitch {
  way: Way = "hand";
  private readonly button = byId("way");
  /** A side where two people share the screen, and else the device's player, if it has one. */
  private player = "alone";
  /** For a browser that will not remember. */
  private readonly picked = new Map<string, Way>();

  constructor(onSwitch: () => void) {
    onSingleClick(this.button, () => {
      this.set(this.way === "hand" ? "assisted" : "hand");
      this.picked.set(this.player, this.way);
      keep(`way.${this.player}`, this.way);
      onSwitch();
    });
  }

  /** Whether the player may change it just now. */
  get isOffered(): boolean {
    return !this.button.hidden;
  }

  /** Takes up the way of the player to act, or the one that a lesson's step is about. */
  offer(view: MatchView | null, mayShoot: boolean): void {
    this.button.hidden = !mayShoot || Boolean(view?.lesson?.way);
    if (!view) return;
    const isShared = page.kind === "local" && !page.you && view.computer.length === 0;
    this.player = isShared && view.turn ? view.turn : byId("match").dataset.player || "alone";
    // What was picked before the device had any player goes for those who have not picked.
    const usual = isShared ? null : kept("way.alone");
    const own = this.picked.get(this.player) ?? kept(`way.${this.player}`) ?? usual;
    this.set(view.lesson?.way ?? (own === "assisted" ? own : "hand"));
  }

  private set(way: Way): void {
    this.way = byId("match").dataset.way = way;
  }
}
