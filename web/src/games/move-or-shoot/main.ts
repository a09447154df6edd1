import { start } from "../../table/start";
import { MoveOrShootView } from "./view";

start((stage, shell, first) => new MoveOrShootView(stage, shell, first));
