import type { FileMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import { fetchAsset } from "../lib/asset";
import type { GoWorker } from "../lib/rpc";

/**
 * The accept attribute of a file input. It includes the unsupported .doc, so that the user gets an error with a
 * remedy.
 */
export const fileTypes = ".pdf,.docx,.doc,.odt,.rtf,.txt,.md,.html,.htm,.json";

let hasUserFile = false;

/**
 * Loads pdf.js and reads static/resume/sample.txt as a PDF, so that the user's first file finds the code compiled. It stops
 * early if that file arrives.
 */
export async function warmUpPdfReader(engine: GoWorker<FileMethods>): Promise<void> {
  const name = "warm-up.pdf";
  const [{ readPdf }, data] = await Promise.all([import("./pdf"), fetchAsset(name).then((r): Promise<ArrayBuffer> => r.arrayBuffer())]);
  // The optimizing compilers need more than one run.
  for (let runCount = 0; runCount < 2 && !hasUserFile; runCount++) {
    const { pdf, rasters } = await readPdf(new Uint8Array(data.slice(0)), { pdf: true, maxPages: 1, rasterSize: 1 });
    if (!hasUserFile) await engine.call("extractPdf", { name, pdf }, rasters);
  }
}

/** Extracts the text of file locally. Rejects with a user-facing message. */
export async function extractText(engine: GoWorker<FileMethods>, file: File): Promise<Source> {
  const { name, size } = file;
  hasUserFile = true;
  const plan = await engine.call("inspectFile", { name, size }, await readBytes(name, file.slice(0, 4096)));
  const data = await readBytes(name, file);
  if (!plan.pdf) return engine.call("extractFile", name, data);
  const { pdf, rasters } = await import("./pdf")
    .then(async ({ readPdf }): ReturnType<typeof readPdf> => readPdf(data, plan))
    .catch((cause: unknown): never => {
      throw new Error("The PDF reader did not load. Check your connection and reload, or paste the text.", { cause });
    });
  return engine.call("extractPdf", { name, pdf }, rasters);
}

async function readBytes(name: string, blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new Error(`${name} cannot be opened: it may be a folder, or have been moved.`, { cause });
  }
}
