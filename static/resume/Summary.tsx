import type { JSX } from "preact";
import type { Part, Scorecard } from "../generated/score";
import { kindNames } from "../targets/TargetPicker";

export function Summary({ scorecard, suggested }: { scorecard: Scorecard; suggested: boolean }): JSX.Element {
  return (
    <div class="overview">
      <div class="dial" role="status">
        <svg viewBox="0 0 36 36" aria-hidden="true">
          <circle cx="18" cy="18" r="16" />
          <circle cx="18" cy="18" r="16" pathLength={100} stroke-dasharray={`${scorecard.composite} 100`} />
        </svg>
        <span class="figure" data-testid="composite">{Math.round(scorecard.composite)}</span>
        <span class="muted small">Match Index</span>
      </div>
      <ul class="plain parts">
        {scorecard.parts.map((part): JSX.Element => <PartLine key={part.kind + part.id} part={part} suggested={suggested} />)}
      </ul>
    </div>
  );
}

function PartLine({ part, suggested }: { part: Part; suggested: boolean }): JSX.Element {
  return (
    <li>
      <span class="muted small">
        {suggested ? `Best-fitting ${kindNames[part.kind].toLowerCase()}` : kindNames[part.kind]}
        {part.weight < 100 && ` · weight ${Math.round(part.weight)}`}
      </span>
      <h2>{part.name}</h2>
      <b>{Math.round(part.index)}</b>
      {part.percentile !== null && <span class="small">Above {part.percentile}% of {part.peers} real resumes in this line of work</span>}
    </li>
  );
}
