import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edit } from "../generated/advert";
import type { Assessment, Part, Status } from "../generated/score";
import "./requirements.css";

type Fit = Pick<Part, "verdict" | "summary" | "requirements">;

interface Props {
  /** The advert's part of a report, or a row of ranked adverts. */
  fit: Fit;
  /** The user's changes so far, from `Query.edits`. Without `onEdit`, the list is read-only. */
  edits?: Edit[];
  onEdit?: (edits: Edit[]) => void;
}

export const statusLabels: Record<Status, string> = { met: "Met", similar: "Similar", missing: "Missing" };

/** The verdict in words, coloured by its level. */
export function VerdictLine({ fit }: { fit: Fit }): JSX.Element {
  return <p class={`verdict ${fit.verdict}`} data-testid="verdict">{fit.summary}</p>;
}

/** The verdict and each requirement, with the advert's sentence and the resume's. */
export function Requirements({ fit, edits = [], onEdit }: Props): JSX.Element {
  const all = fit.requirements ?? [];
  const addEdit = onEdit && ((edit: Edit): void => onEdit([...edits, edit]));
  const groups: [string, Assessment[]][] = [
    ["Required", all.filter(({ level, soft }): boolean => level === "required" && !soft)],
    ["Preferred", all.filter(({ level, soft }): boolean => level === "preferred" && !soft)],
    ["Soft skills, which weigh little", all.filter(({ soft }): boolean => soft === true)],
  ];
  return (
    <div class="stack requirements">
      <div role="status"><VerdictLine fit={fit} /></div>
      {groups.map(([heading, items]): JSX.Element | false => items.length > 0 && (
        <section key={heading} aria-label={heading}>
          <h3>{heading}</h3>
          <ul class="plain">
            {items.map((item): JSX.Element => <RequirementRow key={item.kind + item.name} item={item} onEdit={addEdit} />)}
          </ul>
        </section>
      ))}
      {addEdit && <AddForm onAdd={addEdit} onReset={edits.length > 0 ? (): void => onEdit([]) : undefined} />}
    </div>
  );
}

function RequirementRow({ item, onEdit }: { item: Assessment; onEdit?: (edit: Edit) => void }): JSX.Element {
  const { name, level, status, held, source, evidence } = item;
  const action = level === "required" ? "demote" : "promote";
  return (
    <li class={`requirement ${status}`}>
      <details>
        <summary>
          <span class="status">{statusLabels[status]}</span>
          <span><b>{name}</b>{held && <span class="muted"> · has {held}</span>}</span>
        </summary>
        <dl class="small">
          {source && <><dt>Advert</dt><dd><q>{source}</q></dd></>}
          <dt>Resume</dt>
          <dd>{evidence ? <q>{evidence}</q> : "Nothing shows it."}</dd>
        </dl>
        {onEdit && (
          <div class="row">
            <button type="button" class="button small" onClick={(): void => onEdit({ action, name })}>
              Make {level === "required" ? "preferred" : "required"}
            </button>
            <button type="button" class="button small quiet" onClick={(): void => onEdit({ action: "delete", name })}>Delete</button>
          </div>
        )}
      </details>
    </li>
  );
}

function AddForm({ onAdd, onReset }: { onAdd: (edit: Edit) => void; onReset?: () => void }): JSX.Element {
  const [name, setName] = useState("");
  const handleSubmit = (event: Event): void => {
    event.preventDefault();
    if (name.trim()) onAdd({ action: "add", name });
    setName("");
  };
  return (
    <form class="row" onSubmit={handleSubmit}>
      <input
        class="field" aria-label="Add a requirement" placeholder="Add a requirement" maxLength={100} value={name}
        onInput={(event): void => setName(event.currentTarget.value)}
      />
      <button class="button small">Add</button>
      {onReset && <button type="button" class="button small quiet" onClick={onReset}>Undo my changes</button>}
    </form>
  );
}
