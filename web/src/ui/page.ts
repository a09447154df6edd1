import { SIDES } from "../core/types";
import { byId } from "./elements";

/** The sides that this screen plays. A watcher's has none. */
export const yours = SIDES.filter((side) => byId("match").dataset.yours?.includes(side));

/** The one side that it plays, if it plays just one. */
export const you = yours.length === 1 ? yours[0] : undefined;
