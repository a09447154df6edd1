import type { GameView, Shell, TheatreMaker } from "../core/types";
import type { MatchView } from "../generated/messages";
import { Stage } from "../stage/stage";
import { byId, has } from "../ui/elements";
import { reloadButton } from "../ui/notices";
import { Panel } from "../ui/panel";
import { Theatre } from "./animator";
import { Replay } from "./replay";
import { Session } from "./table-page";

export function start(makeView: (stage: Stage, shell: Shell, first: MatchView) => GameView): void {
  const panel = new Panel();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
  if (!context) {
    byId("match").dataset.mode = "unable";
    panel.notices.stand(
      "picture",
      "This browser cannot draw the table, because WebGL 2 is missing or switched off. " +
        "Try a newer browser, or turn on hardware acceleration in its settings.",
    );
    return;
  }
  const stage = new Stage(byId("stage"), canvas, context);
  watchPicture(canvas, panel);
  const makeTheatre: TheatreMaker = (shell, first) =>
    new Theatre(stage, panel, makeView(stage, shell, first));
  if (has("timeline")) new Replay(panel, makeTheatre);
  else new Session(stage, panel, makeTheatre);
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
