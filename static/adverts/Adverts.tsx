import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Advert } from "../generated/advert";
import type { Collection, Request } from "../generated/rank";
import { useCall } from "../lib/call";
import { loadStoredState, watchStoredState } from "../memory/storage";
import type { PanelProps } from "../resume/panel";
import "./adverts.css";
import { AdvertImporter } from "./AdvertImporter";
import { featureWorker } from "../features/client";
import { syncAdverts } from "./sync";
import { AdvertRow } from "./AdvertRow";
import { fetchAdvert, usePool } from "./pool";

const pageSize = 10;

export default function Adverts({ source, onQuery }: PanelProps): JSX.Element {
  const [options, setOptions] = useState<Omit<Request, "source" | "seen">>({ pile: loadStoredState()?.adverts?.length ? "own" : "shared", search: "", onlyNew: false, top: pageSize });
  const [revision, setRevision] = useState(0);
  const { poolState, seen = 0, error: poolError } = usePool();
  const { value: list, error } = useCall(featureWorker, "rankAdverts", { ...options, source, seen }, [options, source, poolState, revision]);

  const updateOptions = (change: Partial<Request>): void => setOptions((old): typeof old => ({ ...old, top: pageSize, ...change }));
  const incrementRevision = (): void => setRevision((n): number => n + 1);
  const synchronize = (): void => void syncAdverts().then((hasChanged): unknown => hasChanged && incrementRevision());
  useEffect(synchronize, [revision]);
  useEffect((): (() => void) => watchStoredState(synchronize), []);
  const removeAdvert = (number: number): void => void featureWorker.call("removeAdvert", number).then(incrementRevision);
  const scoreAdvert = async (advert: Advert): Promise<void> => {
    onQuery({ advert: await featureWorker.call("formatAdvert", advert) });
    document.getElementById("match")?.scrollIntoView({ behavior: "smooth" });
  };
  const renderCollectionButton = (collection: Collection, label: string, count = 0): JSX.Element => (
    <button type="button" aria-pressed={options.pile === collection} onClick={(): void => updateOptions({ pile: collection })}>{label} ({count.toLocaleString()})</button>
  );
  const errorMessage = error ?? (options.pile === "shared" ? poolError : undefined);
  // Hide the sample adverts until the pool has loaded and is known to be empty.
  const visibleList = list?.pile === "samples" && !poolState ? undefined : list;

  return (
    <div class="stack adverts">
      <AdvertImporter
        onAdded={(): void => {
          updateOptions({ pile: "own", search: "" });
          incrementRevision();
        }}
      />
      <section class="card stack" aria-labelledby="matches">
        <div class="row spread">
          <h2 id="matches">Best matches</h2>
          <div class="segments" role="group" aria-label="Which adverts">
            {renderCollectionButton("own", "Yours", list?.own)}
            {renderCollectionButton("shared", "Shared pool", list?.shared)}
          </div>
        </div>
        <div class="row filters">
          <input
            class="field" type="search" aria-label="Filter adverts" placeholder="Filter by title, employer or place"
            value={options.search} onInput={({ currentTarget }): void => updateOptions({ search: currentTarget.value })}
          />
          {list?.pile === "shared" && list.new > 0 && (
            <label class="row small">
              <input type="checkbox" checked={options.onlyNew} onChange={({ currentTarget }): void => updateOptions({ onlyNew: currentTarget.checked })} />
              Only the {list.new.toLocaleString()} new
            </label>
          )}
          {list?.pile === "own" && list.own > 1 && <button type="button" class="button small quiet" onClick={(): void => removeAdvert(0)}>Remove all</button>}
        </div>
        {errorMessage && <p class="notice error" role="alert">{errorMessage}</p>}
        {!visibleList && !errorMessage && <progress aria-label="Loading the adverts" />}
        {visibleList?.pile === "samples" && <p class="notice small">The shared pool is empty, so these adverts are invented. Share a real one, and whoever comes next will see it.</p>}
        {visibleList?.found === 0 && <p class="empty">{options.search.trim() ? "No advert has those words in its title, employer or place." : "You have brought no adverts yet. Paste one above."}</p>}
        <ol class="plain" aria-label="Adverts, best first">
          {visibleList?.rows.map((row): JSX.Element => (
            <AdvertRow
              key={`${visibleList.pile} ${row.number}`} row={row} collection={visibleList.pile} onScore={scoreAdvert} onRemove={(): void => removeAdvert(row.number)}
              loadAdvert={(): Promise<Advert> => (visibleList.pile === "shared" && poolState ? fetchAdvert(row.number, poolState) : featureWorker.call("getAdvert", row.number))}
            />
          ))}
        </ol>
        {visibleList && visibleList.found > visibleList.rows.length && (
          <button type="button" class="button" onClick={(): void => updateOptions({ top: options.top + 2 * pageSize })}>Show more of the {visibleList.found.toLocaleString()}</button>
        )}
        {visibleList?.pile === "shared" && <p class="muted small">The whole pool is downloaded and ranked here, so the server learns nothing of your resume. <a href="/about#adverts" target="_blank">How that works</a></p>}
      </section>
    </div>
  );
}
