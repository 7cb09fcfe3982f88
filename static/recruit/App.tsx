import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Criteria } from "../generated/shortlist";
import { Tabs } from "../lib/Tabs";
import { useDrop } from "../resume/drop";
import type { Controller } from "./controller";
import { CriteriaCard } from "./CriteriaCard";
import { listDroppedFiles, loadSamples } from "./files";
import { getActiveJob, type Job, type JobList, updateActiveJob } from "./jobs";
import type { PanelProps } from "./panel";
import { ResumeSetCard } from "./ResumeSetCard";
import { useShortlistStore } from "./storage";
import { StartScreen } from "./StartScreen";
import { tabs } from "./tabs";

export function App({ controller }: { controller: Controller }): JSX.Element {
  const [state, setState] = useState(controller.state);
  const shortlistStore = useShortlistStore();
  const dragging = useDrop((transfer): void => controller.addFiles(listDroppedFiles(transfer)));
  useLayoutEffect((): void => {
    controller.onChange = setState;
    addEventListener("beforeunload", (event): unknown => controller.hasUnsavedWork && event.preventDefault());
  }, []);

  const { resumeSet, jobList, hideNames } = state;
  const job = getActiveJob(jobList);
  const fileCount = resumeSet.resumes + resumeSet.unreadable.length + resumeSet.setApart.length;
  const started = fileCount > 0 || state.progress !== undefined || !!state.skippedCount;
  const onCriteriaChange = (change: Partial<Criteria>): void => controller.updateJobs(
    (list): JobList => updateActiveJob(list, ({ criteria }): Partial<Job> => ({ criteria: { ...criteria, ...change } })),
  );
  const trySamples = (): void => {
    onCriteriaChange({ query: { designation: "Accountant" } });
    controller.addFiles(loadSamples());
  };
  const panel: PanelProps = {
    controller, engine: controller.pile.engine, resumeSet, job, criteria: job.criteria, hideNames, shortlistStore, onCriteriaChange,
  };
  return (
    <div class={dragging ? "dragging" : undefined}>
      {started ? (
        <div class="desk">
          <h1 class="visually-hidden">Rank a pile of resumes</h1>
          <div class="stack">
            <ResumeSetCard {...panel} state={state} />
            <CriteriaCard {...panel} jobList={jobList} />
          </div>
          <Tabs name="The pile" tabs={tabs} props={panel} />
        </div>
      ) : (
        <StartScreen state={state} panel={panel} onSamples={trySamples} />
      )}
    </div>
  );
}
