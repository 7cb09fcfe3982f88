import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Found, Manner, Part } from "../generated/score";
import type { PanelProps } from "./panel";

const mannerLabels: Record<Manner, string> = {
  job: "Shown in a job",
  project: "Shown in a project",
  course: "In a course or certificate",
  summary: "Claimed outside a job",
  list: "Only listed",
  stuffed: "Only in stuffed text",
  related: "Only a relative is there",
};

const collapsedCount = 18;

/** Lists the matched and missing keywords, with the evidence line of each match. */
export function Keywords({ scorecard, onHighlight }: PanelProps): JSX.Element {
  return (
    <div class="stack">
      {scorecard.parts.map((part, i): JSX.Element => <PartKeywords key={i} part={part} onHighlight={onHighlight} />)}
    </div>
  );
}

function PartKeywords({ part, onHighlight }: { part: Part; onHighlight: PanelProps["onHighlight"] }): JSX.Element {
  const [all, setAll] = useState(false);
  const [selectedKeyword, setSelectedKeyword] = useState<string>();
  const limit = all ? undefined : collapsedCount;
  const selectedMatch = part.found.find(({ keyword }): boolean => keyword === selectedKeyword);
  const selectKeyword = ({ keyword, via }: Found): void => {
    setSelectedKeyword(keyword);
    onHighlight(via ?? keyword);
  };

  return (
    <section class="card stack keywords">
      <div>
        <h2>{part.name}</h2>
        <p class="muted small">
          {part.keywordPoints} points from keywords
          {part.titleRoom > 0 && `, and ${part.titlePoints} of ${part.titleRoom} from the job titles that you have held`}.
          {part.background && ` Years earn ${part.yearsPoints} of ${part.yearsRoom}, and qualification ${part.qualificationPoints} of ${part.qualificationRoom}. ${part.background}`}
        </p>
      </div>
      <h3>Found: {part.found.length} <span class="muted small">Pick one to see its line</span></h3>
      {part.found.length === 0 && <p class="muted">None of this job’s keywords is in the resume yet.</p>}
      <div class="row">
        {part.found.slice(0, limit).map((found): JSX.Element => (
          <button key={found.keyword} type="button" class={`chip ${found.manner}`} aria-pressed={found === selectedMatch} onClick={(): void => selectKeyword(found)}>
            {found.keyword} <b>+{found.points.toFixed(1)}</b>
          </button>
        ))}
      </div>
      {selectedMatch && (
        <div class="notice small" role="status">
          <b>{mannerLabels[selectedMatch.manner]}{selectedMatch.via && `: ${selectedMatch.via}`}.</b> Weight {selectedMatch.weight} × credit {selectedMatch.credit}, of a raw score of {Math.round(part.raw)}.
          <q>{selectedMatch.evidence}</q>
        </div>
      )}
      <h3>Missing: {part.missing.length} <span class="muted small">Heaviest first. Add only what you have done.</span></h3>
      <ul class="plain row">
        {part.missing.slice(0, limit).map(({ keyword }): JSX.Element => <li key={keyword} class="chip missing">{keyword}</li>)}
      </ul>
      {Math.max(part.found.length, part.missing.length) > collapsedCount && (
        <p><button type="button" class="button small" onClick={(): void => setAll(!all)}>{all ? "Show fewer" : "Show every keyword"}</button></p>
      )}
    </section>
  );
}
