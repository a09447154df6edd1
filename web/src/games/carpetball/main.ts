import { start } from "../../shell/start";
import { CarpetballView } from "./view";

start((stage, shell, first) => new CarpetballView(stage, shell, first));
