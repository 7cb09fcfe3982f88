import type { JSX } from "preact";
import { ScamWarning } from "../adverts/ScamWarning";
import { useState } from "preact/hooks";
import type { Advert } from "../generated/advert";
import type { AdvertResult, Options } from "../generated/jobfair";
import { useCall } from "../lib/call";
import { NumberField, StylePicker } from "../negotiation/controls";
import { downloadCsv } from "../recruit/csv";
import { formatCount, type PanelProps } from "../recruit/panel";
import { AdvertsInput } from "./AdvertsInput";
import "./fair.css";
import samples from "./samples.txt";

const defaults = { openings: 1, cut: 30, remote: 3, start: 13 };
const fields: [keyof typeof defaults, string][] = [
  ["openings", "Openings an advert"], ["cut", "Least Match Index"], ["remote", "Most remote days"], ["start", "Latest start, in weeks"],
];

/** Matches the resume set against several adverts at once. */
export default function JobFair({ engine, resumeSet, hideNames }: PanelProps): JSX.Element {
  const [adverts, setAdverts] = useState<Advert[]>([]);
  const [overrides, setOverrides] = useState<Partial<typeof defaults>>(defaults);
  const [style, setStyle] = useState<Options["style"]>("fair");
  const numbers = Object.fromEntries(fields.map(([key]): [string, number] => [key, overrides[key] ?? defaults[key]])) as typeof defaults;
  const request = { adverts, rules: { ...numbers, style, hideNames } satisfies Options };
  const { value: results, error } = useCall(engine, "runJobFair", request, [adverts, overrides, style, hideNames, resumeSet]);

  return (
    <div class="stack fair">
      <section class="card stack">
        <div>
          <h2>Job fair <span class="chip simulated">Simulation</span></h2>
          <p class="muted small">
            Resumes are paired with adverts so that no two would both rather have each other. Two agents then settle each pair's terms. Nothing here is a real offer.
          </p>
        </div>
        <AdvertsInput engine={engine} adverts={adverts} samples={samples} onChange={setAdverts} />
        <div class="numbers">
          {fields.map(([key, label]): JSX.Element => (
            <NumberField key={key} label={label} value={overrides[key]} placeholder={defaults[key]} onChange={(value): void => setOverrides({ ...overrides, [key]: value })} />
          ))}
        </div>
        <StylePicker style={style} onChange={setStyle} />
        {error && <p class="notice error" role="alert">{error}</p>}
      </section>
      {!error && results && results.length > 0 && (
        <section class="card stack">
          <div class="row spread">
            <h2>{formatCount(results.flatMap(({ meetings }): unknown[] => meetings).length, "pair")} for {formatCount(results.length, "advert")}</h2>
            <button type="button" class="button small" onClick={(): void => void downloadCsv(engine, "job-fair", "exportJobFair", request)}>Download CSV</button>
          </div>
          {results.map((result, i): JSX.Element => <AdvertMatches key={i} result={result} />)}
        </section>
      )}
    </div>
  );
}

function AdvertMatches({ result }: { result: AdvertResult }): JSX.Element {
  return (
    <article class="booth">
      <h3>{result.title}</h3>
      <ScamWarning warning={result} />
      {result.assumed && <p class="muted small">Assumed: {result.assumed}</p>}
      {result.meetings.map(({ id, name, composite, deal, outcome, assumed }, i): JSX.Element => (
        <div key={i} class="meeting">
          <b class="index"><span class="visually-hidden">Match Index </span>{Math.floor(composite)}</b>
          <div>
            <p><b>{name || id}</b> {name && <span class="muted small">{id}</span>}</p>
            <p class={deal ? "agreed" : "failed"}>{outcome}</p>
            {assumed && <p class="muted small">Assumed: {assumed}</p>}
          </div>
        </div>
      ))}
      {result.note && <p class="notice small">{result.note}</p>}
    </article>
  );
}
