import type { JSX } from "preact";
import type { Paths } from "../generated/career";

/** Lists the designations that follow latest. Each expands to the resume's missing keywords, if there is a resume. */
export function NextSteps({ paths: { latest, steps } }: { paths: Paths }): JSX.Element {
  return (
    <>
      <h3>Next steps from {latest.name}</h3>
      {steps.length === 0 && <p class="empty">Too little data.</p>}
      <ul class="plain mined">
        {steps.map(({ name, pay, reason, gap }, i): JSX.Element => (
          <li key={name}>
            <span><strong>{name}</strong> <span class="muted small pay">{pay}</span></span>
            <span class="muted small">{reason}.</span>
            {gap && (
              <details open={i === 0}>
                <summary class="small">What your resume lacks (Match Index {gap.index.toFixed(0)})</summary>
                <ul class="plain row">{gap.lacks.map((keyword): JSX.Element => <li key={keyword} class="chip">{keyword}</li>)}</ul>
              </details>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
