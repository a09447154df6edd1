import type { Side } from "../core/sides";
import type { FeedItem, MatchView, Played } from "../generated/messages";
import { setUpViewTools } from "../input/view-tools";
import type { GreatShot, Standpoint } from "../modes/session";
import type { Callbacks, GameView } from "../stage/game-view";
import { Piece } from "../stage/piece";
import type { Stage } from "../stage/stage";
import { page } from "../ui/page";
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
    await this.atOnce(() => this.table.arrange(view, []));
    await this.atOnce(() => this.table.face(end, isArranging));
  }

  /** `onRuled` runs once the pieces have stopped, and `afterwards` once they have been put back. */
  async perform(
    played: Played,
    onRuled: () => void,
    afterwards: () => Promise<void>,
  ): Promise<void> {
    const { view, entry } = played;
    this.isPerforming = true;
    this.panel.celebrate(null);
    await this.replay(played, false);
    onRuled();
    this.panel.tell(entry);
    this.panel.showStatus(view);
    if (entry.moment) this.panel.celebrate(entry.moment);
    if (entry.moment) this.stage.sounds.play(entry.moment.mood);
    const putBack = entry.rulings.flatMap((ruling) => ruling.put_back);
    await this.table.arrange(view, putBack);
    await afterwards();
    this.isPerforming = false;
    this.stage.clock.relax();
  }

  /** A great shot once more, and then the table as it was, with `view` on show. */
  async performAgain(shot: GreatShot, view: MatchView, standpoint: Standpoint): Promise<void> {
    const [{ clock, scene }, { panel, table }] = [this.stage, this];
    // The view does not say where the player has put a ball in hand.
    const pieces = scene.children.filter((each) => each instanceof Piece);
    const poses = pieces.map((piece) => piece.remember());
    this.isPerforming = true;
    panel.celebrate(null);
    await this.atOnce(() => table.arrange(shot.before, []));
    if (clock.isStill) await clock.pause(0.4);
    await this.replay(shot.played, true);
    await clock.pause(0.4);
    await this.atOnce(() => table.arrange(view, []));
    await this.atOnce(() => table.face(...standpoint));
    for (const restore of poses) restore();
    panel.celebrate(null);
    this.isPerforming = false;
  }

  skip(): void {
    if (this.isPerforming) this.stage.clock.hurry();
  }

  private async atOnce(animate: () => Promise<void>): Promise<void> {
    this.stage.clock.hurry();
    await animate();
    this.stage.clock.relax();
  }

  private async replay(played: Played, isAgain: boolean): Promise<void> {
    // A shot would leave a close-up at once.
    if (played.tracks.length > 0) this.stage.easeLens({ zoom: 1 });
    const onFeat = () => this.applaud(played.entry);
    await this.table.replay(played, { isAgain, onFeat });
    // As at a real table, where nothing was filmed.
    if (played.tracks.length === 0) onFeat();
  }

  /** In proportion, and only politely for the side that this screen plays against. */
  private applaud({ feat, by }: FeedItem): void {
    if (!feat?.title) return;
    const { sounds } = this.stage;
    const size = page.you && page.you !== by ? 1 : feat.size;
    this.panel.celebrate({ title: feat.title, mood: size > 1 ? "cheer" : "strike" }, size);
    if (size > 1) sounds.play(size > 2 ? "fanfare" : "cheer");
    if (size > 1) sounds.applaud(0.6 * size);
  }
}
