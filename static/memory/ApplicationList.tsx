import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteApplication, getApplicationTitle, restoreApplication, setApplicationStatus } from "./applications";
import type { Application, ApplicationStatus } from "./storage";
import { statuses, useStoredState } from "./storage";

const statusLabels: Record<ApplicationStatus, string> = {
  saved: "Saved", applied: "Applied", interview: "Interview", offer: "Offer", closed: "Closed",
};

interface Props {
  openId?: string;
  onOpen: (application: Application) => void;
}

/** Lists the stored version of the resume for each advert, with its status. */
export function ApplicationList({ openId, onOpen }: Props): JSX.Element | null {
  const { stored } = useStoredState();
  const [deleted, setDeleted] = useState<Application>();
  const applications = stored?.applications ?? [];
  if (!stored || (applications.length === 0 && !deleted)) return null;

  const renderRow = (application: Application): JSX.Element => {
    const { id, status, updated } = application;
    const title = getApplicationTitle(application);
    const remove = (): void => {
      setDeleted(application);
      deleteApplication(id);
    };
    return (
      <li key={id} class="row">
        <p>
          <b>{title}</b>
          <span class="muted small">
            {id === openId ? "Open now" : `Edited ${new Date(updated).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`}
          </span>
        </p>
        <select
          class="field" aria-label={`Status of ${title}`} value={status}
          onChange={({ currentTarget }): void => setApplicationStatus(id, currentTarget.value as ApplicationStatus)}
        >
          {statuses.map((value): JSX.Element => <option key={value} value={value}>{statusLabels[value]}</option>)}
        </select>
        <button type="button" class="button small" disabled={id === openId} onClick={(): void => onOpen(application)}>Open</button>
        <button type="button" class="button small quiet" disabled={id === openId} onClick={remove}>Delete</button>
      </li>
    );
  };
  const undoDeletion = (application: Application): void => {
    restoreApplication(application);
    setDeleted(undefined);
  };

  return (
    <section class="card stack applications" aria-labelledby="applications">
      <div>
        <h2 id="applications">Your applications</h2>
        <p class="muted small">Each advert keeps its own version of your resume.</p>
      </div>
      {deleted && (
        <p class="notice row" role="status">
          Deleted “{getApplicationTitle(deleted)}”.
          <button type="button" class="button small" onClick={(): void => undoDeletion(deleted)}>Restore</button>
        </p>
      )}
      <ul class="plain">{applications.map(renderRow)}</ul>
    </section>
  );
}
