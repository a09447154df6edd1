import type { Side } from "../core/sides";
import { AimLine } from "../stage/aim-line";
import type { Aim, GameView, Sight } from "../stage/game-view";
import type { Stage } from "../stage/stage";
import { byId } from "../ui/elements";
import type { Sample } from "./swipe";
import { swipeInWords } from "./swipe-words";

/** What a swipe leaves behind, so that a miss has a reason: its streak, its line, and words. */
export class SwipeMarks {
  private readonly streak = byId("streak");
  private readonly words = byId("last-swipe");
  private readonly line: AimLine;
  /** Whose swipe the line is of. */
  side: Side | null = null;

  constructor(
    stage: Stage,
    private readonly table: GameView,
  ) {
    this.line = new AimLine(stage, table.lineStyle);
  }

  /** The finger's own path. With none it fades away. */
  trace(path: Sample[] | null): void {
    this.streak.classList.toggle("fading", path === null);
    if (!path) return;
    this.streak.setAttribute("points", path.map(({ x, y }) => `${x},${y}`).join(" "));
  }

  show(side: Side | null, aim: Aim, sight: Sight): void {
    this.side = side;
    this.line.show(sight);
    this.words.textContent = swipeInWords(aim, sight, this.table.targets());
    this.words.dataset.side = side ?? "";
    this.words.style.setProperty("--power", String(aim.power));
  }

  hideLine(): void {
    this.line.show(null);
  }

  clear(): void {
    this.hideLine();
    this.words.textContent = "";
  }
}
