// The icons for a phone's home screen, which takes no SVG, and the manifest that lists them.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const PINE = "#123d34";
const SIZES = [180, 192, 512];

export async function writeIcons(folder) {
  await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  const badge = await readFile(join(folder, "icon.svg"), "utf8");
  // A phone may crop an icon to the circle in its middle four fifths.
  const padded = badge.replace('viewBox="0 0 64 64"', 'viewBox="-9 -9 82 82"');
  for (const value of SIZES) {
    const picture = new Resvg(padded, { background: PINE, fitTo: { mode: "width", value } });
    await writeFile(join(folder, `icon-${value}.png`), picture.render().asPng());
  }
  const icons = SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  // In the browser, which has the player's cookie. An app of its own might not.
  const manifest = { name: "Rumpus", start_url: "/", scope: "/", display: "browser", icons };
  await writeFile(join(folder, "rumpus.webmanifest"), JSON.stringify(manifest));
}
