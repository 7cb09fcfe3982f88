import { useState } from "preact/hooks";
import { getErrorMessage } from "../lib/errors";

type Action = { busy: boolean; error?: string; runAction: (task: () => Promise<unknown>) => void };

/** Tracks the busy and error state of an asynchronous action that a button starts. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "runAction">>({ busy: false });
  function runAction(task: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true });
    task().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error: getErrorMessage(error) }),
    );
  }
  return { ...state, runAction };
}
