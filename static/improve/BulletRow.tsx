import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bullet, Change, Question, Style } from "../generated/paraphrase";
import { featureWorker } from "../features/client";
import "./improve.css";
import type { SuggestionActions } from "./suggestions";
import { WordDiff } from "./WordDiff";

interface Props {
  bullet: Bullet;
  actions: SuggestionActions;
}

const styleLabels: Record<Style, string> = {
  "advert": "In the advert’s words",
  "result-first": "Result first",
  "shorter": "Shorter",
  "reordered": "In another order",
  "other-words": "With another verb",
  "split": "As two sentences",
};

function createChanges({ start, end, text }: Bullet, after: string): Change[] {
  return [{ start, end, before: text, after, reason: "", alternatives: [] }];
}

/** A bullet that expands to its alternatives and its question. */
export function BulletRow({ bullet, actions }: Props): JSX.Element {
  return (
    <details>
      <summary>{bullet.text} {bullet.question && <span class="chip">No result yet</span>}</summary>
      {bullet.question && <AnswerForm bullet={bullet} question={bullet.question} actions={actions} />}
      <Alternatives bullet={bullet} actions={actions} />
    </details>
  );
}

export function Alternatives({ bullet, actions }: Props): JSX.Element {
  return (
    <ul class="plain alternatives">
      {bullet.alternatives.map(({ text, style }): JSX.Element => (
        <li key={text}>
          <p>
            <span class="muted small">{styleLabels[style]}</span>
            <WordDiff text={text} other={bullet.change?.after ?? bullet.text} tag="ins" />
          </p>
          <button
            type="button" class="button small" aria-label={`Use “${text}”`}
            onClick={(): void => actions.accept(createChanges(bullet, text), "Changed one line.")}
          >
            Use
          </button>
        </li>
      ))}
    </ul>
  );
}

function AnswerForm({ bullet, question, actions }: Props & { question: Question }): JSX.Element {
  const [answer, setAnswer] = useState("");
  const submitAnswer = (event: Event): void => {
    event.preventDefault();
    const fitted = featureWorker.call("fitAnswer", { bullet: bullet.text, question, answer });
    actions.accept(fitted.then((text): Change[] => createChanges(bullet, text)), "Added your answer.");
  };
  return (
    <form class="answer" onSubmit={submitAnswer}>
      <label class="small">
        <b>{question.text}</b>
        <input
          class="field" placeholder={`For example: ${question.example}`} maxLength={200} value={answer}
          onInput={({ currentTarget }): void => setAnswer(currentTarget.value)}
        />
      </label>
      <button class="button" disabled={!answer.trim()}>Fit it in</button>
    </form>
  );
}
