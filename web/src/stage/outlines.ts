import { Sprite, Vector3 } from "three";
import { distance, type Pixel } from "../core/geometry";
import type { Piece } from "./piece";
import type { Stage } from "./stage";

/** How many pixels there are from a pixel to a disc's edge. Inside it, they are below zero. */
export function gapToDisc(stage: Stage, pixel: Pixel, centre: Vector3, width: number): number {
  return distance(stage.pixelOf(centre), pixel) - (width * stage.scaleAt(centre)) / 2;
}

/** The same for a piece as it is drawn, with any badge that it wears. */
export function gapToPiece(stage: Stage, pixel: Pixel, piece: Piece): number {
  const badges = piece.body.children.filter((part) => part instanceof Sprite);
  const gaps = badges.map((badge) => {
    const [foot, width] = [badge.getWorldPosition(new Vector3()), badge.scale.x];
    const rise = (0.5 - badge.center.y) * width * stage.scaleAt(foot);
    return gapToDisc(stage, { x: pixel.x, y: pixel.y + rise }, foot, width);
  });
  return Math.min(gapToDisc(stage, pixel, piece.at, piece.width), ...gaps);
}

export function nearestPiece(stage: Stage, pixel: Pixel, pieces: Map<string, Piece>) {
  return [...pieces]
    .filter(([, piece]) => piece.visible)
    .map(([name, piece]) => ({ name, piece, gap: gapToPiece(stage, pixel, piece) }))
    .sort((one, another) => one.gap - another.gap)[0];
}
