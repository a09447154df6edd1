// Usage: node build.mjs [FOLDER]. Each folder in src/games becomes the script of that game's table,
// and each file in src/pages that of another page.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { writeIcons } from "./art/icons.mjs";
import { scenery } from "./art/scenery.mjs";

const here = import.meta.dirname;
const outdir = process.argv[2] ?? join(here, "../src/rumpus/server/bundle");
const games = await readdir(join(here, "src/games"), { withFileTypes: true });
const pages = await readdir(join(here, "src/pages"));

await rm(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: here,
  entryPoints: [
    { in: "src/styles/index.css", out: "style" },
    ...games
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ in: `src/games/${name}/main.ts`, out: name })),
    ...pages.map((name) => ({ in: `src/pages/${name}`, out: name.replace(/\.ts$/, "") })),
  ],
  outdir,
  bundle: true,
  loader: { ".woff2": "file" },
  plugins: [scenery],
  splitting: true,
  format: "esm",
  minify: true,
  target: ["es2022", "safari16"],
  logLevel: "warning",
});
await cp(join(here, "src/pictures"), outdir, { recursive: true });
await writeIcons(outdir);

const bundled = ["three", "idiomorph", "@fontsource/caprasimo", "@fontsource/nunito"];
const notices = bundled.map(async (name) => {
  const licence = await readFile(join(here, "node_modules", name, "LICENSE"), "utf8");
  return `These pages include ${name}.\n\n${licence}`;
});
await writeFile(join(outdir, "NOTICES.txt"), (await Promise.all(notices)).join("\n\n"));
