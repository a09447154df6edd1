import { MathUtils } from "three";
import type { Pixel } from "../core/geometry";
import { isSet, keep } from "../core/storage";
import { MAX_ZOOM } from "../stage/camera";
import type { GameView } from "../stage/game-view";
import type { Stage } from "../stage/stage";
import { byId } from "../ui/elements";

const BUTTON_ZOOM = 2;
/** A pinch always twists a little. */
const LEAST_TWIST = 0.25;

/** The buttons in the table's corner, and the pinch and the wheel. */
export function setUpViewTools(stage: Stage, table: GameView): void {
  wireSwitch("mute", (isOn) => {
    stage.sounds.isMuted = isOn;
    if (!isOn) keep("insists-on-sound", true);
    if (!isOn) stage.sounds.overrideSilentSwitch();
  });
  if (isSet("insists-on-sound")) stage.sounds.overrideSilentSwitch();
  wireSwitch("overhead", (isOn) => stage.easeLens({ lift: Number(isOn) }));
  byId("turn").hidden = !table.canBeTurned;
  byId("turn").onclick = () => {
    const quarters = Math.round(stage.wantedLens.turn / (Math.PI / 2));
    stage.easeLens({ turn: ((quarters + 1) * Math.PI) / 2 });
  };
  byId("zoom").onclick = () => {
    if (stage.wantedLens.zoom > 1) return stage.easeLens({ zoom: 1 });
    stage.setLens({ anchor: table.zoomPixel() });
    stage.easeLens({ zoom: BUTTON_ZOOM });
  };
  stage.onLensChange = ({ zoom }) => {
    // Its arrow is right only for the view that the game chose.
    document.getElementById("cue")?.setAttribute("hidden", "");
    byId("zoom").ariaPressed = String(zoom > 1);
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const { zoom, anchor } = stage.wantedLens;
    const from = zoom > 1 ? anchor : stage.pixelUnder(event);
    stage.setLens({ zoom: clampedZoom(zoom * 0.998 ** event.deltaY), anchor: from });
  };
  stage.element.addEventListener("wheel", wheel, { passive: false });
  watchPinches(stage, table.canBeTurned);
}

/** A button that stays pressed, on later visits too. */
function wireSwitch(flag: "mute" | "overhead", apply: (isOn: boolean) => void): void {
  const button = byId(flag);
  const set = (isOn: boolean) => {
    button.ariaPressed = String(isOn);
    keep(flag, isOn);
    apply(isOn);
  };
  button.onclick = () => set(button.ariaPressed !== "true");
  if (isSet(flag)) set(true);
}

function watchPinches(stage: Stage, mayTwist: boolean): void {
  const fingers = new Map<number, Pixel>();
  let [twist, isTwisting] = [0, false];

  stage.element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.pointerType === "touch") fingers.set(event.pointerId, stage.pixelUnder(event));
    [twist, isTwisting] = [0, false];
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    addEventListener(end, (event) => fingers.delete(event.pointerId));
  }
  stage.element.addEventListener("pointermove", (event) => {
    const before = spanOf(fingers);
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, stage.pixelUnder(event));
    const after = spanOf(fingers);
    if (!before || !after) return;

    const { zoom, turn, anchor } = stage.wantedLens;
    const turned =
      MathUtils.euclideanModulo(after.angle - before.angle + Math.PI, 2 * Math.PI) - Math.PI;
    twist += turned;
    isTwisting ||= mayTwist && Math.abs(twist) > LEAST_TWIST;
    // Moving the anchor against the fingers carries the picture along with them.
    const panned = (axis: "x" | "y", size: number) =>
      MathUtils.clamp(
        anchor[axis] - (after.middle[axis] - before.middle[axis]) / Math.max(zoom - 1, 0.5),
        0,
        size,
      );
    const { clientWidth, clientHeight } = stage.element;
    stage.setLens({
      zoom: clampedZoom((zoom * after.length) / before.length),
      turn: isTwisting ? turn + turned : turn,
      anchor:
        zoom > 1 ? { x: panned("x", clientWidth), y: panned("y", clientHeight) } : after.middle,
    });
  });
}

function spanOf(fingers: Map<number, Pixel>) {
  const [one, other] = fingers.values();
  if (!one || !other) return null;
  const [x, y] = [other.x - one.x, other.y - one.y];
  const middle = { x: one.x + x / 2, y: one.y + y / 2 };
  return { length: Math.max(Math.hypot(x, y), 1), angle: Math.atan2(y, x), middle };
}

function clampedZoom(zoom: number): number {
  return MathUtils.clamp(zoom, 1, MAX_ZOOM);
}
