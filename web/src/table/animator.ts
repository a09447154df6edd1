import type { Side } from "../core/sides";
import type { MatchView, Played } from "../generated/messages";
import { setUpViewTools } from "../input/view-tools";
import type { Callbacks, GameView } from "../stage/game-view";
import type { Stage } from "../stage/stage";
import type { Panel } from "../ui/panel";

export type AnimatorMaker = (callbacks: Callbacks, first: MatchView) => Animator;

/** Shows states and actions on the table and around it, for a match and for a replay alike. */
export class Animator {
  private isPerforming = false;

  constructor(
    readonly stage: Stage,
    readonly panel: Panel,
    readonly table: GameView,
  ) {
    setUpViewTools(stage, table);
  }

  /** At once, with no animation. */
  async putInPlace(view: MatchView, end: Side, isArranging = false): Promise<void> {
    this.panel.celebrate(null);
    this.panel.tell(null);
    this.panel.showStatus(view);
    this.stage.clock.hurry();
    await this.table.arrange(view, []);
    await this.table.face(end, isArranging);
    this.stage.clock.relax();
  }

  /** `onRuled` runs once the pieces have stopped, and `afterwards` once they have been put back. */
  async perform(
    played: Played,
    onRuled: () => void,
    afterwards: () => Promise<void>,
  ): Promise<void> {
    const { view, entry } = played;
    this.isPerforming = true;
    // A shot would leave a close-up at once.
    if (played.tracks.length > 0) this.stage.easeLens({ zoom: 1 });
    await this.table.replay(played);
    onRuled();
    this.panel.tell(entry);
    this.panel.showStatus(view);
    this.panel.celebrate(entry.moment);
    if (entry.moment) this.stage.sounds.play(entry.moment.mood);
    const putBack = entry.rulings.flatMap((ruling) => ruling.put_back);
    await this.table.arrange(view, putBack);
    await afterwards();
    this.isPerforming = false;
    this.stage.clock.relax();
  }

  skip(): void {
    if (this.isPerforming) this.stage.clock.hurry();
  }
}
