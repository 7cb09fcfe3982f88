import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Basis, UnusedKeyword, Request, Step } from "../generated/advice";
import { useCall } from "../lib/call";
import type { PanelProps } from "../resume/panel";
import { GoalPicker } from "./GoalPicker";
import { featureWorker } from "../features/client";
import "./improve.css";
import { CallStatus } from "./CallStatus";

const basisLabels: Record<Basis, string> = {
  listed: "Only listed",
  mentioned: "Already yours",
  related: "Close to yours",
  together: "Often together",
  wanted: "New",
};

/** Lists the smallest set of keywords that reaches the goal, each phrased as a question. */
export default function Advice({ source, query, onHighlight }: PanelProps): JSX.Element {
  const [request, setRequest] = useState<Request>({});
  const callState = useCall(featureWorker, "getAdvice", { source, query, goal: request }, [source, query, request]);
  const plan = callState.error ? undefined : callState.value;
  return (
    <div class="stack">
      <section class="card stack improve">
        <div>
          <h2>What to add</h2>
          <p class="muted small">The fewest changes, with the likeliest to be true first. Each gain is for that change alone.</p>
        </div>
        {callState.value && <GoalPicker request={request} plan={callState.value} onChange={setRequest} />}
        <CallStatus callState={callState} />
        {plan && (
          <>
            <p class={plan.goal === null || plan.reached ? "notice success" : "notice"} role="status">{plan.summary}</p>
            {plan.targets.length > 1 && plan.steps.length > 0 && (
              <ul class="plain row">
                {plan.targets.map(({ name, from, to }, i): JSX.Element => (
                  <li key={i} class="chip">{name} <b>{from.toFixed(1)} → {to.toFixed(1)}</b></li>
                ))}
              </ul>
            )}
            {plan.gaps.length > 0 && (
              <ul class="plain stack" aria-label="Required, but not shown">
                {plan.gaps.map(({ name, held, fix }): JSX.Element => (
                  <li key={name}><strong>{name}</strong>{held && ` (you have ${held})`} <span class="muted small">{fix}</span></li>
                ))}
              </ul>
            )}
            <Steps heading={plan.question} steps={plan.steps} />
            <Steps heading={plan.steps.length > 0 ? "Also worth asking yourself" : plan.question} steps={plan.others} />
          </>
        )}
      </section>
      {plan && plan.idle.length > 0 && <UnscoredKeywords idle={plan.idle} onHighlight={onHighlight} />}
    </div>
  );
}

function Steps({ heading, steps }: { heading: string; steps: Step[] }): JSX.Element | null {
  return steps.length === 0 ? null : (
    <>
      <h3>{heading}</h3>
      <ol class="plain steps">
        {steps.map(({ keyword, basis, gain, reason, bullet }): JSX.Element => (
          <li key={keyword}>
            <b class="gain">+{gain.toFixed(1)}</b>
            <span class="row"><strong>{keyword}</strong> <span class={`chip basis-${basis}`}>{basisLabels[basis]}</span></span>
            <span class="muted small">{reason}{bullet && <> Closest bullet: <q>{bullet}</q></>}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function UnscoredKeywords({ idle, onHighlight }: { idle: UnusedKeyword[]; onHighlight: PanelProps["onHighlight"] }): JSX.Element {
  return (
    <section class="card stack improve">
      <div>
        <h2>What could go</h2>
        <p class="muted small">These are only listed, belong to other lines of work, and earn nothing for this target. Pick one to find it, and keep any that a reader should see.</p>
      </div>
      <div class="row">
        {idle.map(({ keyword }): JSX.Element => (
          <button key={keyword} type="button" class="chip" onClick={(): void => onHighlight(keyword)}>
            {keyword}
          </button>
        ))}
      </div>
    </section>
  );
}
