import type { JSX } from "preact";
import type { Decision, Entry, Stage } from "../generated/shortlist";
import type { Controller } from "./controller";
import { type Job, type JobList, stageLabels, stages, updateActiveJob } from "./jobs";

interface Props {
  controller: Controller;
  entry: Entry;
  decision: Decision | undefined;
}

export function getDisplayName({ name, id }: Entry): string {
  return name || id;
}

export function recordDecision(controller: Controller, number: number, change: Decision): void {
  const getChange = ({ decisions }: Job): Partial<Job> => ({ decisions: { ...decisions, [number]: { ...decisions[number], ...change } } });
  controller.updateJobs((list): JobList => updateActiveJob(list, getChange));
}

export function StageSelect({ controller, entry, decision }: Props): JSX.Element {
  const stage = decision?.stage ?? "new";
  return (
    <select
      class={`field stage ${stage}`} aria-label={`Stage of ${getDisplayName(entry)}`} value={stage}
      onChange={({ currentTarget }): void => recordDecision(controller, entry.number, { stage: currentTarget.value as Stage })}
    >
      {stages.map((id): JSX.Element => <option key={id} value={id}>{stageLabels[id]}</option>)}
    </select>
  );
}

export function NoteInput({ controller, entry, decision }: Props): JSX.Element {
  return (
    <textarea
      class="field note" rows={2} aria-label={`Notes on ${getDisplayName(entry)}`} placeholder="Notes for this job"
      value={decision?.note ?? ""}
      onInput={({ currentTarget }): void => recordDecision(controller, entry.number, { note: currentTarget.value })}
    />
  );
}
