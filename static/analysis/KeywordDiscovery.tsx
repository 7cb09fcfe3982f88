import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createFeatureWorker } from "../features/client";
import { AdvertsInput } from "../jobfair/AdvertsInput";
import type { Advert } from "../generated/advert";
import type { Discovery, Result } from "../generated/discover";
import { CallStatus } from "../improve/CallStatus";
import type { CallState } from "../lib/call";
import { formatError } from "../lib/errors";
import { Card } from "../market/Card";
import { downloadCsv } from "../recruit/csv";
import type { PanelProps } from "../recruit/panel";
import { sendRecords } from "../recruit/pile";
import samples from "./adverts.txt";
import { Collapsible, PagedList } from "./components";

export default function KeywordDiscovery(props: PanelProps): JSX.Element {
  const [adverts, setAdverts] = useState<Advert[]>([]);
  const [selected, setSelected] = useState<string[]>([]);
  return (
    <Card title="Keywords that nobody listed" description="Phrases that recur here but are not in the match index, likeliest first. Not all are skills: tick those that are.">
      <Collapsible summary="Search adverts too">
        <AdvertsInput engine={props.engine} adverts={adverts} samples={samples} onChange={setAdverts} />
      </Collapsible>
      <PhraseSearch {...props} adverts={adverts} selected={selected} onSelectionChange={setSelected} />
    </Card>
  );
}

interface SearchProps extends PanelProps {
  adverts: Advert[];
  selected: string[];
  onSelectionChange: (phrases: string[]) => void;
}

/** A search takes seconds, so it has a worker of its own, with a copy of the pile's records. */
const worker = createFeatureWorker();
let workerQueue = Promise.resolve();

function useDiscovery({ controller, resumeSet, hideNames, adverts }: SearchProps): CallState<Result> {
  const [state, setState] = useState<CallState<Result>>({});
  useEffect((): (() => void) => {
    let isActive = true;
    const discoverKeywords = async (): Promise<void> => {
      const files = Array.from(controller.pile.files.values());
      await sendRecords(worker, files);
      try {
        const value = await worker.call("discoverKeywords", { adverts, hideNames });
        if (isActive) setState({ value });
      } finally {
        await worker.call("removeResumes", files.map(({ number }): number => number));
      }
    };
    setState({});
    workerQueue = workerQueue
      .then((): Promise<void> | undefined => (isActive ? discoverKeywords() : undefined))
      .catch((cause: unknown): void => setState({ error: formatError(cause) }));
    return (): void => void (isActive = false);
  }, [resumeSet, adverts, hideNames]);
  return state;
}

function PhraseSearch(props: SearchProps): JSX.Element {
  const { engine, selected, onSelectionChange } = props;
  const [error, setError] = useState<string>();
  const callState = useDiscovery(props);
  const { summary, phrases = [] } = callState.value ?? {};
  const accepted = phrases.filter(({ phrase }): boolean => selected.includes(phrase));

  const togglePhrase = (phrase: string, on: boolean): void => onSelectionChange(on ? [...selected, phrase] : selected.filter((other): boolean => other !== phrase));
  const exportAccepted = (): void => void downloadCsv(engine, "accepted", "exportKeywords", accepted).catch((cause): void => setError(formatError(cause)));
  return (
    <>
      <CallStatus callState={callState} />
      {summary && <p class={phrases.length === 0 ? "empty" : undefined} role="status">{summary}</p>}
      <PagedList items={phrases} noun="phrases" renderRow={(discovery): JSX.Element => <Row key={discovery.phrase} discovery={discovery} selected={selected.includes(discovery.phrase)} onToggle={togglePhrase} />} />
      {phrases.length > 0 && (
        <div class="row">
          <button type="button" class="button primary" disabled={accepted.length === 0} onClick={exportAccepted}>Export {accepted.length} accepted</button>
          <span class="muted small">Then: <code>skillcube index build --accept accepted.csv --out ours.index</code></span>
        </div>
      )}
      {error && <p class="notice error" role="alert">{error}</p>}
    </>
  );
}

function Row({ discovery, selected, onToggle }: { discovery: Discovery; selected: boolean; onToggle: (phrase: string, on: boolean) => void }): JSX.Element {
  const { phrase, functionName, strength, reason, quotes } = discovery;
  return (
    <li class="discovery">
      <span class="headline">
        <label>
          <input type="checkbox" checked={selected} onChange={({ currentTarget }): void => onToggle(phrase, currentTarget.checked)} />
          <span><strong>{phrase}</strong> <span class="muted small">{functionName}</span></span>
        </label>
        <span class="chip">Strength {strength}</span>
      </span>
      <span class="muted small">{reason}</span>
      {quotes.length > 0 && (
        <Collapsible summary="Where it stands">
          {quotes.map(({ id, text }, i): JSX.Element => <p key={i} class="small"><q>{text}</q> <span class="muted">{id}</span></p>)}
        </Collapsible>
      )}
    </li>
  );
}
