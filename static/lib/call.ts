import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatError } from "./errors";
import type { CallArguments, GoWorker, MethodMap } from "./rpc";

export interface CallState<Out> {
  /** The last successful output. It is retained after an error, so that the view does not flicker during typing. */
  value?: Out;
  error?: string;
}

/** Calls a worker's method whenever dependencies change. Changes during a call are coalesced into one further call. */
export function useCall<Methods extends MethodMap, Name extends keyof Methods & string>(
  worker: GoWorker<Methods>,
  name: Name,
  input: Methods[Name]["file"] extends true ? never : Methods[Name]["input"],
  dependencies: unknown[],
): CallState<Methods[Name]["output"]> {
  type Output = Methods[Name]["output"];
  const [state, setState] = useState<CallState<Output>>({});
  const queue = useRef<{ busy: boolean; next?: () => Promise<Output> }>({ busy: false }).current;

  async function drainQueue(): Promise<void> {
    queue.busy = true;
    for (let sendCall = queue.next; sendCall; sendCall = queue.next) {
      queue.next = undefined;
      try {
        setState({ value: await sendCall() });
      } catch (cause) {
        setState(({ value }): CallState<Output> => ({ value, error: formatError(cause) }));
      }
    }
    queue.busy = false;
  }

  useLayoutEffect((): void => {
    queue.next = (): Promise<Output> => worker.call(name, ...([input] as CallArguments<Methods[Name]>));
    if (!queue.busy) void drainQueue();
  }, [worker, name, ...dependencies]);
  return state;
}
