import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Reason } from "../generated/leaderboard";
import { useAction } from "./action";
import { deletePlayer, deleteSolve, reportSolve } from "./api";
import { formatDuration, formatNumber } from "./format";
import { NameForm } from "./NameForm";

type Props = { entry: Entry; isOwn: boolean; open: boolean; afterGap: boolean; onToggle: () => void };

export function Row({ entry, isOwn, open, afterGap, onToggle }: Props): VNode {
  return (
    <li class={`board-entry${isOwn ? " mine" : ""}${afterGap ? " after-gap" : ""}`}>
      <button class="board-line" aria-expanded={open} onClick={onToggle}>
        <span class="board-rank" data-rank={entry.rank}>{formatNumber(entry.rank)}</span>
        <bdi class="board-name">{entry.name}</bdi>
        {isOwn && <span class="board-you">you</span>}
        <span class="board-time">{formatDuration(entry.millis)}</span>
      </button>
      {open && <EntryActions entry={entry} isOwn={isOwn} />}
    </li>
  );
}

function EntryActions({ entry, isOwn }: Pick<Props, "entry" | "isOwn">): VNode {
  const [step, setStep] = useState<"rename" | "delete" | "report" | "reported">();
  const { error, runAction } = useAction();
  const renderButton = (label: string, onClick: () => void): VNode => <button class="button small" onClick={onClick}>{label}</button>;
  const renderStepButton = (label: string, targetStep: typeof step): VNode => (
    <button class="button small quiet" aria-expanded={step === targetStep} onClick={() => setStep(step === targetStep ? undefined : targetStep)}>{label}</button>
  );
  const submitReport = (reason: Reason): void => runAction(() => reportSolve(entry.id, reason).then(() => setStep("reported")));
  return (
    <div class="board-options">
      <div class="row">
        <a class="button small" href={`/?replay=${entry.id}`}>Replay</a>
        {isOwn ? <a class="button small" href={`/s/${entry.id}`}>Picture</a> : <a class="button small" href={`/?beat=${entry.id}`}>Beat this time</a>}
        {isOwn && renderStepButton("Rename", "rename")}
        {isOwn ? renderStepButton("Delete", "delete") : renderStepButton("Report", "report")}
      </div>
      {step === "rename" && <NameForm name={entry.name} />}
      {step === "delete" && (
        <div class="row">
          <p class="small muted">Its replay and link go too, for good.</p>
          {renderButton("Delete this time", () => runAction(() => deleteSolve(entry.id)))}
          {renderButton("Delete all my times", () => runAction(deletePlayer))}
        </div>
      )}
      {step === "report" && (
        <div class="row">
          <p class="small muted">What is wrong with it?</p>
          {renderButton("The name", () => submitReport("name"))}
          {renderButton("It looks like cheating", () => submitReport("cheating"))}
        </div>
      )}
      {step === "reported" && <p class="small board-good" role="status">Thank you. The people who run this site can now review it.</p>}
      {error && <p class="small board-bad" role="alert">{error}</p>}
    </div>
  );
}
