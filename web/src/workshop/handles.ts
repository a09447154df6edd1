import { distance, type Pixel } from "../core/geometry";
import { byId } from "../ui/elements";
import { type Handle, nearest, openTo, type Spot, stepFrom } from "./spots";

/** In pixels: how far from a handle a finger may land, and how far a tap may wander. */
const [REACH, SLOP] = [24, 5];
const ARROWS: Record<string, Pixel> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Press {
  pointer: number;
  start: Pixel;
  /** What is within reach, where it was, and how far from the finger. */
  held: { handle: Handle; from: Spot; offset: Pixel } | null;
  isDrag: boolean;
}

/** Moves a plan's handles: by a drag, by two taps, by the arrow keys, or from a list. */
export class Handles {
  private elements = new Map<Handle, SVGElement>();
  private tracks: Record<string, Spot[]> = {};
  private picked: Handle | null = null;
  private press: Press | null = null;
  private readonly list = byId<HTMLSelectElement>("picked-spot");

  /** `onMove` comes while the handle is still at its old spot. */
  constructor(
    private readonly easel: HTMLElement,
    private readonly onMove: (handle: Handle, to: Spot) => void,
    private readonly onLetGo: () => void,
  ) {
    easel.onpointerdown = (event) => this.takeHold(event);
    easel.onpointermove = (event) => this.drag(event);
    easel.onpointerup = (event) => this.letGo(event);
    // A tap is followed by this, which would take the focus away or give it to a neighbour.
    easel.onmousedown = (event) => {
      if (!(event.target as Element).closest("#mover")) event.preventDefault();
    };
    easel.onpointercancel = () => this.cancel();
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    this.list.onchange = () => {
      const { picked, list } = this;
      if (picked && this.isLive)
        this.move(
          picked,
          this.open(picked).find(({ word }) => word === list.value),
        );
    };
  }

  /** The drawing must not be replaced meanwhile. */
  get isHeld(): boolean {
    return this.press !== null;
  }

  /** Takes over a new drawing, and picks in it what was picked in the last. */
  adopt(hasFocus = false): void {
    const drawn = [...this.easel.querySelectorAll<SVGElement>(".handle")];
    this.elements = new Map(drawn.map((each) => [JSON.parse(each.dataset.handle ?? ""), each]));
    this.tracks = JSON.parse(document.getElementById("tracks")?.textContent ?? "{}");
    for (const [handle, element] of this.elements) {
      element.setAttribute("role", "button");
      element.setAttribute("tabindex", "0");
      element.setAttribute("aria-describedby", "how-to-move");
      element.onfocus = () => this.pick(handle);
      element.onkeydown = (event) => this.useKey(handle, event);
      this.place(handle);
    }
    if (drawn.length > 0) byId("plan").setAttribute("role", "group");
    byId("mover").hidden = drawn.length === 0;
    byId("invitation").textContent = byId("drawing").dataset.invitation ?? "";
    const was = this.picked;
    const same = this.all.find(({ path, at }) => path === was?.path && at.word === was.at.word);
    this.pick(same ?? null);
    if (same && hasFocus) this.elements.get(same)?.focus({ preventScroll: true });
  }

  private get all(): Handle[] {
    return [...this.elements.keys()];
  }

  /** Whether the handles stand where the fields say. */
  private get isLive(): boolean {
    return ["drawn", "moved"].includes(this.easel.dataset.state ?? "");
  }

  private open(handle: Handle): Spot[] {
    return openTo(handle, this.tracks[handle.track] ?? [], this.all);
  }

  private takeHold(event: PointerEvent): void {
    if (this.press) return void this.cancel(); // A second finger.
    if (event.button !== 0 || !this.isLive || !(event.target as Element).closest("#plan")) return;
    const point = inPlan(event);
    const handle = nearest(this.all, point, ({ at }) => at);
    const offset = handle && { x: handle.at.x - point.x, y: handle.at.y - point.y };
    const isNear = offset && distance(handle.at, point) <= Math.max(handle.radius, reach());
    const held = isNear ? { handle, from: handle.at, offset } : null;
    this.press = {
      pointer: event.pointerId,
      start: { x: event.x, y: event.y },
      held,
      isDrag: false,
    };
    this.easel.setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    press.isDrag ||= distance(press.start, event) > SLOP;
    if (!press.isDrag || !press.held) return;
    const [{ handle, offset }, { x, y }] = [press.held, inPlan(event)];
    if (this.picked !== handle) this.pick(handle);
    this.move(
      handle,
      nearest(this.open(handle), { x: x + offset.x, y: y + offset.y }, (spot) => spot),
    );
  }

  private letGo(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointer !== event.pointerId) return;
    this.press = null;
    if (!press.isDrag) this.tap(inPlan(event), press.held?.handle);
    if (this.picked) this.elements.get(this.picked)?.focus({ preventScroll: true });
    this.onLetGo();
  }

  /** On a handle it picks that, or lets it go. On an open spot it sends the picked one there. */
  private tap(point: Pixel, handle?: Handle): void {
    const { picked } = this;
    const spot = picked && nearest(this.open(picked), point, (each) => each);
    const limit = handle ? distance(handle.at, point) : Math.max(picked?.radius ?? 0, reach());
    if (picked && spot && distance(spot, point) < limit) this.move(picked, spot);
    else this.pick(handle ?? null);
  }

  private cancel(): void {
    const { press } = this;
    this.press = null;
    if (press?.held) this.move(press.held.handle, press.held.from);
    if (press) this.onLetGo();
  }

  private useKey(handle: Handle, event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (event.altKey || !(way || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    this.pick(handle);
    if (!way) this.list.focus();
    else if (this.isLive && !this.press) {
      const next = stepFrom(handle.at, way, this.open(handle));
      if (next) this.move(handle, next);
      else byId("moved").textContent = "It cannot go further that way.";
    }
  }

  private move(handle: Handle, to: Spot | undefined): void {
    if (!to || to.word === handle.at.word) return;
    this.onMove(handle, to);
    handle.at = to;
    this.place(handle);
    this.list.value = to.word;
    byId("moved").textContent = to.label;
  }

  private place(handle: Handle): void {
    const [element, { at, label }] = [this.elements.get(handle), handle];
    element?.setAttribute("transform", `translate(${at.x} ${at.y})`);
    element?.setAttribute("aria-label", `${label}, ${at.label}`);
  }

  /** Marks where it can go, on the plan and in the list. */
  private pick(handle: Handle | null): void {
    this.picked = handle;
    for (const [each, element] of this.elements)
      element.classList.toggle("picked", each === handle);
    [byId("picked").hidden, byId("invitation").hidden] = [!handle, !!handle];
    const open = handle ? this.open(handle) : [];
    const dots = handle && !handle.isGrip ? open.map((spot) => dot(spot, handle.radius / 3)) : [];
    document.getElementById("targets")?.replaceChildren(...dots);
    if (!handle) return;
    // A size that was typed may be none of the spots.
    const spots = open.some(({ word }) => word === handle.at.word) ? open : [handle.at, ...open];
    const words = [...this.list.options].map(({ value }) => value);
    // A list that is open would close if it were filled again.
    if (words.join() !== spots.map(({ word }) => word).join())
      this.list.replaceChildren(...spots.map(({ label, word }) => new Option(label, word)));
    this.list.value = handle.at.word;
    byId("picked-name").textContent = handle.label;
  }
}

function fromScreen(): DOMMatrix | undefined {
  return document.querySelector<SVGSVGElement>("#plan")?.getScreenCTM()?.inverse();
}

const inPlan = ({ x, y }: Pixel): Pixel => new DOMPoint(x, y).matrixTransform(fromScreen());
const reach = () => REACH * (fromScreen()?.a ?? 1);

function dot({ x, y }: Pixel, r: number): SVGElement {
  const circle = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  for (const [name, value] of Object.entries({ cx: x, cy: y, r }))
    circle.setAttribute(name, `${value}`);
  return circle;
}
