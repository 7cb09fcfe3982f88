import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Hiring } from "../generated/adverts";
import type { Facets, Query } from "../generated/forecast";
import { useCall } from "../lib/call";
import { formatError } from "../lib/errors";
import { sendRequest } from "../lib/http";
import { Card } from "./Card";
import { Chart, formatCount, Plot } from "./Chart";
import { featureWorker } from "../features/client";

interface Source extends Facets {
  name: string;
}

/** Fetches the counts of the whole pool in one request, which is identical for every user. */
async function fetchCounts(): Promise<Hiring[]> {
  const response = await sendRequest("hiring", { timeoutMs: 30_000 }).catch((cause: unknown): never => {
    throw new Error("the shared pool's counts did not load: check your connection, or open a file", { cause });
  });
  return (await response.json()) as Hiring[];
}

export function Trends(): JSX.Element {
  const [source, setSource] = useState<Source>();
  const [error, setError] = useState<string>();
  const openCount = useRef(0);
  const showError = (cause: unknown): void => setError(formatError(cause));
  const setLoadedSource = (name: string, contents: Facets): void => {
    setError(undefined);
    setSource({ ...contents, name });
  };
  const loadPoolCounts = async (): Promise<void> => {
    const counts = await fetchCounts();
    if (openCount.current === 0) setLoadedSource("the shared pool", await featureWorker.call("loadCounts", counts));
  };
  const loadFile = async (file: File): Promise<void> => {
    openCount.current++;
    await featureWorker.call("checkCsvSize", file.size);
    setLoadedSource(file.name, await featureWorker.call("loadCsv", null, new Uint8Array(await file.arrayBuffer())));
  };
  useEffect((): void => void loadPoolCounts().catch(showError), []);

  return (
    <Card title="Hiring trends" description={`Adverts each month${source ? ` in ${source.name}` : ""}, and a forecast where there is a year of history.`}>
      {error && <p class="notice error" role="alert">{error}</p>}
      {!source && !error && <progress aria-label="Loading the counts" />}
      {source && <TrendExplorer key={openCount.current} source={source} />}
      <div class="row">
        <label class="button small">
          Open a CSV of counts
          <input
            class="visually-hidden" type="file" accept=".csv,.tsv,.txt"
            onChange={({ currentTarget }): void => {
              const file = currentTarget.files?.[0];
              if (file) loadFile(file).catch(showError);
              currentTarget.value = "";
            }}
          />
        </label>
        <span class="muted small">Columns: month, company, function, count. It stays on this device.</span>
      </div>
    </Card>
  );
}

function TrendExplorer({ source }: { source: Source }): JSX.Element {
  const [{ company, function: field, archive }, setFilters] = useState({ company: "", function: "", archive: false });
  const updateFilters = (change: object): void => setFilters((filters): typeof filters => ({ ...filters, ...change }));
  const byCompany = field !== "" || source.functions.length < 2;
  const forecastQuery: Query = { company, function: field, byCompany, ahead: 3 };
  const { value, error } = useCall(featureWorker, "forecastHiring", { query: forecastQuery, archive }, [source, company, field, archive]);
  const outlook = error ? undefined : value;
  return (
    <>
      {(source.companies.length > 1 || source.functions.length > 1) && (
        <div class="pair">
          <Filter label="Company" names={source.companies} value={company} onPick={(name): void => updateFilters({ company: name })} />
          <Filter label="Function" names={source.functions} value={field} onPick={(name): void => updateFilters({ function: name })} />
        </div>
      )}
      {error && <p class="empty" role="status">{error}.</p>}
      {outlook && <Chart series={outlook.total} unit={source.index ? "Index" : "Adverts"} />}
      {source.snapshot && (
        <label class="row small">
          <input type="checkbox" checked={archive} onChange={(): void => updateFilters({ archive: !archive })} /> This file also holds the adverts that have closed
        </label>
      )}
      {outlook && outlook.parts.length > 1 && (
        <>
          <h3>The largest {byCompany ? "companies" : "functions"}</h3>
          <div class="multiples">
            {outlook.parts.map((part): JSX.Element => (
              <button key={part.id} type="button" onClick={(): void => updateFilters(byCompany ? { company: part.id } : { function: part.id })}>
                <strong>{part.id}</strong>
                <Plot series={part} />
                <span class="muted">{[part.history.at(-1), part.forecast.at(-1)].flatMap((point): string[] => (point ? [formatCount(point.count)] : [])).join(" → ")}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}

function Filter({ label, names, value, onPick }: { label: string; names: string[]; value: string; onPick: (name: string) => void }): JSX.Element | null {
  return names.length < 2 ? null : (
    <label class="labelled">
      {label}
      <select class="field" value={value} onChange={({ currentTarget }): void => onPick(currentTarget.value)}>
        <option value="">All</option>
        {names.map((name): JSX.Element => <option key={name} value={name}>{name}</option>)}
      </select>
    </label>
  );
}
