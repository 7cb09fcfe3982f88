import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../leaderboard/action";
import type { Advert } from "../generated/advert";
import type { Status } from "../generated/adverts";
import { useCall } from "../lib/call";
import { formatError } from "../lib/errors";
import { featureWorker } from "../features/client";
import { shareAdvert } from "./pool";

/** Previews the redacted advert, and submits exactly the previewed value. */
export function ShareForm({ advert, onCancel }: { advert: Advert; onCancel: () => void }): JSX.Element {
  const [link, setLink] = useState(advert.link ?? "");
  const [status, setStatus] = useState<Status>();
  const { value: redacted, error } = useCall(featureWorker, "redactAdvert", { ...advert, link, posted: undefined }, [advert, link]);
  const submission = useAction();

  if (status) {
    return (
      <p class="notice success" role="status">
        {status === "duplicate" ? "Thank you. This advert has been shared before." : "Thank you. Others will see it once the site's operator has approved it."}
      </p>
    );
  }
  return (
    <section class="stack sharing" aria-label="Share this advert">
      <p>This is all that will be sent. Contact details are taken out, and nothing of your resume goes with it.</p>
      {redacted && (
        <div class="advert-text" tabIndex={0} role="region" aria-label="What will be sent">
          {[redacted.link, !redacted.text.startsWith(redacted.title) && redacted.title, redacted.employer, redacted.place, redacted.pay, redacted.text].filter(Boolean).join("\n")}
        </div>
      )}
      <label class="small">
        Link to the advert, so that others can apply
        <input class="field" type="url" placeholder="https://" value={link} onInput={({ currentTarget }): void => setLink(currentTarget.value)} />
      </label>
      {(error ?? submission.error) && <p class="notice error" role="alert">{error ?? formatError(submission.error)}</p>}
      <div class="row">
        <button
          type="button" class="button small primary" disabled={!redacted || !!error || submission.busy}
          onClick={(): void => redacted && submission.runAction(async (): Promise<void> => setStatus((await shareAdvert(redacted)).status))}
        >
          Send to the pool
        </button>
        <button type="button" class="button small quiet" onClick={onCancel}>Cancel</button>
      </div>
    </section>
  );
}
