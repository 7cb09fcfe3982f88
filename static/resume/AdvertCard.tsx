import type { ComponentChildren, JSX } from "preact";
import type { Query } from "../generated/score";
import { AdvertCheck } from "../targets/AdvertCheck";

interface Props {
  query: Query;
  onQuery: (query: Query) => void;
  children?: ComponentChildren;
}

/** The text box for the advert of query. */
export function AdvertCard({ query, onQuery, children }: Props): JSX.Element {
  // Changing the targets resets the weights, which apply only to the previous targets.
  const setAdvert = (text: string): void => onQuery({ ...query, advert: text.trim() && text, weights: undefined });
  return (
    <section class="card stack advert-card" aria-labelledby="advert-heading">
      <div>
        <h2 id="advert-heading">The job advert</h2>
        <p class="muted small">Paste the whole advert, to see which of its requirements you meet. It is optional.</p>
      </div>
      <textarea
        class="field" aria-label="Advert" value={query.advert ?? ""} placeholder="Paste a job advert"
        onInput={({ currentTarget }): void => setAdvert(currentTarget.value)}
      />
      {query.advert && <AdvertCheck advert={query.advert} />}
      {children}
    </section>
  );
}
