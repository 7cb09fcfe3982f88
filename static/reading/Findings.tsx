import type { JSX } from "preact";
import type { Finding, Severity } from "../generated/lint";
import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import { useCall } from "../lib/call";
import type { GoWorker } from "../lib/rpc";
import "./reading.css";

const severityLabels: Record<Severity, string> = { fault: "Fix", warning: "Check", hint: "Tip" };

/** Lists the lint findings in descending severity. Faults are expanded by default. */
export function Findings({ engine, source }: { engine: GoWorker<EngineMethods>; source: Source }): JSX.Element | null {
  const { value: findings } = useCall(engine, "lintResume", source, [source]);
  if (!findings) return null;
  return (
    <section class="card stack findings" aria-labelledby="findings-title">
      <header>
        <h2 id="findings-title">Checks</h2>
        <p class="muted small">Dates, missing parts, writing and layout. None of these changes the Match Index.</p>
      </header>
      {findings.length === 0 ? <p class="notice success">Every check passed.</p> : <div>{findings.map(renderFinding)}</div>}
    </section>
  );
}

function renderFinding({ rule, severity, problem, evidence, more, why, fix }: Finding, position: number): JSX.Element {
  return (
    <details key={rule} class={severity} open={severity === "fault" || position === 0}>
      <summary>
        <span class="chip">{severityLabels[severity]}</span> {problem}
      </summary>
      <ul class="plain">
        {evidence.map(({ quote, note }, n): JSX.Element => (
          <li key={n}>
            {quote && <q>{quote}</q>} {note && <span class="muted">{note}</span>}
          </li>
        ))}
        {more > 0 && <li class="muted">and {more} more</li>}
      </ul>
      <p>
        {why} <strong>{fix}</strong>
      </p>
    </details>
  );
}
