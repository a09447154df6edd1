import {
  DirectionalLight,
  HemisphereLight,
  Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Pixel, Point } from "../shell/types";
import { between, FittingCamera, type Framing } from "./camera";
import { Clock } from "./clock";
import { Hotspots } from "./hotspots";

/** A framing that can depend on the stage's width over its height. */
export type Viewpoint = (aspect: number) => Framing;

/** The 3D picture, in the table's own metres with z up. It draws only when something changes. */
export class Stage {
  readonly scene = new Scene();
  readonly clock = new Clock(() => this.redraw());
  readonly hotspots: Hotspots;
  private readonly camera = new FittingCamera();
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private viewpoint: Viewpoint | null = null;
  private isDrawPending = false;

  constructor(readonly element: HTMLElement) {
    element.append(this.renderer.domElement);
    this.hotspots = new Hotspots(element, (point) => this.pixelOf(point));
    const sky = new HemisphereLight(0xfff6e8, 0x8a6a4a, 1.9);
    const lamp = new DirectionalLight(0xffffff, 1.6);
    sky.position.set(0, 0, 1);
    lamp.position.set(-1, 0, 2.2);
    this.scene.add(sky, lamp);
    new ResizeObserver(() => this.resize()).observe(element);
    this.renderer.domElement.addEventListener("webglcontextrestored", () => this.redraw());
  }

  redraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame(() => {
      this.isDrawPending = false;
      this.renderer.render(this.scene, this.camera);
    });
  }

  async glideTo(to: Viewpoint, seconds: number): Promise<void> {
    const from = this.viewpoint ?? to;
    const isThere = JSON.stringify(from(1)) === JSON.stringify(to(1));
    await this.clock.ease(isThere ? 0 : seconds, (share) => {
      this.viewpoint = share === 1 ? to : (aspect) => between(from(aspect), to(aspect), share);
      this.aimCamera();
    });
  }

  pixelOf(point: Vector3): Pixel {
    const { x, y } = point.clone().project(this.camera);
    const { clientWidth, clientHeight } = this.element;
    return { x: ((x + 1) / 2) * clientWidth, y: ((1 - y) / 2) * clientHeight };
  }

  pixelUnder({ clientX, clientY }: PointerEvent): Pixel {
    const box = this.element.getBoundingClientRect();
    return { x: clientX - box.left, y: clientY - box.top };
  }

  /** The point at height `z` that a pixel shows, unless the pixel is above the horizon. */
  pointAt({ x, y }: Pixel, z: number): Point | null {
    const { clientWidth, clientHeight } = this.element;
    const caster = new Raycaster();
    const onLens = new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight);
    caster.setFromCamera(onLens, this.camera);
    const hit = caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -z), new Vector3());
    return hit && [hit.x, hit.y];
  }

  private resize(): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(this.element.clientWidth, this.element.clientHeight, false);
    this.aimCamera();
    this.redraw();
  }

  private aimCamera(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (this.viewpoint) this.camera.fit(this.viewpoint(width / height), width, height);
    this.hotspots.reposition();
  }
}
