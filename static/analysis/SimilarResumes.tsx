import type { JSX } from "preact";
import type { Saved } from "../generated/shortlist";
import { CallStatus } from "../improve/CallStatus";
import { useCall } from "../lib/call";
import { Card } from "../market/Card";
import type { PanelProps } from "../recruit/panel";
import { WithShortlist } from "../recruit/WithShortlist";
import { PagedList, ResumeDisclosure } from "./components";

export default function SimilarResumes(props: PanelProps): JSX.Element {
  return (
    <Card title="More like my shortlist" description="Drawn from the pile's groups, from shared keywords, and from who your other saved shortlists hold alongside the same people.">
      <WithShortlist {...props} top={3} show={(list): JSX.Element => <Recommended {...props} list={list} />} />
    </Card>
  );
}

function Recommended({ engine, resumeSet, shortlistStore, hideNames, list }: PanelProps & { list: Saved }): JSX.Element {
  const request = { shortlist: list, others: shortlistStore.saved, top: 40, hideNames };
  const callState = useCall(engine, "recommendResumes", request, [resumeSet, list, shortlistStore.saved, hideNames]);
  const { summary, resumes = [] } = callState.value ?? {};
  return (
    <>
      <CallStatus callState={callState} />
      {summary && <p class={resumes.length === 0 ? "empty" : undefined} role="status">{summary}</p>}
      <PagedList
        items={resumes} noun="resumes"
        renderRow={({ id, number, name, title, likeness, reasons }): JSX.Element => (
          <li key={number} class="alike">
            <span class="headline"><span><strong>{name || id}</strong> <span class="muted small">{title}</span></span> <span class="chip">Likeness {Math.round(likeness)}</span></span>
            <span class="muted small">{reasons.join(" ")}</span>
            <ResumeDisclosure engine={engine} number={number} hideNames={hideNames}>Read {hideNames ? "the resume" : id}</ResumeDisclosure>
          </li>
        )}
      />
    </>
  );
}
