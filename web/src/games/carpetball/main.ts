import { start } from "../../table/start";
import { CarpetballView } from "./view";

start((stage, shell, first) => new CarpetballView(stage, shell, first));
