import type { Vector3 } from "three";
import type { Pixel } from "../core/geometry";
import { create } from "../ui/elements";

export interface Hotspot {
  label: string;
  at: Vector3;
  /** In metres. */
  width: number;
  onTap(): void;
  /** Only for a piece. */
  isPicked?: boolean;
}

/** Where things in the picture are on the page. */
interface Projection {
  element: HTMLElement;
  pixelOf(point: Vector3): Pixel;
  scaleAt(point: Vector3): number;
}

/**
 * Real buttons laid over things in the picture, so that they have names and take the focus. They
 * are for keys and screen readers. What a pointer means is told from what is drawn under it.
 */
export class Hotspots {
  private spots = new Map<HTMLElement, Hotspot>();

  constructor(private readonly stage: Projection) {}

  show(spots: Hotspot[]): void {
    const hadFocus = this.spots.get(document.activeElement as HTMLElement)?.label;
    for (const button of this.spots.keys()) button.remove();
    this.spots = new Map(spots.map((spot) => [buttonFor(spot), spot]));
    this.stage.element.append(...this.spots.keys());
    this.reposition();
    for (const [button, spot] of this.spots) if (spot.label === hadFocus) button.focus();
  }

  reposition(): void {
    for (const [button, { at, width }] of this.spots) {
      const [centre, size] = [this.stage.pixelOf(at), `${width * this.stage.scaleAt(at)}px`];
      const place = { left: `${centre.x}px`, top: `${centre.y}px`, width: size, height: size };
      Object.assign(button.style, place);
    }
  }
}

function buttonFor(spot: Hotspot): HTMLElement {
  const button = create("button", { className: "hotspot", type: "button" });
  button.setAttribute("aria-label", spot.label);
  if (spot.isPicked !== undefined) button.ariaPressed = String(spot.isPicked);
  // A pointer's tap comes through the gesture, since a pull may also start here. This is the keys'.
  button.onclick = (event) => event.detail === 0 && spot.onTap();
  return button;
}
