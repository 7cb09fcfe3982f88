// Bundles the pages' code and writes every file of the site, compressed, to static/dist.
// Usage: node tools/bundle.mjs BROTLI_LEVEL FILE..., where each file is a WebAssembly module or a font
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { argv } from "node:process";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { build } from "esbuild";
import { exposeActualText, packCMaps } from "./pdfjs.mjs";
import { joinSegments } from "./segments.mjs";

const [level, ...inputs] = argv.slice(2);
const [modules, fonts] = [".wasm", ".ttf"].map((extension) => inputs.filter((path) => path.endsWith(extension)));
const dist = "static/dist";
const cache = ".cache/brotli";
const plainFiles = [
  "static/lib/icon.svg", "static/offline/manifest.json", "static/reading/warm-up.pdf",
  "internal/taxonomy/index/builtin.index", "internal/improve/markov/bigrams.txt", ...fonts,
];
// The oldest supported browsers, as static/pages/layout.html states them.
const target = ["safari16.4", "chrome117", "firefox121"];
const directories = await readdir("static");

async function bundleEntries(names, suffix, options) {
  const entryPoints = directories
    .flatMap((directory) => names.map((name) => ({ in: join("static", directory, name), out: directory + suffix })))
    .filter((entry) => existsSync(entry.in));
  const common = { bundle: true, minify: true, format: "esm", target, outdir: dist, write: false };
  const { outputFiles } = await build({ ...common, entryPoints, ...options });
  return outputFiles;
}

async function compressFile({ path, contents }) {
  const cached = join(cache, `${createHash("sha256").update(contents).digest("hex")}.${level}`);
  if (!existsSync(cached)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: Number(level), [constants.BROTLI_PARAM_LGWIN]: 24 };
    await writeFile(cached, await promisify(brotliCompress)(contents, { params }));
  }
  await copyFile(cached, join(dist, `${basename(path)}.br`));
}

const files = [
  ...(await bundleEntries(["main.ts", "main.tsx", "main.css"], "", { splitting: true })),
  ...(await bundleEntries(["worker.ts"], "-worker", { plugins: [exposeActualText] })),
  await packCMaps(),
  ...(await Promise.all(modules.map(async (path) => ({ path, contents: joinSegments(await readFile(path)) })))),
  ...(await Promise.all(plainFiles.map(async (path) => ({ path, contents: await readFile(path) })))),
];
// The service worker caches this list. The server publishes the index that it runs with as match.index.
const assetNames = files.map(({ path }) => basename(path).replace("builtin.index", "match.index"));
files.push({ path: "assets.json", contents: JSON.stringify(assetNames) });
await mkdir(cache, { recursive: true });
for (const name of await readdir(dist)) {
  if (name.endsWith(".br")) await rm(join(dist, name));
}
await Promise.all(files.map(compressFile));
