import type { JSX } from "preact";
import type { SuggestionActions } from "./suggestions";

/** Counts the rejected suggestions among keys, and offers to show them again. */
export function RejectedNote({ keys, actions }: { keys: string[]; actions: SuggestionActions }): JSX.Element | null {
  const rejected = keys.filter(actions.isRejected);
  if (rejected.length === 0) return null;
  return (
    <p class="row muted small">
      You rejected {rejected.length}.
      <button type="button" class="button small quiet" onClick={(): void => actions.restore(rejected)}>Show again</button>
    </p>
  );
}
