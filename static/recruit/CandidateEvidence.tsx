import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Part } from "../generated/score";
import type { Entry } from "../generated/shortlist";
import { useCall } from "../lib/call";
import { Requirements } from "../requirements/Requirements";
import { getDisplayName, NoteInput } from "./Decision";
import { openOriginal } from "./original";
import { formatCount, type PanelProps } from "./panel";
import { ResumeText } from "./ResumeText";

/** The expanded part of a row: notes, the reasons for the rank, and the resume. */
export function CandidateEvidence(props: PanelProps & { entry: Entry }): JSX.Element {
  const { controller, engine, job, criteria, hideNames, onCriteriaChange, entry } = props;
  const { number } = entry;
  const { query } = criteria;
  const [error, setError] = useState<string>();
  const { value: explained } = useCall(engine, "explainResumes", { criteria, hideNames, top: 1, numbers: [number] }, [query, hideNames]);
  const fit = entry.parts.find(({ summary }): boolean => !!summary);

  const openFile = async (): Promise<void> => {
    const original = await controller.getOriginal(number);
    if (!original || !(await openOriginal(entry.id, original))) setError(`${entry.id} has been moved or changed since it was added.`);
  };
  const removeCandidate = (): unknown =>
    confirm(`Remove ${getDisplayName(entry)} from the pile, with their stages and notes?`) && controller.removeFiles([number]);
  return (
    <div class="stack evidence small">
      <NoteInput controller={controller} entry={entry} decision={job.decisions[number]} />
      {!hideNames && (
        <p>
          {[entry.id, entry.email, entry.phone, entry.degree].filter(Boolean).join(" · ")}
          {entry.duplicates.length > 0 && <span class="muted"> Also in {entry.duplicates.join(", ")}</span>}
        </p>
      )}
      {entry.warnings?.map(({ rule, reason, quote }): JSX.Element => (
        <p key={rule} class="notice error"><b>{rule}</b>: {reason} <q>{quote}</q></p>
      ))}
      {entry.requirements.length > 0 && (
        <ul class="plain">
          {entry.requirements.map(({ asked, verdict, evidence }): JSX.Element => (
            <li key={asked}>You asked for {asked}: <b>{verdict}</b>{evidence && ` (${evidence})`}.</li>
          ))}
        </ul>
      )}
      {fit && <Requirements fit={fit} edits={query.edits} onEdit={(edits): void => onCriteriaChange({ query: { ...query, edits } })} />}
      {explained?.[0]?.parts.map((part, i): JSX.Element => <PartEvidence key={i} part={part} />)}
      <details>
        <summary>Read the resume</summary>
        <ResumeText engine={engine} number={number} hideNames={hideNames} search={criteria.filter?.search} />
      </details>
      <div class="row">
        {!hideNames && <button type="button" class="button small" onClick={(): void => void openFile()}>Open the original file</button>}
        <button type="button" class="button small quiet" onClick={removeCandidate}>Remove from the pile</button>
      </div>
      {error && !hideNames && <p class="notice error" role="alert">{error}</p>}
    </div>
  );
}

const collapsedCount = 6;

function PartEvidence({ part }: { part: Part }): JSX.Element {
  const [all, setAll] = useState(false);
  const terms = [
    `${part.keywordPoints} points from ${formatCount(part.found.length, "keyword")}`,
    part.titleRoom > 0 && `${part.titlePoints} of ${part.titleRoom} from job titles`,
    part.yearsRoom > 0 && `${part.yearsPoints} of ${part.yearsRoom} from relevant years`,
    part.qualificationRoom > 0 && `${part.qualificationPoints} of ${part.qualificationRoom} from education`,
  ];
  return (
    <div class="part">
      <h3>{part.name}: {part.index.toFixed(1)}</h3>
      <p class="muted">Weight {Math.round(part.weight)}. {terms.filter(Boolean).join(", ")}. {part.background}</p>
      <dl>
        {part.found.slice(0, all ? undefined : collapsedCount).map(({ keyword, points, manner, via, evidence }): JSX.Element => (
          <div key={keyword}>
            <dt>{keyword} <span class="muted">+{points.toFixed(1)}{via ? `, by ${via}` : manner === "list" && ", only listed"}</span></dt>
            <dd><q>{evidence}</q></dd>
          </div>
        ))}
      </dl>
      {part.found.length > collapsedCount && (
        <button type="button" class="button small" onClick={(): void => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${part.found.length}`}
        </button>
      )}
      {part.missing.length > 0 && <p><b>Missing:</b> {part.missing.slice(0, 8).map(({ keyword }): string => keyword).join(", ")}</p>}
    </div>
  );
}
