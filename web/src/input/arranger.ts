import { Vector3 } from "three";
import type { Point } from "../core/geometry";
import { nearestPiece } from "../stage/outlines";
import type { Piece } from "../stage/piece";
import type { Stage } from "../stage/stage";

/** In pixels, from a piece's edge. */
const REACH = 24;

/** Lets the player drag any piece anywhere. The server says where it really goes. */
export class Arranger {
  private pieces = new Map<string, Piece>();
  private held: { name: string; piece: Piece; from: Vector3; pointer: number } | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly onPutDown: (name: string, at: Point) => void,
  ) {
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.pickUp(event));
    element.addEventListener("pointermove", (event) => this.carry(event));
    element.addEventListener("pointerup", (event) => this.putDown(event));
    element.addEventListener("pointercancel", () => this.putBack());
  }

  /** The pieces that may be moved. */
  offer(pieces: Map<string, Piece>): void {
    this.putBack();
    this.pieces = pieces;
  }

  private pickUp(event: PointerEvent): void {
    if (this.held || event.button !== 0) return;
    const nearest = nearestPiece(this.stage, this.stage.pixelUnder(event), this.pieces);
    if (!nearest || nearest.gap > REACH) return;
    this.held = { ...nearest, from: nearest.piece.at.clone(), pointer: event.pointerId };
    this.stage.element.setPointerCapture(event.pointerId);
  }

  private carry(event: PointerEvent): void {
    if (this.held?.pointer !== event.pointerId) return;
    const height = Math.abs(this.held.from.z);
    const point = this.stage.pointAt(this.stage.pixelUnder(event), height);
    if (point) this.held.piece.moveTo(new Vector3(...point, height));
    this.stage.redraw();
  }

  private putDown(event: PointerEvent): void {
    if (this.held?.pointer !== event.pointerId) return;
    const { name, piece, from } = this.held;
    this.held = null;
    if (piece.at.equals(from)) return;
    this.onPutDown(name, [piece.at.x, piece.at.y]);
  }

  private putBack(): void {
    this.held?.piece.moveTo(this.held.from);
    if (this.held) this.stage.redraw();
    this.held = null;
  }
}
