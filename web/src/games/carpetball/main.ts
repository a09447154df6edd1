import { start } from "../../table/start";
import { CarpetballView } from "./view";

start((stage, callbacks, first) => new CarpetballView(stage, callbacks, first));
