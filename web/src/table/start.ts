import type { MatchView } from "../generated/messages";
import type { Callbacks, GameView } from "../stage/game-view";
import { Stage } from "../stage/stage";
import { byId } from "../ui/elements";
import { reloadButton } from "../ui/notices";
import { page } from "../ui/page";
import { Panel } from "../ui/panel";
import { Animator, type AnimatorMaker } from "./animator";
import { Replay } from "./replay";
import { ReviewPage } from "./review";
import { TablePage } from "./table-page";

/** Starts a game's table, to be played on or to show a replay or a review. */
export function start(
  makeView: (stage: Stage, callbacks: Callbacks, first: MatchView) => GameView,
): void {
  const panel = new Panel();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context) {
    byId("match").dataset.mode = "unable";
    panel.notices.stand(
      "picture",
      "This browser cannot draw the table, because WebGL 2 is missing or switched off. " +
        "Try a newer browser, or turn on hardware acceleration in its settings.",
    );
    return;
  }
  byId("match").prepend(canvas);
  const stage = new Stage(byId("stage"), canvas, context);
  watchPicture(canvas, panel);
  const makeAnimator: AnimatorMaker = (callbacks, first) =>
    new Animator(stage, panel, makeView(stage, callbacks, first));
  if (page.kind === "replay") new Replay(panel, makeAnimator);
  else if (page.kind === "review") new ReviewPage(panel, makeAnimator);
  else new TablePage(stage, panel, makeAnimator);
}

/** A phone that is short of memory takes the picture away, and may or may not give it back. */
function watchPicture(canvas: HTMLCanvasElement, { notices }: Panel): void {
  canvas.addEventListener("webglcontextlost", () => {
    byId("stage").inert = true;
    notices.stand("picture", "This device has stopped drawing the table.", reloadButton());
  });
  canvas.addEventListener("webglcontextrestored", () => {
    byId("stage").inert = false;
    notices.stand("picture", null);
  });
}
