import type { JSX } from "preact";
import type { Step } from "../generated/tailor";
import { useCall } from "../lib/call";
import type { PanelProps } from "../resume/panel";
import { CallStatus } from "./CallStatus";
import { featureWorker } from "../features/client";
import "./improve.css";
import { RejectedNote } from "./RejectedNote";
import { useSuggestionActions } from "./suggestions";

/** Lists the steps that adapt the resume to the advert, to accept or reject. */
export default function Tailor(props: PanelProps): JSX.Element {
  const { source, query } = props;
  const callState = useCall(featureWorker, "tailorResume", { source, query }, [source, query.advert, query.edits]);
  const actions = useSuggestionActions(props);
  const steps = callState.value ?? [];
  // A rejection applies to one advert, which its first line identifies.
  const getKey = ({ title }: Step): string => `${query.advert?.trim().split("\n", 1).join().slice(0, 90)}: ${title}`;
  const pending = steps.filter((step): boolean => !actions.isRejected(getKey(step)));

  const renderStep = (step: Step, i: number): JSX.Element => (
    <li key={i} class="stack">
      <h4>{step.title}</h4>
      {step.preview.length > 1
        ? <ol class="preview">{step.preview.map((line, k): JSX.Element => <li key={k}>{line}</li>)}</ol>
        : <p class="preview">{step.preview}</p>}
      {step.evidence.map((quote): JSX.Element => <q key={quote} class="muted small">{quote}</q>)}
      <div class="row" role="group" aria-label={step.title}>
        <span class="muted small reason">{step.reason}</span>
        <button type="button" class="button small" onClick={(): void => actions.accept([step], "Tailored your resume.")}>Accept</button>
        <button type="button" class="button small quiet" onClick={(): void => actions.reject(getKey(step))}>Reject</button>
      </div>
    </li>
  );
  return (
    <section class="card stack improve" aria-labelledby="tailor">
      <div>
        <h3 id="tailor" class="card-title">Tailor to the advert</h3>
        <p class="muted small">What the advert asks for goes first. Every fact comes from your resume.</p>
      </div>
      {query.advert
        ? <CallStatus callState={{ ...callState, error: actions.error ?? callState.error }} />
        : <p class="notice"><a href="#start">Paste an advert</a> first.</p>}
      {query.advert && callState.value && pending.length === 0 && (
        <p class="notice success" role="status">There is nothing more to reorder or add.</p>
      )}
      <ol class="plain changes" hidden={pending.length === 0}>{pending.map(renderStep)}</ol>
      {pending.length > 1 && (
        <p>
          <button type="button" class="button primary" onClick={(): void => actions.accept(pending, "Tailored your resume.")}>
            Accept all {pending.length}
          </button>
        </p>
      )}
      <RejectedNote keys={steps.map(getKey)} actions={actions} />
    </section>
  );
}
