import { Vector3 } from "three";
import { create } from "../shell/elements";
import type { Pixel } from "../shell/types";

export interface Hotspot {
  label: string;
  at: Vector3;
  /** In metres. */
  width: number;
  onTap(): void;
  isPicked?: boolean;
  /** For a piece. A place that a piece can be dragged to has none. */
  onPickUp?(): void;
}

/** Real buttons laid over things in the picture, so that they have names and take the focus. */
export class Hotspots {
  private spots = new Map<HTMLElement, Hotspot>();

  constructor(
    private readonly stage: HTMLElement,
    private readonly pixelOf: (point: Vector3) => Pixel,
  ) {}

  show(spots: Hotspot[]): void {
    const hadFocus = this.spots.get(document.activeElement as HTMLElement)?.label;
    for (const button of this.spots.keys()) button.remove();
    this.spots = new Map(spots.map((spot) => [buttonFor(spot), spot]));
    this.stage.append(...this.spots.keys());
    this.reposition();
    for (const [button, spot] of this.spots) if (spot.label === hadFocus) button.focus();
  }

  /** Returns whether the target was a hotspot. */
  activate(target: EventTarget | null): boolean {
    const spot = this.spots.get(target as HTMLElement);
    spot?.onTap();
    return spot !== undefined;
  }

  /** Returns whether a drag that began at a pixel is on a hotspot, and not on the ball beside it. */
  pickUp(target: EventTarget | null, from: Pixel, ball: Pixel | undefined): boolean {
    const spot = this.spots.get(target as HTMLElement);
    const distanceTo = ({ x, y }: Pixel) => Math.hypot(x - from.x, y - from.y);
    if (!spot || (ball && distanceTo(ball) < distanceTo(this.pixelOf(spot.at)))) return false;
    spot.onPickUp?.();
    return true;
  }

  /** Returns whether the target was a hotspot. */
  putDown(target: EventTarget | null): boolean {
    const spot = this.spots.get(target as HTMLElement);
    if (spot && !spot.onPickUp) spot.onTap();
    return spot !== undefined;
  }

  reposition(): void {
    for (const [button, { at, width }] of this.spots) {
      const centre = this.pixelOf(at);
      const edge = this.pixelOf(new Vector3(width, 0, 0).add(at));
      const size = `${Math.hypot(edge.x - centre.x, edge.y - centre.y)}px`;
      const place = { left: `${centre.x}px`, top: `${centre.y}px`, width: size, height: size };
      Object.assign(button.style, place);
    }
  }
}

function buttonFor(spot: Hotspot): HTMLElement {
  const button = create("button", { className: "hotspot", type: "button" });
  button.setAttribute("aria-label", spot.label);
  if (spot.onPickUp) button.ariaPressed = String(spot.isPicked);
  // A pointer's tap comes through the gesture, since a pull may also start here. This is the keys'.
  button.onclick = (event) => event.detail === 0 && spot.onTap();
  return button;
}
