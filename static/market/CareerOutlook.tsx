import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overrides } from "../generated/career";
import { CallStatus } from "../improve/CallStatus";
import { useCall } from "../lib/call";
import type { PanelProps } from "../resume/panel";
import { TitleInput } from "../targets/TitleInput";
import { Card } from "./Card";
import { Findings } from "./Findings";
import { CohortView } from "./CohortView";
import { featureWorker } from "../features/client";
import { NextSteps } from "./NextSteps";
import { Trends } from "./Trends";

/** The resume page's tab for career paths, trait rules and hiring trends. */
export default function CareerOutlook({ source, query }: PanelProps): JSX.Element {
  const [choice, setChoice] = useState<Overrides>({ start: "", next: "" });
  const callState = useCall(featureWorker, "findCareerPaths", { source, query, choice }, [source, query, choice]);
  const traitsState = useCall(featureWorker, "suggestTraits", source, [source]);
  const paths = callState.error ? undefined : callState.value;
  return (
    <div class="stack">
      <Card title="Career paths" description="Where people who started as you did in your line of work went, in public resumes. No group of under five is shown.">
        <div class="pair">
          <TitleInput engine={featureWorker} label="Start from" value={choice.start} placeholder={paths?.start.name ?? "Any job"} onChange={(start): void => setChoice({ ...choice, start })} />
          <TitleInput engine={featureWorker} label="Aim for" value={choice.next} placeholder="Any next job" onChange={(next): void => setChoice({ ...choice, next })} />
        </div>
        <CallStatus callState={callState} />
        {paths && <CohortView paths={paths} />}
        {paths && <NextSteps key={choice.next} paths={paths} />}
      </Card>
      <Card title="Resumes like yours also have" description="Rules found in real resumes, and checked on others. Add one only if it is true of you.">
        <CallStatus callState={traitsState} />
        {traitsState.value?.length === 0 && <p class="empty">Too little data: no rule expects anything that your resume lacks.</p>}
        <Findings findings={traitsState.value ?? []} />
      </Card>
      <Trends />
    </div>
  );
}
