import type { FeatureMethods } from "../generated/methods";
import { GoWorker } from "../lib/rpc";

export function createFeatureWorker(): GoWorker<FeatureMethods> {
  return new GoWorker("features.wasm", "match.index");
}

/** The worker that a page's panels share. It holds the page's adverts and resume set. */
export const featureWorker = createFeatureWorker();
