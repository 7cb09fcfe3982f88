import { featureWorker } from "../features/client";
import type { EngineMethods } from "../generated/methods";
import type { GoWorker } from "../lib/rpc";
import { enableOffline } from "../offline/register";
import { warmUpPdfReader } from "../reading/extract";
import sampleAdvert from "./sample-advert.txt";
import sample from "./sample.txt";
import { exploreTabs, improveTabs } from "./tabs";

/**
 * Loads the page's code and runs it once on the sample, in the order in which a user needs it. A browser compiles each
 * function on its first call and the word lists load lazily, which is most of the latency of a first use. Since every
 * visitor loads everything, no request shows what kind of file was opened.
 */
export async function warmUpPage(engine: GoWorker<EngineMethods>): Promise<void> {
  const [source, query] = [{ text: sample }, {}];
  // Each failure is reported by the first call that has the user's resume.
  await Promise.allSettled([engine.call("scoreResume", { source, query }), warmUpPdfReader(engine)]);
  const steps: (() => Promise<unknown>)[] = [
    (): Promise<unknown> => engine.call("suggestTitles", "clerk"),
    (): Promise<unknown> => engine.call("lintResume", source),
    (): Promise<unknown> => featureWorker.call("polishResume", { source, query }),
    (): Promise<unknown> => featureWorker.call("getAdvice", { source, query, goal: {} }),
    (): Promise<unknown> => featureWorker.call("checkAdvert", sampleAdvert),
    (): Promise<unknown> => featureWorker.call("tailorResume", { source, query: { advert: sampleAdvert } }),
    (): Promise<unknown> => featureWorker.call("findCareerPaths", { source, query, choice: { start: "", next: "" } }),
    (): Promise<unknown> => featureWorker.call("suggestTraits", source),
    ...[...improveTabs, ...exploreTabs].map(({ load }): typeof load => load),
    (): Promise<unknown> => import("../improve/Polish"),
    (): Promise<unknown> => import("../export/Download"),
  ];
  for (const runStep of steps) await runStep().catch((): undefined => undefined);
  enableOffline();
}
