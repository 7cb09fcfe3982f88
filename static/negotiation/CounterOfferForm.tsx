import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Move, State, Terms, Turn } from "../generated/negotiate";
import { NumberField } from "./controls";

interface Props {
  simulation: State;
  advice: Turn;
  /** Called without a move to delegate the remaining turns to the user's agent. */
  onMove: (move?: Move) => void;
}

const fields: [keyof Terms, string][] = [["pay", "Pay a year"], ["remote", "Remote days"], ["start", "Start, in weeks"]];

/** The form for the user's next move. */
export function CounterOfferForm({ simulation, advice, onMove }: Props): JSX.Element {
  const [inputTerms, setInputTerms] = useState<Partial<Terms>>({});
  const before = simulation.turns.at(-2)?.terms ?? advice.terms;
  const terms = { pay: inputTerms.pay ?? before.pay, remote: inputTerms.remote ?? before.remote, start: inputTerms.start ?? before.start };
  const submitOffer = (event: Event): void => {
    event.preventDefault();
    onMove({ act: "offer", terms });
  };
  return (
    <form class="stack" onSubmit={submitOffer}>
      <div class="numbers">
        {fields.map(([key, label]): JSX.Element => (
          <NumberField key={key} label={label} value={key in inputTerms ? inputTerms[key] : before[key]} placeholder={before[key]} onChange={(value): void => setInputTerms({ ...inputTerms, [key]: value })} />
        ))}
      </div>
      <p class="muted small">Your agent would say: {advice.words}. Offers left: {simulation.offersLeft}.</p>
      <div class="row">
        <button class="button primary">Ask for this</button>
        <button type="button" class="button" onClick={(): void => onMove({ act: "accept", terms })}>Accept theirs</button>
        <button type="button" class="button" onClick={(): void => onMove()}>Let my agent finish</button>
        <button type="button" class="button quiet" onClick={(): void => onMove({ act: "leave", terms })}>Walk away</button>
      </div>
    </form>
  );
}
