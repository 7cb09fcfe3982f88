import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchFaces } from "../leaderboard/api";
import type { Choice } from "../generated/pick";
import { getErrorMessage } from "../lib/errors";
import { Dialog } from "./Dialog";
import type { GameController } from "./controller";

const faceCount = 6;
const kinds = [["function", "Jobs"], ["skill", "IT skills"]];

export function FacePicker({ controller, picked, onClose }: { controller: GameController; picked: string[]; onClose: () => void }): JSX.Element {
  const [allChoices, setAllChoices] = useState<Choice[]>();
  const [matches, setMatches] = useState<Choice[]>();
  const [ids, setIds] = useState(picked);
  const [search, setSearch] = useState("");
  const [errorMessage, setErrorMessage] = useState("");
  const showError = (error: unknown): void => setErrorMessage(getErrorMessage(error));
  useEffect((): void => void fetchFaces().then(setAllChoices, showError), []);
  useEffect((): (() => void) => {
    let isCurrent = true;
    if (search.trim()) fetchFaces(search).then((found): unknown => isCurrent && setMatches(found), showError);
    else setMatches(undefined);
    return (): void => void (isCurrent = false);
  }, [search]);

  // A stored ID that the index no longer has is dropped.
  const picks = ids.flatMap((id): Choice[] => allChoices?.filter((choice): boolean => choice.id === id) ?? []);
  const pickedIds = picks.map(({ id }): string => id);
  function setPicks(newIds: string[]): void {
    setIds(newIds);
    setErrorMessage("");
  }
  const toggleFace = (id: string): void => setPicks(pickedIds.includes(id) ? pickedIds.filter((other): boolean => other !== id) : [...pickedIds, id]);
  const isFull = picks.length === faceCount;
  const choices = matches ?? allChoices;
  return (
    <Dialog title="Pick six faces" onClose={onClose}>
      <input class="field" type="search" maxLength={60} aria-label="Search" placeholder="Nurse, chef, Java…" value={search} onInput={(event): void => setSearch(event.currentTarget.value)} />
      <div class="choices stack">
        {!choices && !errorMessage && <p class="empty">Loading…</p>}
        {choices?.length === 0 && <p class="empty">No job or skill matches that. Try another word for it.</p>}
        {kinds.map(([kind, heading]): JSX.Element | undefined => {
          const ofKind = choices?.filter((choice): boolean => choice.kind === kind);
          return ofKind?.length ? (
            <div key={kind} class="row" role="group" aria-label={heading}>
              <h3>{heading}</h3>
              {ofKind.map(({ id, name }): JSX.Element => (
                <button key={id} class="button small" aria-pressed={pickedIds.includes(id)} disabled={isFull && !pickedIds.includes(id)} onClick={(): void => toggleFace(id)}>{name}</button>
              ))}
            </div>
          ) : undefined;
        })}
      </div>
      {picks.length > 0 && (
        <div class="row picks" role="group" aria-label="Your picks">
          {picks.map(({ id, name }): JSX.Element => (
            <button key={id} class="chip" aria-label={`Remove ${name}`} onClick={(): void => toggleFace(id)}>{name} ✕</button>
          ))}
          <button class="button quiet small" onClick={(): void => setPicks([])}>Clear</button>
        </div>
      )}
      {errorMessage && <p class="notice error" role="alert">{errorMessage}</p>}
      <button class="button primary" disabled={!isFull} onClick={(): unknown => controller.selectFaces(pickedIds).then(onClose, showError)}>
        {isFull ? "Put them on the cube" : `Pick ${faceCount - picks.length} more`}
      </button>
    </Dialog>
  );
}
