import { Stage } from "../stage/stage";
import { byId } from "./elements";
import { Panel } from "./panel";
import { Session, type ViewMaker } from "./session";

export function start(makeView: ViewMaker): void {
  const panel = new Panel(byId("match").dataset.rules ?? "");
  let stage: Stage;
  try {
    stage = new Stage(byId("stage"));
  } catch {
    panel.notice("This browser cannot draw the table, because WebGL is missing or switched off.");
    return;
  }
  new Session(stage, panel, makeView);
}
