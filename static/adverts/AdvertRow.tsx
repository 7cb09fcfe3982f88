import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../leaderboard/action";
import type { Advert, Level } from "../generated/advert";
import type { Collection, Row } from "../generated/rank";
import type { Status } from "../generated/score";
import { formatError } from "../lib/errors";
import { Requirements, VerdictLine } from "../requirements/Requirements";
import { AdvertDetails } from "./AdvertDetails";
import { ShareForm } from "./ShareForm";
import { ScamWarning } from "./ScamWarning";

interface Props {
  row: Row;
  collection: Collection;
  loadAdvert: () => Promise<Advert>;
  onScore: (advert: Advert) => Promise<void>;
  onRemove: () => void;
}

/** One row of the ranked advert list. */
export function AdvertRow({ row, collection, loadAdvert, onScore, onRemove }: Props): JSX.Element {
  const [expanded, setExpanded] = useState<{ as: "text" | "share"; advert: Advert }>();
  const { busy, error, runAction: run } = useAction();
  const toggleState = (as: "text" | "share"): void =>
    expanded?.as === as ? setExpanded(undefined) : run(async (): Promise<void> => setExpanded({ as, advert: await loadAdvert() }));
  const noKeywords = row.met.length + row.missing.length + row.niceToHave.length === 0;
  const [showsRequirements, setShowsRequirements] = useState(false);
  const listNames = (status: Status, level?: Level): string[] => (row.requirements ?? [])
    .filter((item): boolean => item.status === status && !item.soft && (!level || item.level === level))
    .map(({ name }): string => name);

  return (
    <li class="match">
      <b class="match-index" style={{ "--share": `${row.composite}%` }}>
        <span class="visually-hidden">Match Index </span>{Math.round(row.composite)}
      </b>
      <header>
        <h3>
          {row.title} {row.new && <span class="chip badge">New</span>} {collection === "samples" && <span class="chip badge">Sample</span>}
        </h3>
        <p class="muted small">{[row.employer, row.place, row.pay].filter(Boolean).join(" · ")}</p>
      </header>
      <div class="stack">
        <ScamWarning warning={row} />
        {noKeywords && <p class="muted small">It names no skill that the index knows. Give its whole text, in English.</p>}
        {!noKeywords && !showsRequirements && <VerdictLine fit={row} />}
        {showsRequirements ? <Requirements fit={row} /> : (
          <dl>
            <KeywordChips label="Met" className="met" names={listNames("met")} />
            <KeywordChips label="Similar" className="" names={listNames("similar")} />
            <KeywordChips label="Required, missing" className="missing" names={listNames("missing", "required")} />
            <KeywordChips label="Preferred, missing" className="missing" names={listNames("missing", "preferred")} />
          </dl>
        )}
        <div class="row">
          <button type="button" class="button small" aria-expanded={expanded?.as === "text"} onClick={(): void => toggleState("text")}>Read</button>
          {!noKeywords && (
            <button type="button" class="button small" aria-expanded={showsRequirements} onClick={(): void => setShowsRequirements(!showsRequirements)}>
              Evidence
            </button>
          )}
          {!noKeywords && <button type="button" class="button small" onClick={(): void => run(async (): Promise<void> => onScore(await loadAdvert()))}>Score for this</button>}
          {collection === "own" && <button type="button" class="button small" aria-expanded={expanded?.as === "share"} onClick={(): void => toggleState("share")}>Share this advert</button>}
          {collection === "own" && <button type="button" class="button small quiet" onClick={onRemove}>Remove</button>}
          {busy && <span class="muted small">Loading…</span>}
        </div>
        {error && <p class="notice error" role="alert">{formatError(error)}</p>}
        {expanded?.as === "text" && <AdvertDetails advert={expanded.advert} collection={collection} number={row.number} />}
        {expanded?.as === "share" && <ShareForm advert={expanded.advert} onCancel={(): void => setExpanded(undefined)} />}
      </div>
    </li>
  );
}

const collapsedCount = 5;

function KeywordChips({ label, className, names }: { label: string; className: string; names: string[] }): JSX.Element | null {
  const [all, setAll] = useState(false);
  if (names.length === 0) return null;
  const expanded = all || names.length === collapsedCount + 1 ? names : names.slice(0, collapsedCount);
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {expanded.map((name): JSX.Element => <span key={name} class={`chip ${className}`}>{name}</span>)}
        {expanded !== names && names.length > collapsedCount && <button type="button" class="chip more" onClick={(): void => setAll(true)}>{names.length - collapsedCount} more</button>}
      </dd>
    </>
  );
}
