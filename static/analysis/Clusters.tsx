import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AdvertsInput } from "../jobfair/AdvertsInput";
import type { Advert } from "../generated/advert";
import type { Cluster, Result } from "../generated/cluster";
import { CallStatus } from "../improve/CallStatus";
import { type CallState, useCall } from "../lib/call";
import { Card } from "../market/Card";
import type { PanelProps } from "../recruit/panel";
import samples from "./adverts.txt";
import { Collapsible, PagedList, ResumeDisclosure } from "./components";

const defaultVigilance = 0.2;

export default function Clusters(props: PanelProps): JSX.Element {
  return (
    <div class="stack">
      <ResumeClusters {...props} />
      <EmployerClusters {...props} />
    </div>
  );
}

function ResumeClusters({ engine, resumeSet, hideNames }: PanelProps): JSX.Element {
  const [vigilance, setVigilance] = useState(defaultVigilance);
  const callState = useCall(engine, "clusterResumes", { vigilance, hideNames }, [resumeSet, vigilance, hideNames]);
  return (
    <Card title="Kinds of people in this pile" description="Each group is named by the job and the keywords that its members share.">
      <VigilanceSlider value={vigilance} onChange={setVigilance} />
      <ClusterList callState={callState} renderMember={(id, position): JSX.Element => <ResumeDisclosure engine={engine} number={resumeSet.numbers[position] ?? 0} hideNames={hideNames}>{id}</ResumeDisclosure>} />
    </Card>
  );
}

function EmployerClusters({ engine }: PanelProps): JSX.Element {
  const [adverts, setAdverts] = useState<Advert[]>([]);
  const [vigilance, setVigilance] = useState(defaultVigilance);
  const callState = useCall(engine, "clusterEmployers", { adverts, vigilance }, [adverts, vigilance]);
  return (
    <Card title="Kinds of employer" description="Add adverts that name their company, and the employers are grouped by what they ask for.">
      <AdvertsInput engine={engine} adverts={adverts} samples={samples} onChange={setAdverts} />
      {adverts.length > 0 && <VigilanceSlider value={vigilance} onChange={setVigilance} />}
      {adverts.length > 0 && <ClusterList callState={callState} renderMember={(id): JSX.Element => <>{id}</>} />}
    </Card>
  );
}

function VigilanceSlider({ value, onChange }: { value: number; onChange: (value: number) => void }): JSX.Element {
  return (
    <label class="cut small">
      <span>Vigilance <span class="muted">broad to narrow</span></span>
      <span>{value.toFixed(1)}</span>
      <input type="range" min={0.1} max={1} step={0.1} value={value} onInput={({ currentTarget }): void => onChange(Number(currentTarget.value))} />
    </label>
  );
}

type MemberRenderer = (id: string, position: number) => JSX.Element;

function ClusterList({ callState, renderMember }: { callState: CallState<Result>; renderMember: MemberRenderer }): JSX.Element {
  const { summary, groups = [], others = [] } = callState.value ?? {};
  const largest = groups[0]?.members.length ?? 1;
  return (
    <>
      <CallStatus callState={callState} />
      {summary && <p class={groups.length === 0 ? "empty" : undefined} role="status">{summary}</p>}
      <PagedList items={groups} noun="groups" renderRow={(group): JSX.Element => <Row key={group.name} group={group} largest={largest} renderMember={renderMember} />} />
      {groups.length > 0 && others.length > 0 && (
        <Collapsible summary={`${others.length} in no group`}>
          <PagedList items={others} noun="others" renderRow={(id, i): JSX.Element => <li key={i} class="small">{id}</li>} />
        </Collapsible>
      )}
    </>
  );
}

function Row({ group, largest, renderMember }: { group: Cluster; largest: number; renderMember: MemberRenderer }): JSX.Element {
  const { name, reason, keywords, members, positions } = group;
  return (
    <li class="kind">
      <span class="headline"><strong>{name}</strong> <b>{members.length}</b></span>
      <i class="share" style={{ width: `${(100 * members.length) / largest}%` }} />
      <span class="muted small">{reason}</span>
      <Collapsible summary="Members and keywords">
        <p class="row">{keywords.map((shared): JSX.Element => <span key={shared.keyword} class="chip">{shared.keyword}: {shared.members} of {members.length}</span>)}</p>
        <PagedList items={members} noun="members" renderRow={(id, i): JSX.Element => <li key={positions[i]} class="small">{renderMember(id, positions[i] ?? 0)}</li>} />
      </Collapsible>
    </li>
  );
}
