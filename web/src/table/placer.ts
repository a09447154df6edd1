import { MathUtils, Vector3 } from "three";
import type { Intent } from "../core/commands";
import type { Point } from "../core/geometry";
import type { Area, MatchView } from "../generated/messages";
import type { Piece } from "../stage/piece";
import type { Stage } from "../stage/stage";
import { byId } from "../ui/elements";
import { showHint } from "../ui/names";

type Places = Record<string, Point>;

/** Setting one's own pieces up before a round. Nothing is sent until the player is ready. */
export class Placer {
  private view: MatchView | null = null;
  private pieces = new Map<string, Piece>();
  private shape = 0;

  constructor(
    private readonly stage: Stage,
    act: (intent: Intent) => void,
  ) {
    byId("next-shape").onclick = () => this.showNextShape();
    byId("set-up-done").onclick = () => {
      const places = [...this.pieces].map(([name, { at }]) => [name, [at.x, at.y]]);
      act({ type: "place", values: { places: Object.fromEntries(places) } });
    };
  }

  offer(view: MatchView | null, pieces: Map<string, Piece>): void {
    [this.view, this.pieces, this.shape] = [view, pieces, 0];
    byId("next-shape").hidden = byId("set-up-done").hidden = view === null;
    if (view) showHint("Drag your balls about your end.");
  }

  put(name: string, [x, y]: Point): void {
    const [piece, area] = [this.pieces.get(name), this.view?.scene.setting_up as Area];
    const kept = [MathUtils.clamp(x, ...area.x), MathUtils.clamp(y, ...area.y)] as const;
    piece?.moveTo(new Vector3(...kept, piece.at.z));
    this.stage.redraw();
  }

  private showNextShape(): void {
    const choices = this.view?.choices ?? [];
    const places = choices[++this.shape % choices.length]?.values.places as Places;
    for (const [name, place] of Object.entries(places)) this.put(name, place);
  }
}
