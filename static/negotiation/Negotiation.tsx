import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Debrief, Move, Rehearsal, Setting } from "../generated/negotiate";
import { featureWorker } from "../features/client";
import "../improve/improve.css";
import { CallStatus } from "../improve/CallStatus";
import { useCall } from "../lib/call";
import type { PanelProps } from "../resume/panel";
import { NumberField, StylePicker } from "./controls";
import { CounterOfferForm } from "./CounterOfferForm";
import "./offer.css";
import { OfferPlot } from "./OfferPlot";

type Setup = Pick<Rehearsal, "pay" | "given" | "style" | "seed">;
type MoveHistory = Pick<Rehearsal, "moves" | "delegated">;

const emptyHistory: MoveHistory = { moves: [], delegated: false };
const generateSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Simulates a salary negotiation against a recruiter agent. */
export default function Negotiation({ source, query }: PanelProps): JSX.Element {
  const [setup, setSetup] = useState<Setup>({ pay: "", given: {}, style: "fair", seed: generateSeed() });
  // The move history is valid only for the job and recruiter with which it was recorded. The recruiter cannot see the user's limits.
  const sessionKey = useMemo((): object => ({}), [source, query.advert, query.designation, query.function, setup.pay, setup.style, setup.seed]);
  const [recorded, setRecorded] = useState({ stage: sessionKey, talk: emptyHistory });
  const moveHistory = recorded.stage === sessionKey ? recorded.talk : emptyHistory;
  const callState = useCall(featureWorker, "simulateNegotiation", { source, query, simulation: { ...setup, ...moveHistory } }, [sessionKey, moveHistory, setup.given]);
  const simulation = callState.value;

  const updateSetup = (part: Partial<Setup>): void => setSetup({ ...setup, ...part });
  const restartWith = (part: Partial<Setup>): void => {
    const isInProgress = moveHistory.moves.length > 0 && !simulation?.debrief;
    updateSetup(!isInProgress || confirm("This starts the rehearsal again. Discard your offers so far?") ? part : {});
  };
  const setOverride = (key: string, value?: number): void => {
    const others = Object.entries(setup.given).filter(([other]): boolean => other !== key);
    updateSetup({ given: Object.fromEntries(value === undefined ? others : [...others, [key, value]]) });
  };
  // A rejected move is not in simulation.turns, so the next move replaces it.
  const acceptedMoves = moveHistory.moves.slice(0, (simulation?.turns.length ?? 0) >> 1);
  const submitMove = (move?: Move): void => setRecorded({ stage: sessionKey, talk: { moves: move ? [...acceptedMoves, move] : acceptedMoves, delegated: !move } });

  return (
    <div class="stack offer">
      <section class="card stack">
        <div>
          <h2>Rehearse the offer <span class="chip simulated">Practice</span></h2>
          <p class="muted small">Nothing here is a real offer. The recruiter is a program with secret limits, and it cannot see yours.</p>
        </div>
        {simulation && <p><b>{simulation.title}</b> pays {simulation.range}.</p>}
        <StylePicker style={setup.style} onChange={(style): void => restartWith({ style })} />
        <details open>
          <summary>Your limits and priorities</summary>
          <div class="numbers">
            {simulation?.settings.map(({ key, label, value, assumed }: Setting): JSX.Element => (
              <NumberField key={key} label={label} value={setup.given[key]} placeholder={value} note={assumed && `Assumed: ${assumed}`} onChange={(given): void => setOverride(key, given)} />
            ))}
            <label>
              <b>What the job pays, if you know</b>
              <input class="field" placeholder="Like £40-50k" value={setup.pay} onInput={({ currentTarget }): void => restartWith({ pay: currentTarget.value })} />
            </label>
          </div>
        </details>
        {moveHistory === emptyHistory && <CallStatus callState={callState} />}
      </section>
      {simulation && (moveHistory !== emptyHistory || !callState.error) && (
        <section class="card stack">
          <h2>The offers</h2>
          <OfferPlot simulation={simulation} />
          <ol class="plain turns" aria-live="polite">
            {simulation.turns.map(({ yours, words, explanation }, i): JSX.Element => (
              <li key={i} class={yours ? "yours" : "theirs"}>
                <b>{yours ? "You" : "Recruiter"}:</b> {words}
                <span class="small">{explanation}</span>
              </li>
            ))}
          </ol>
          {simulation.advice && <CounterOfferForm key={setup.seed} simulation={simulation} advice={simulation.advice} onMove={submitMove} />}
          <CallStatus callState={callState} />
        </section>
      )}
      {simulation?.debrief && <NegotiationSummary debrief={simulation.debrief} onRestart={(): void => updateSetup({ seed: generateSeed() })} />}
    </div>
  );
}

function NegotiationSummary({ debrief, onRestart }: { debrief: Debrief; onRestart: () => void }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{debrief.outcome}</h2>
      <div><h3>The recruiter's limits</h3><p>{debrief.secrets}</p></div>
      <div><h3>Left on the table</h3><p>{debrief.left}</p></div>
      <div><h3>A trade to suit you both</h3><p>{debrief.trade}</p></div>
      <p><button type="button" class="button primary" onClick={onRestart}>Meet another recruiter</button></p>
    </section>
  );
}
