import type { JSX } from "preact";
import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import type { Query } from "../generated/score";
import type { GoWorker } from "../lib/rpc";
import { Requirements } from "../requirements/Requirements";
import { TargetPicker } from "../targets/TargetPicker";
import { Keywords } from "./Keywords";
import { OverrideButton } from "./OverrideButton";
import type { PanelProps } from "./panel";
import { ProfileGraph } from "./ProfileGraph";
import { Summary } from "./Summary";

interface Props {
  engine: GoWorker<EngineMethods>;
  source: Source;
  query: Query;
  /** Undefined while error is set. */
  panel?: PanelProps;
  error?: string;
  onChange: (source: Source) => void;
  onQuery: (query: Query) => void;
}

/** The advert's verdict and requirements, beside the Match Index and its targets. */
export function Verdict({ engine, source, query, panel, error, onChange, onQuery }: Props): JSX.Element {
  const advertPart = panel?.scorecard.parts.find(({ kind }): boolean => kind === "advert");
  const isSuggested = !query.designation && !query.function && !query.advert && !query.skills?.length;
  const bestFit = panel?.scorecard.bestFit;
  const keywords = panel && <Keywords {...panel} />;
  return (
    <div class="side-by-side">
      {advertPart && (
        <div class="stack">
          <section class="card stack" aria-labelledby="requirements">
            <h3 id="requirements" class="card-title">What the advert asks for</h3>
            <Requirements fit={advertPart} edits={query.edits} onEdit={(edits): void => onQuery({ ...query, edits })} />
          </section>
          <details class="keyword-details">
            <summary>The keywords behind the score</summary>
            {keywords}
          </details>
        </div>
      )}
      <div class="stack" key="score">
        <section class="card stack" aria-labelledby="heading">
          <h3 id="heading" class={panel ? "visually-hidden" : "card-title"}>{error ? "There is no score yet" : "Your Match Index"}</h3>
          {panel && <Summary scorecard={panel.scorecard} suggested={isSuggested} />}
          {bestFit && (
            <p class="small">
              Your keywords fit another job best:{" "}
              <button type="button" class="button small" onClick={(): void => onQuery({ designation: bestFit.name })}>
                Score as {bestFit.name}
              </button>
            </p>
          )}
          <TargetPicker engine={engine} query={query} externalError={error} omitsAdvert onChange={onQuery} />
          {error && <OverrideButton engine={engine} source={source} query={query} onOverride={onChange} />}
        </section>
        {panel && (
          <section class="card stack" aria-labelledby="profile">
            <div>
              <h3 id="profile" class="card-title">Function Profile Graph</h3>
              <p class="muted small">Your Match Index in each line of work, best first.</p>
            </div>
            <ProfileGraph
              profile={panel.scorecard.profile}
              onPick={(id): void => onQuery({ advert: query.advert, edits: query.edits, function: id })}
            />
          </section>
        )}
      </div>
      {!advertPart && keywords}
    </div>
  );
}
