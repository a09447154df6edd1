import { type Page, SIDES } from "../core/sides";
import { byId, has } from "./elements";
import { nameOf } from "./names";

const yours = SIDES.filter((side) => byId("match").dataset.yours?.includes(side));

/** The match's page, as it was served. Nothing else asks the DOM what kind of page it is. */
export const page: Page = {
  kind: byId("match").dataset.page as Page["kind"],
  yours,
  you: yours.length === 1 ? yours[0] : undefined,
  names: { A: nameOf("A"), B: nameOf("B") },
  hasNoHurry: has("no-hurry"),
};
