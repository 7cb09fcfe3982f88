import type { JSX } from "preact";
import type { Requirements } from "../generated/lint";
import type { Query } from "../generated/score";
import type { Criteria } from "../generated/shortlist";
import { Fold } from "../lib/Fold";
import { TargetPicker } from "../targets/TargetPicker";
import { DraftInput, NumberInput } from "./DraftInput";
import { addJob, deleteActiveJob, getJobLabel, type Job, type JobList, updateActiveJob } from "./jobs";
import type { PanelProps } from "./panel";

type Props = PanelProps & { jobList: JobList };

const levels = {
  "10th": "10th grade", "12th": "12th grade", diploma: "Diploma", bachelor: "Bachelor’s", master: "Master’s", doctorate: "Doctorate",
};

const advertOpeningLength = 80;

export function hasRequirements({ query, requirements }: Criteria): boolean {
  return !!query.advert || Object.values(requirements).some(Boolean);
}

/** Edits the jobs, and the criteria by which the resumes are ranked for the active one. */
export function CriteriaCard(props: Props): JSX.Element {
  const { engine, job, criteria, onCriteriaChange } = props;
  const { query, cut, requirements, filter } = criteria;
  // A cut and "only met" are dropped with the last thing that they apply to.
  const updateCriteria = (next: Criteria): void => onCriteriaChange({
    ...next,
    cut: next.query.designation || next.query.advert ? cut : 0,
    filter: { ...filter, onlyMet: filter?.onlyMet && hasRequirements(next) },
  });
  const updateQuery = (next: Query): void => {
    // Changes to the requirements outlive an edit to the advert, but not a different advert.
    const isSameAdvert = next.advert?.slice(0, advertOpeningLength) === query.advert?.slice(0, advertOpeningLength);
    updateCriteria({ ...criteria, query: isSameAdvert ? next : { ...next, edits: undefined } });
  };
  const updateRequirements = (change: Requirements): void => updateCriteria({ ...criteria, requirements: { ...requirements, ...change } });
  return (
    <section class="card stack">
      <JobPicker {...props} />
      <TargetPicker key={job.id} engine={engine} query={query} onChange={updateQuery} />
      {(query.designation || query.advert) && (
        <label class="cut small">
          <span>Cut: least Match Index for the {query.designation ? "job title" : "advert"}</span>
          <b>{cut}</b>
          <input
            type="range" min={0} max={100} value={cut}
            onInput={({ currentTarget }): void => onCriteriaChange({ cut: currentTarget.valueAsNumber })}
          />
        </label>
      )}
      <div class="targets">
        <Fold className="wide" summary="Add your own requirements" isInUse={Object.values(requirements).some(Boolean)}>
          <div class="targets paired">
            <NumberInput
              label="Least years of work" value={requirements.minYears} onChange={(minYears): void => updateRequirements({ minYears })}
            />
            <label>
              Least education
              <select
                class="field" value={requirements.minEducation ?? ""}
                onChange={({ currentTarget }): void => updateRequirements({ minEducation: currentTarget.value })}
              >
                <option value="">Any</option>
                {Object.entries(levels).map(([id, name]): JSX.Element => <option key={id} value={id}>{name}</option>)}
              </select>
            </label>
            <NumberInput
              label="Least age" value={requirements.minAge} onChange={(age): void => updateRequirements({ minAge: age && Math.ceil(age) })}
            />
            <label>
              Least salary
              <DraftInput
                placeholder="50k, 6 LPA" value={requirements.minSalary}
                onCommit={(text): void => updateRequirements({ minSalary: text.trim() })}
              />
            </label>
            <p class="wide small muted">
              Each is shown as met, not met or not stated, and moves nobody unless you filter by it. Ask only what the law lets you ask.
            </p>
          </div>
        </Fold>
      </div>
    </section>
  );
}

function JobPicker({ controller, job, jobList }: Props): JSX.Element {
  const selectJob = (activeId: number): void => controller.updateJobs((list): JobList => ({ ...list, activeId }));
  const renameJob = (name: string): void => controller.updateJobs((list): JobList => updateActiveJob(list, (): Partial<Job> => ({ name })));
  const deleteJob = (): unknown =>
    confirm(`Delete the job “${getJobLabel(job)}”, with its stages and notes?`) && controller.updateJobs(deleteActiveJob);
  return (
    <>
      <div class="row spread">
        <h2>The job</h2>
        <button type="button" class="button small quiet" onClick={(): void => controller.updateJobs(addJob)}>Add another job</button>
      </div>
      {jobList.jobs.length > 1 && (
        <div class="row jobs">
          <select
            class="field" aria-label="Current job" value={job.id}
            onChange={({ currentTarget }): void => selectJob(Number(currentTarget.value))}
          >
            {jobList.jobs.map((other): JSX.Element => <option key={other.id} value={other.id}>{getJobLabel(other)}</option>)}
          </select>
          <DraftInput
            aria-label="Name of this job" placeholder="Name this job" maxLength={80} isLive value={job.name} onCommit={renameJob}
          />
          <button type="button" class="button small quiet" onClick={deleteJob}>Delete job</button>
        </div>
      )}
    </>
  );
}
