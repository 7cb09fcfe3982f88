import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Saved } from "../generated/shortlist";
import { CallStatus } from "../improve/CallStatus";
import { useCall } from "../lib/call";
import { formatError } from "../lib/errors";
import type { PanelProps } from "../recruit/panel";
import { WithShortlist } from "../recruit/WithShortlist";
import { TitleInput } from "../targets/TitleInput";
import { Card } from "./Card";
import { Findings } from "./Findings";
import { CohortView } from "./CohortView";
import { featureWorker } from "../features/client";
import { NextSteps } from "./NextSteps";
import { Trends } from "./Trends";

/** The recruiter page's tab for trait rules, career paths and hiring trends. */
export default function Insights(props: PanelProps): JSX.Element {
  const { profiledCount, error } = useProfiles(props);
  const ready = (profiledCount ?? -1) >= props.resumeSet.resumes;
  return (
    <div class="stack">
      {error && <p class="notice error" role="alert">{error}</p>}
      {!ready && !error && <progress aria-label="Reading the pile" max={props.resumeSet.resumes} value={profiledCount} />}
      {ready && <ShortlistContrast {...props} />}
      {ready && <ResumeSetPaths {...props} />}
      <Trends />
    </div>
  );
}

/** Extracts the traits and careers of the resume set in batches, so that ranking is never blocked for long. */
function useProfiles({ resumeSet }: PanelProps): { profiledCount?: number; error?: string } {
  const batchSize = 50;
  const [progress, setProgress] = useState<{ resumeSet?: object; profiledCount?: number; error?: string }>({});
  useEffect((): (() => void) => {
    let isActive = true;
    const profileResumes = async (): Promise<void> => {
      for (let profiledCount = -1; isActive && profiledCount < resumeSet.resumes; ) {
        profiledCount = await featureWorker.call("profileResumes", batchSize);
        if (isActive) setProgress({ resumeSet, profiledCount });
      }
    };
    profileResumes().catch((cause: unknown): void => void (isActive && setProgress({ resumeSet, error: formatError(cause) })));
    return (): void => void (isActive = false);
  }, [resumeSet]);
  return progress.resumeSet === resumeSet ? progress : {};
}

function ShortlistContrast(props: PanelProps): JSX.Element {
  return (
    <Card title="What sets the shortlisted apart" description="Mined from half of the pile and checked on the other. No rule uses age, sex, name or place.">
      <WithShortlist {...props} top={20} show={(list): JSX.Element => <ContrastResult list={list} />} />
    </Card>
  );
}

function ContrastResult({ list }: { list: Saved }): JSX.Element {
  const callState = useCall(featureWorker, "contrastShortlist", list, [list]);
  const { summary, findings = [] } = callState.value ?? {};
  return (
    <>
      <CallStatus callState={callState} />
      {summary && <p class={findings.length === 0 ? "empty" : undefined} role="status">{summary}</p>}
      <Findings findings={findings} />
    </>
  );
}

function ResumeSetPaths({ resumeSet }: PanelProps): JSX.Element {
  const [start, setStart] = useState("");
  const callState = useCall(featureWorker, "learnCareerPaths", start, [resumeSet, start]);
  const paths = callState.error ? undefined : callState.value;
  return (
    <Card title="Career paths in this pile" description="Where its people went after their first job. No group of under five is shown.">
      <TitleInput engine={featureWorker} label="Start from" value={start} placeholder={paths?.start.name ?? "Any job"} onChange={setStart} />
      {callState.error && start === "" ? <p class="empty">{callState.error}.</p> : <CallStatus callState={callState} />}
      {paths && <CohortView paths={paths} />}
      {paths && <NextSteps paths={paths} />}
    </Card>
  );
}
