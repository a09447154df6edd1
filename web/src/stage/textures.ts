import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace, type Texture } from "three";
export const SIDE_COLOURS = { A: "#dc4524", B: "#2a6fdb" } as const;
export const IVORY = "#fdf8ec";
export const GOLD = "#ffd45e";
export const LETTERING = "system-ui, sans-serif";

export function painted(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) paint(Object.assign(pen, { textAlign: "center", textBaseline: "middle" }));
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

export function dot(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Covers the canvas with wood whose grain runs up and down. */
export function paintWood(pen: CanvasRenderingContext2D, colour: string): void {
  const { width, height } = pen.canvas;
  const random = MathUtils.seededRandom;
  random(7);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  for (let line = 0; line < width / 3; line++) {
    const [x, sway] = [random() * width, (random() - 0.5) * width * 0.06];
    pen.strokeStyle = random() < 0.7 ? "#5a2d0a" : "#fff0d0";
    pen.globalAlpha = 0.02 + random() * 0.06;
    pen.lineWidth = 1 + random() ** 3 * 7;
    pen.beginPath();
    pen.moveTo(x, 0);
    pen.bezierCurveTo(x + sway, height / 3, x - sway, (2 * height) / 3, x, height);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** Black in the middle and clear at the edge. */
export const softShadow = painted(64, 64, (pen) => {
  const fade = pen.createRadialGradient(32, 32, 8, 32, 32, 32);
  fade.addColorStop(0, "rgb(0 0 0 / 0.55)");
  fade.addColorStop(1, "rgb(0 0 0 / 0)");
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 64, 64);
});
