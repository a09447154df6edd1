import {
  DirectionalLight,
  type Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Pixel, Point } from "../core/geometry";
import {
  between,
  FittingCamera,
  type Framing,
  type Lens,
  PLAIN_LENS,
  type Projection,
  throughLens,
  turnOf,
} from "./camera";
import { Clock } from "./clock";
import { Hotspots } from "./hotspots";
import { Quality } from "./quality";
import { Sounds } from "./sounds";
import { Sparks } from "./sparks";

const SETTLED_MILLISECONDS = 400;
const night = matchMedia("(prefers-color-scheme: dark)");

/**
 * The 3D picture, in the table's own metres with z up. It draws only when something changes. The
 * table is fitted to `element`, and the place around it fills the window.
 */
export class Stage implements Projection {
  readonly scene = new Scene();
  readonly clock = new Clock((isAnimated) => this.redraw(isAnimated));
  readonly sounds = new Sounds();
  readonly sparks = new Sparks();
  readonly hotspots: Hotspots;
  private readonly camera = new FittingCamera();
  private readonly renderer: WebGLRenderer;
  private readonly quality = new Quality();
  private lens = PLAIN_LENS;
  /** Where the lens is heading. */
  wantedLens = this.lens;
  onLensChange: (wanted: Lens) => void = () => {};
  private isAnimated = false;
  private sharpenTimer = 0;
  private framing: Framing | null = null;
  private isDrawPending = false;

  constructor(
    readonly element: HTMLElement,
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.hotspots = new Hotspots(this);
    const sky = new HemisphereLight(0xfff6e8, 0x8a6a4a, 1.9);
    const lamp = new DirectionalLight(0xffffff, 1.6);
    sky.position.set(0, 0, 1);
    lamp.position.set(-1, 0, 2.2);
    this.scene.add(sky, lamp, this.sparks);
    const sizes = new ResizeObserver(() => this.resize());
    for (const part of [element, canvas]) sizes.observe(part);
    this.renderer.domElement.addEventListener("webglcontextrestored", () => this.redraw());
  }

  /** How far the picture is turned from the view that the game chose, in radians. */
  get turnedBy(): number {
    return turnOf(this.lens, this.aspect);
  }

  /** Puts the table somewhere, by day or by night as the device's scheme is light or dark. */
  setPlace(build: (isNight: boolean) => Group): void {
    let place = build(night.matches);
    this.scene.add(place);
    night.addEventListener("change", () => {
      place.removeFromParent().traverse((part) => part instanceof Mesh && part.geometry.dispose());
      place = build(night.matches);
      this.scene.add(place);
      this.redraw();
    });
  }

  redraw(isAnimated = false): void {
    this.isAnimated ||= isAnimated;
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame((now) => {
      this.quality.noteFrame(now, this.isAnimated);
      this.isDrawPending = this.isAnimated = false;
      this.draw(this.quality.share);
    });
  }

  setLens(change: Partial<Lens>): void {
    this.lens = this.wantedLens = { ...this.wantedLens, ...change };
    this.onLensChange(this.lens);
    this.aimCamera();
    this.redraw();
  }

  easeLens(change: Partial<Lens>): void {
    const [from, to] = [this.lens, { ...this.wantedLens, ...change }];
    if (JSON.stringify(to) === JSON.stringify(this.wantedLens)) return;
    this.wantedLens = to;
    this.onLensChange(to);
    // On a clock of its own, since a paused replay can still be turned.
    new Clock((isAnimated) => this.redraw(isAnimated)).ease(0.4, (share) => {
      if (this.wantedLens !== to) return;
      const mixed = (part: "turn" | "lift" | "zoom") => MathUtils.lerp(from[part], to[part], share);
      this.lens = { ...to, turn: mixed("turn"), lift: mixed("lift"), zoom: mixed("zoom") };
      this.aimCamera();
    });
  }

  async glideTo(to: Framing, seconds: number): Promise<void> {
    const from = this.framing ?? to;
    const isThere = JSON.stringify(from) === JSON.stringify(to);
    await this.clock.ease(isThere ? 0 : seconds, (share) =>
      this.lookAt(share === 1 ? to : between(from, to, share)),
    );
  }

  lookAt(framing: Framing): void {
    this.framing = framing;
    this.aimCamera();
  }

  pixelOf(point: Vector3): Pixel {
    return this.camera.pixelOf(point);
  }

  /** Pixels to a metre, for something at this point that faces the camera. */
  scaleAt(point: Vector3): number {
    const beside = new Vector3().setFromMatrixColumn(this.camera.matrixWorld, 0).add(point);
    return this.pixelOf(beside).x - this.pixelOf(point).x;
  }

  pixelUnder({ clientX, clientY }: MouseEvent): Pixel {
    const box = this.element.getBoundingClientRect();
    return { x: clientX - box.left, y: clientY - box.top };
  }

  pointAt(pixel: Pixel, z: number): Point | null {
    return this.camera.pointAt(pixel, z);
  }

  private get aspect(): number {
    return this.element.clientWidth / this.element.clientHeight;
  }

  /** At a share of the full resolution. */
  private draw(share: number): void {
    const { domElement: canvas } = this.renderer;
    const scale = share * Math.min(devicePixelRatio, 2);
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
    if (canvas.width !== width || canvas.height !== height)
      this.renderer.setSize(width, height, false);
    this.renderer.render(
      this.scene,
      this.camera.widened(this.element.getBoundingClientRect(), box),
    );
    clearTimeout(this.sharpenTimer);
    // Even a slow device has time for one sharp picture once nothing moves.
    if (share < 1) this.sharpenTimer = setTimeout(() => this.draw(1), SETTLED_MILLISECONDS);
  }

  private resize(): void {
    this.aimCamera();
    this.redraw();
  }

  private aimCamera(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { framing } = this;
    if (framing)
      this.camera.fit(throughLens(framing, this.lens, this.aspect), width, height, this.lens);
    this.hotspots.reposition();
  }
}
