import { featureWorker } from "../features/client";
import type { AddResult } from "../generated/rank";

export async function addFile(file: File): Promise<AddResult> {
  const { name, size } = file;
  const readBytes = async (blob: Blob): Promise<Uint8Array> =>
    new Uint8Array(await blob.arrayBuffer().catch((cause: unknown): never => {
      throw new Error(`${name} cannot be opened: it may be a folder, or have been moved.`, { cause });
    }));
  const plan = await featureWorker.call("inspectAdvertFile", { name, size }, await readBytes(file.slice(0, 4096)));
  if (!plan.pdf) return featureWorker.call("addFile", name, await readBytes(file));
  const { readPdf } = await import("../reading/pdf");
  const { pdf, rasters } = await readPdf(await readBytes(file), plan);
  return featureWorker.call("addPdf", { name, pdf }, rasters);
}
