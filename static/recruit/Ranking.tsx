import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Shortlist, Stage } from "../generated/shortlist";
import { useCall } from "../lib/call";
import { Candidate, type Comparison } from "./Candidate";
import { Compare } from "./Compare";
import { Filters } from "./Filters";
import { Grid } from "./Grid";
import { HandOver } from "./HandOver";
import { stageLabels, stages } from "./jobs";
import { formatCount, type PanelProps } from "./panel";

const sizes = [10, 25, 50, 100, 250];
const maxCompared = 4;
type View = "List" | "Requirements" | "Compare";

export function Ranking(props: PanelProps): JSX.Element {
  const { engine, resumeSet, job, criteria, hideNames } = props;
  const [top, setTop] = useState(25);
  const [view, setView] = useState<View>("List");
  // A new object on every click refreshes the list. A decision does not, so that no row vanishes under the keyboard.
  const [stageFilter, setStageFilter] = useState<{ stage?: Stage }>({});
  const comparison = useComparison(resumeSet.numbers);
  const request = { criteria, top, hideNames, decisions: job.decisions, stage: stageFilter.stage };
  const { value: list, error } = useCall(engine, "rankResumes", request, [resumeSet, job.id, criteria, top, hideNames, stageFilter]);
  // Progress updates re-render the page ten times a second, so the rows are memoized.
  const rows = useMemo(
    (): JSX.Element[] | undefined => list?.entries.map((entry): JSX.Element => (
      <Candidate key={entry.number} {...props} entry={entry} comparison={comparison} />
    )),
    [list, job.decisions, hideNames, comparison],
  );

  if (resumeSet.resumes === 0 || (!list && !error)) return <p class="card empty">The ranking appears here once a resume has been read.</p>;
  const { designation, function: functionId, advert, skills } = criteria.query;
  const countStage = (stage: Stage): number =>
    resumeSet.numbers.filter((number): boolean => (job.decisions[number]?.stage ?? "new") === stage).length;
  return (
    <section class="card stack ranking">
      <div class="row spread">
        <div>
          <h2>Read these first</h2>
          <p class="muted small" role="status">{list && !error && describeList(list)}</p>
        </div>
        <select
          class="field size" aria-label="Size of the shortlist" value={top}
          onChange={({ currentTarget }): void => setTop(Number(currentTarget.value))}
        >
          {sizes.map((size): JSX.Element => <option key={size} value={size}>Top {size}</option>)}
        </select>
      </div>
      <Filters {...props} list={list} />
      <div class="row spread">
        <div class="segments" role="group" aria-label="Stage">
          {[undefined, ...stages].map((stage): JSX.Element => (
            <button
              key={stage ?? ""} type="button" aria-pressed={stage === stageFilter.stage} onClick={(): void => setStageFilter({ stage })}
            >
              {stage ? `${stageLabels[stage]} ${countStage(stage).toLocaleString("en")}` : "All"}
            </button>
          ))}
        </div>
        <div class="segments" role="group" aria-label="View">
          {(["List", "Requirements", "Compare"] as const).map((id): JSX.Element => (
            <button key={id} type="button" aria-pressed={id === view} onClick={(): void => setView(id)}>
              {id} {id === "Compare" && comparison.numbers.length > 0 && comparison.numbers.length}
            </button>
          ))}
        </div>
      </div>
      {error && <p class="notice error" role="alert">{error}</p>}
      {!designation && !functionId && !advert && !skills?.length && (
        <p class="notice small">Pick a job to rank the pile for it. Until then, each resume is scored for the job that it fits best.</p>
      )}
      {view === "Compare" && <Compare {...props} comparison={comparison} />}
      {list && !error && view !== "Compare" && (
        list.kept === 0 ? <p class="empty">{explainEmptyList(list, criteria.cut, stageFilter.stage)}</p> : (
          <>
            {view === "List" ? <ol class="plain">{rows}</ol> : <Grid {...props} entries={list.entries} comparison={comparison} />}
            <p class="muted small">
              The score orders the pile for a person to read. It decides nothing, and it sees only what a resume says.
              {view === "List" && <KeyboardHint />}
            </p>
            <HandOver {...props} request={request} list={list} />
          </>
        )
      )}
    </section>
  );
}

function KeyboardHint(): JSX.Element {
  return (
    <span class="keys">
      On a row: <kbd>J</kbd> and <kbd>K</kbd> move, <kbd>1</kbd> to <kbd>5</kbd> set the stage, <kbd>N</kbd> opens the
      notes, <kbd>Esc</kbd> leaves them, and <kbd>C</kbd> compares.
    </span>
  );
}

function useComparison(pileNumbers: number[]): Comparison {
  const [ticked, setTicked] = useState<number[]>([]);
  return useMemo((): Comparison => {
    const numbers = ticked.filter((number): boolean => pileNumbers.includes(number));
    const toggle = (number: number): void => setTicked(
      numbers.includes(number) ? numbers.filter((other): boolean => other !== number) : [...numbers, number].slice(0, maxCompared),
    );
    return { numbers, isFull: numbers.length >= maxCompared, toggle };
  }, [ticked, pileNumbers]);
}

function describeList({ entries, kept, total, unchecked, filters }: Shortlist): string {
  const subset = `the ${kept.toLocaleString("en")}${unchecked ? " or more" : ""} that ${filters ? "match" : "make the cut"}, from `;
  return `The best ${entries.length} of ${kept < total ? subset : ""}${formatCount(total, "resume")}`;
}

function explainEmptyList({ filters = [] }: Shortlist, cut: number, stage?: Stage): string {
  const limits = [filters.length > 0 && "matches the search and the filters", cut > 0 && `reaches ${cut}`].filter(Boolean).join(" and ");
  if (!limits) return "Nobody is at this stage for this job.";
  return `Nobody ${stage ? "at this stage " : ""}${limits}. ${filters.length > 0 ? "Loosen them." : "Move the cut down."}`;
}
