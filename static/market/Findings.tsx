import type { JSX } from "preact";
import type { Finding } from "../generated/traitrules";

export function Findings({ findings }: { findings: Finding[] }): JSX.Element | null {
  return findings.length === 0 ? null : (
    <ul class="plain mined">
      {findings.map(({ subject, reason, lift, heldOut }): JSX.Element => (
        <li key={subject}>
          <span class="row"><strong>{subject}</strong> <span class="chip">{lift.toFixed(1)}× as likely</span></span>
          <span class="muted small">{reason} In the half kept for checking: {heldOut.hits} of {heldOut.resumes}.</span>
        </li>
      ))}
    </ul>
  );
}
