import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../leaderboard/action";
import type { Advert } from "../generated/advert";
import type { Complaint } from "../generated/adverts";
import type { Collection } from "../generated/rank";
import { formatError } from "../lib/errors";
import { reportAdvert } from "./pool";

/** Renders the full text of advert. Both the server and the worker restrict advert.link to http(s). */
export function AdvertDetails({ advert, collection, number }: { advert: Advert; collection: Collection; number: number }): JSX.Element {
  return (
    <div class="stack">
      <div class="advert-text" tabIndex={0} role="region" aria-label="The advert's text">{advert.text}</div>
      {advert.link && <a href={advert.link} target="_blank" rel="noopener noreferrer nofollow ugc">Open on {new URL(advert.link).hostname}</a>}
      {collection === "shared" && <ReportForm number={number} />}
    </div>
  );
}

const reportReasons: [Complaint, string][] = [["scam", "It is a scam"], ["unsuitable", "It is unsuitable"], ["closed", "The job has closed"]];

function ReportForm({ number }: { number: number }): JSX.Element {
  const [done, setDone] = useState(false);
  const { busy, error, runAction: run } = useAction();
  if (done) return <p class="notice success" role="status">Reported. The site's operator will look at it.</p>;
  return (
    <details class="small">
      <summary>Report this advert</summary>
      <div class="row">
        {reportReasons.map(([reason, label]): JSX.Element => (
          <button key={reason} type="button" class="button small" disabled={busy} onClick={(): void => run((): Promise<void> => reportAdvert(number, reason).then((): void => setDone(true)))}>
            {label}
          </button>
        ))}
      </div>
      {error && <p class="notice error" role="alert">{formatError(error)}</p>}
    </details>
  );
}
