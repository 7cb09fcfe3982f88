import type { JSX } from "preact";
import type { Assessment, Status } from "../generated/score";
import type { Entry } from "../generated/shortlist";
import { statusLabels } from "../requirements/Requirements";
import { CompareCheckbox, type Comparison, WarningChips } from "./Candidate";
import { getDisplayName, StageSelect } from "./Decision";
import type { PanelProps } from "./panel";

const statusSymbols: Record<Status, string> = { met: "✓", similar: "≈", missing: "✕" };

/** Returns the advert's requirements for entry: required, then preferred, then soft skills. */
export function listAssessments(entry: Entry | undefined): Assessment[] {
  const getGroup = ({ level, soft }: Assessment): number => (soft ? 2 : Number(level === "preferred"));
  const all = entry?.parts.flatMap(({ requirements = [] }): Assessment[] => requirements) ?? [];
  return all.sort((a, b): number => getGroup(a) - getGroup(b));
}

export function describeLevel({ level, soft }: Assessment): string {
  return soft ? "soft skill" : level;
}

export function StatusChip({ status }: { status: Status }): JSX.Element {
  return <span class={`chip ${status}`}><span aria-hidden="true">{statusSymbols[status]}</span>{statusLabels[status]}</span>;
}

/** A table of candidates by the advert's requirements. */
export function Grid({ controller, job, entries, comparison }: PanelProps & { entries: Entry[]; comparison: Comparison }): JSX.Element {
  const columns = listAssessments(entries[0]);
  if (columns.length === 0) return <p class="empty">Paste an advert under “The job”, and each requirement gets a column here.</p>;
  return (
    <div class="scroller" role="region" aria-label="Requirements grid" tabIndex={0}>
      <table class="grid small">
        <thead>
          <tr>
            <th scope="col">Candidate</th>
            {columns.map((column, i): JSX.Element => (
              <th key={i} scope="col" title={column.source}>{column.name} <span class="muted">{describeLevel(column)}</span></th>
            ))}
            <th scope="col">Stage</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry): JSX.Element => (
            <tr key={entry.number}>
              <th scope="row">
                {getDisplayName(entry)} <span class="muted">{entry.composite.toFixed(1)}</span><WarningChips entry={entry} />
              </th>
              {listAssessments(entry).map(({ status, held, evidence }, i): JSX.Element => (
                <td key={i} title={evidence}><StatusChip status={status} />{held && <span class="muted">{held}</span>}</td>
              ))}
              <td>
                <StageSelect controller={controller} entry={entry} decision={job.decisions[entry.number]} />
                <CompareCheckbox entry={entry} comparison={comparison} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
