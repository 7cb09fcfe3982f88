// The parts of the bundle that are specific to pdf.js.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const cmapDirectory = "node_modules/pdfjs-dist/cmaps";

/** Returns the predefined CMaps as one JSON object, from file name to base64. */
export async function packCMaps() {
  const names = (await readdir(cmapDirectory)).filter((name) => name.endsWith(".bcmap")).sort();
  const entries = await Promise.all(names.map(async (name) => [name, await readFile(join(cmapDirectory, name), "base64")]));
  return { path: "cmaps.json", contents: JSON.stringify(Object.fromEntries(entries)) };
}

/** An esbuild plugin that adds /ActualText to the arguments of beginMarkedContentProps. pdf.js has no option for it. */
export const exposeActualText = {
  name: "expose-actual-text",
  setup(build) {
    build.onLoad({ filter: /pdf\.worker\.mjs$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const original = 'args = [args[0].name, args[1] instanceof Dict ? args[1].get("MCID") : null';
      if (!source.includes(original)) throw new Error(`${path} has changed: update exposeActualText in tools/pdfjs.mjs`);
      const addition = ', typeof args[1]?.get?.("ActualText") === "string" ? stringToPDFString(args[1].get("ActualText")) : null';
      return { contents: source.replace(original, original + addition) };
    });
  },
};
