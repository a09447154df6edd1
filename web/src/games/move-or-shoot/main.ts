import { start } from "../../table/start";
import { MoveOrShootView } from "./view";

start((stage, callbacks, first) => new MoveOrShootView(stage, callbacks, first));
