import type { JSX } from "preact";
import type { Warning } from "../generated/scam";

/** The scam filter's warning for an advert, or nothing if there is none. */
export function ScamWarning({ warning: { scam, warnings } }: { warning: Warning }): JSX.Element | null {
  if (!warnings) return null;
  return (
    <div class={`notice small${scam ? " error" : ""}`} data-testid="scam-warning">
      <strong>{scam ? "This may be a scam. Do not pay, or give bank or identity details." : "Take care with this one."}</strong>
      <ul>{warnings.map((reason): JSX.Element => <li key={reason}>{reason}</li>)}</ul>
    </div>
  );
}
