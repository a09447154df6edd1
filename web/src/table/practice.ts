import { SIDES, type Side } from "../core/sides";
import { PRACTICE_OVER } from "../modes/notices";
import { writeAddress } from "../ui/address";
import { byId } from "../ui/elements";
import { showHint } from "../ui/names";
import type { Control } from "./buttons";

/** Practice's hints. The player's end is kept in the address, so that a reload keeps it. */
export const practice: Control = {
  draw({ mode, end, isArranging }, view) {
    writeAddress(`#${end}`);
    byId("arrange").ariaPressed = String(isArranging);
    byId("arrange").textContent = isArranging ? "Done" : "Arrange";
    if (mode === "over") showHint(PRACTICE_OVER);
    if (mode === "arranging") showHint("Drag a piece anywhere, or off the table.");
    if (mode === "paused" && view.turn) {
      const ways = view.can_hand_over ? "Go again, or swap." : "Swap, retry or reset.";
      showHint(`It is ${view.names[view.turn]}'s turn. ${ways}`);
    }
  },
};

export function endInAddress(): Side | null {
  return SIDES.find((side) => location.hash === `#${side}`) ?? null;
}
