import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Saved } from "../generated/shortlist";
import { useCall } from "../lib/call";
import { formatError } from "../lib/errors";
import { downloadCsv } from "./csv";
import { formatCount, type PanelProps } from "./panel";

export default function SavedLists(props: PanelProps): JSX.Element {
  const { saved } = props.shortlistStore;
  return (
    <section class="card stack saved">
      <h2>Saved shortlists</h2>
      {saved.length === 0
        ? <p class="empty">None yet. Name a shortlist at the foot of the ranking, and this browser keeps it.</p>
        : saved.map((list): JSX.Element => <SavedList key={list.name} {...props} list={list} />)}
    </section>
  );
}

function SavedList(props: PanelProps & { list: Saved }): JSX.Element {
  const { engine, resumeSet, list, criteria, hideNames, shortlistStore, onCriteriaChange } = props;
  const [error, setError] = useState<string>();
  const { designation, function: functionId, skills = [], advert } = list.brief.query;
  const job = [designation, functionId, ...skills, advert && "an advert"].filter(Boolean).join(", ") || "the best fit";
  const { value: anonymous } = useCall(engine, "anonymizeShortlist", list, [list, resumeSet]);
  const members = hideNames ? anonymous?.members ?? [] : list.members;
  const date = new Date(list.date).toLocaleDateString(undefined, { dateStyle: "medium" });
  const exportList = (): void =>
    void downloadCsv(engine, list.name, "exportSavedShortlist", { ...list, members }).catch((cause): void => setError(formatError(cause)));
  const inUse = criteria.query === list.brief.query;
  return (
    <details>
      <summary>
        {list.name} <span class="muted small">{formatCount(list.members.length, "resume")} for {job}, {date}</span>
      </summary>
      <ol class="small">
        {members.map(({ fingerprint, id, name, composite }): JSX.Element => (
          <li key={fingerprint}><b>{composite.toFixed(1)}</b> {name} <span class="muted">{id}</span></li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button" class="button small" disabled={inUse} onClick={(): void => onCriteriaChange({ filter: undefined, ...list.brief })}
        >
          {inUse ? "This job is picked" : "Pick this job again"}
        </button>
        <button type="button" class="button small" onClick={exportList}>Export CSV</button>
        <button
          type="button" class="button small quiet"
          onClick={(): unknown => confirm(`Delete the shortlist “${list.name}”?`) && shortlistStore.deleteShortlist(list)}
        >
          Delete
        </button>
      </div>
      {error && <p class="notice error small" role="alert">{error}</p>}
    </details>
  );
}
