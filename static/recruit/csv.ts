import type { FeatureMethods } from "../generated/methods";
import { downloadFile } from "../lib/download";
import type { CallArguments, GoWorker } from "../lib/rpc";

type ExportMethod = Extract<keyof FeatureMethods, `export${string}`>;

/** Calls an export method of the worker, and downloads its output as fileName.csv. */
export async function downloadCsv<Name extends ExportMethod>(
  engine: GoWorker<FeatureMethods>, fileName: string, method: Name, ...args: CallArguments<FeatureMethods[Name]>
): Promise<void> {
  downloadFile(`${fileName}.csv`, new Blob([await engine.call(method, ...args)], { type: "text/csv" }));
}
