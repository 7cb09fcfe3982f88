import type { JSX } from "preact";
import { ScamWarning } from "../adverts/ScamWarning";
import { useCall } from "../lib/call";
import { featureWorker } from "../features/client";

/** Runs the scam filter on the advert that is the scoring target. */
export function AdvertCheck({ advert }: { advert: string }): JSX.Element {
  const { value = {}, error } = useCall(featureWorker, "checkAdvert", advert, [advert]);
  return (
    <div class="wide" role="status">
      {error ? <p class="notice small">The advert could not be checked for scams. {error}</p> : <ScamWarning warning={value} />}
    </div>
  );
}
