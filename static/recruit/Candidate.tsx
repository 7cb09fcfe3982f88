import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RequirementResult } from "../generated/lint";
import type { Entry } from "../generated/shortlist";
import { CandidateEvidence } from "./CandidateEvidence";
import { getDisplayName, recordDecision, StageSelect } from "./Decision";
import { stages } from "./jobs";
import { formatCount, type PanelProps } from "./panel";
import { Highlighted } from "./ResumeText";

export interface Comparison {
  numbers: number[];
  isFull: boolean;
  toggle: (number: number) => void;
}

type Props = PanelProps & { entry: Entry; comparison: Comparison };

const verdictSymbols: Record<RequirementResult["verdict"], string> = { met: "✓", "not met": "✕", "not stated": "?" };
const warningLabels: Record<string, string> = { "hidden-text": "Hidden text", "keyword-stuffing": "Keyword stuffing" };

export function describeCandidate({ title, experienceMonths, place }: Entry): string {
  const years = Math.floor(experienceMonths / 12);
  return [title, years > 0 && `${formatCount(years, "year")} of work`, place].filter(Boolean).join(" · ");
}

export function WarningChips({ entry }: { entry: Entry }): JSX.Element {
  return (
    <>
      {entry.warnings?.map(({ rule }): JSX.Element => (
        <span key={rule} class="chip not-met" title={rule}><span aria-hidden="true">⚠</span>{warningLabels[rule]}</span>
      ))}
    </>
  );
}

export function CompareCheckbox({ entry, comparison }: Pick<Props, "entry" | "comparison">): JSX.Element {
  const checked = comparison.numbers.includes(entry.number);
  return (
    <label class="check small">
      <input
        type="checkbox" aria-label={`Compare ${getDisplayName(entry)}`} checked={checked} disabled={!checked && comparison.isFull}
        onChange={(): void => comparison.toggle(entry.number)}
      />
      Compare
    </label>
  );
}

/** One entry of the ranking, which expands to show its evidence. */
export function Candidate(props: Props): JSX.Element {
  const { controller, job, entry, comparison, hideNames } = props;
  const [isOpen, setOpen] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const decision = job.decisions[entry.number];

  const focusNotes = (): void => {
    setOpen(true);
    setTimeout((): void => row.current?.querySelector("textarea")?.focus());
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    const focusRow = (target?: Element | null): void => target?.querySelector("summary")?.focus();
    const stage = stages[Number(event.key) - 1];
    const actions: Record<string, () => void> = {
      j: (): void => focusRow(row.current?.nextElementSibling),
      k: (): void => focusRow(row.current?.previousElementSibling),
      c: (): void => comparison.toggle(entry.number),
      n: focusNotes,
      ...(stage && { [event.key]: (): void => recordDecision(controller, entry.number, { stage }) }),
    };
    const isTyping = (event.target as Element).matches("textarea, select, input:not([type=checkbox])");
    const action = event.key === "Escape" ? (): void => focusRow(row.current) : !isTyping && actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };

  return (
    <li ref={row} class={`candidate ${decision?.stage ?? "new"}`} onKeyDown={handleKeyDown}>
      <details open={isOpen} onToggle={({ currentTarget }): void => setOpen(currentTarget.open)}>
        <CandidateSummary entry={entry} />
        {isOpen && <CandidateEvidence {...props} />}
      </details>
      <div class="row actions">
        <StageSelect controller={controller} entry={entry} decision={decision} />
        <CompareCheckbox entry={entry} comparison={comparison} />
        {!isOpen && (
          <button type="button" class="button small quiet note-preview" onClick={focusNotes}>
            <span>{decision?.note ? (hideNames ? "Has a note" : decision.note) : "Add a note"}</span>
          </button>
        )}
      </div>
    </li>
  );
}

function CandidateSummary({ entry }: { entry: Entry }): JSX.Element {
  const keywords =
    new Set(entry.parts.flatMap(({ found }): string[] => found.flatMap(({ keyword, via }): string[] => (via ? [] : [keyword]))));
  const fit = entry.parts.find(({ summary }): boolean => !!summary);
  return (
    <summary>
      <span class="rank">{entry.rank}</span>
      <span class="who">
        <b>{getDisplayName(entry)}</b>
        <span class="muted small">{describeCandidate(entry)}</span>
      </span>
      <span class="composite">
        <b>{entry.composite.toFixed(1)}</b>
        <span class="muted small">above {entry.percentile}%<span class="roomy"> of the pile</span></span>
      </span>
      <span class="bars small">
        {entry.parts.map(({ name, index }, i): JSX.Element => (
          <span key={i}><span>{name}</span><i><i style={{ width: `${index}%` }} /></i><b>{index.toFixed(1)}</b></span>
        ))}
      </span>
      {fit && <span class={`reasons small verdict ${fit.verdict}`}>{fit.summary}</span>}
      <span class="row reasons">
        <WarningChips entry={entry} />
        {entry.requirements.map(({ requirement, verdict }): JSX.Element => (
          <span key={requirement} class={`chip ${verdict.replace(" ", "-")}`}>
            <span aria-hidden="true">{verdictSymbols[verdict]}</span>{requirement}: {verdict}
          </span>
        ))}
        <span class="muted small">{[...keywords].slice(0, 8).join(", ")}</span>
      </span>
      {entry.matches?.map((segments, i): JSX.Element => (
        <span key={i} class="reasons small match"><Highlighted segments={segments} /></span>
      ))}
    </summary>
  );
}
