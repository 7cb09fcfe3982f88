import type { JSX } from "preact";
import type { CallState } from "../lib/call";

/** Renders the error or loading state of a call. */
export function CallStatus({ callState }: { callState: CallState<unknown> }): JSX.Element | null {
  if (callState.error) return <p class="notice error" role="alert">{callState.error}</p>;
  return callState.value === undefined ? <progress aria-label="Loading" /> : null;
}
