import { start } from "../../shell/start";
import { MoveOrShootView } from "./view";

start((stage, shell, first) => new MoveOrShootView(stage, shell, first));
