import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Paths } from "../generated/career";
import { FlowDiagram } from "./FlowDiagram";

/** Renders the cohort for the selected number of years after the first job. */
export function CohortView({ paths }: { paths: Paths }): JSX.Element {
  const [selectedYears, setSelectedYears] = useState(5);
  const horizon = paths.horizons.find(({ years }): boolean => years === selectedYears);
  return (
    <>
      <div class="row spread">
        <h3>From {paths.start.name} <span class="muted small">{paths.start.pay}</span></h3>
        <div class="segments" role="group" aria-label="Years after the first job">
          {paths.horizons.map(({ years }): JSX.Element => (
            <button key={years} type="button" aria-pressed={years === selectedYears} onClick={(): void => setSelectedYears(years)}>{years} years</button>
          ))}
        </div>
      </div>
      <p class={horizon?.people ? undefined : "empty"} role="status">{horizon?.summary}</p>
      {horizon && horizon.people > 0 && <FlowDiagram cohort={horizon} />}
      {horizon?.wider && (
        <>
          <p><strong>A wider view.</strong> {horizon.wider.summary}</p>
          <FlowDiagram cohort={horizon.wider} />
        </>
      )}
      {horizon?.employers && (
        <>
          <h3>By first employer <span class="muted small">among {horizon.among}</span></h3>
          <ul class="plain mined">
            {horizon.employers.map(({ name, people, flows, summary }): JSX.Element => (
              <li key={name}>
                <strong>{name}</strong>
                <span class="shares">{flows.map((flow): JSX.Element => <span key={flow.outcome} class={flow.outcome} style={{ flexGrow: flow.people }} />)}</span>
                <span class="muted small">Of {people}: {summary}.</span>
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="muted small">
        To climb is to hold a higher rank or a better paid job than one's own first, in the same function (line of work). Pay is the middle half of yearly wages, US 2024.
      </p>
    </>
  );
}
