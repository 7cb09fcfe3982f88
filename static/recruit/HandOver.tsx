import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FeatureMethods } from "../generated/methods";
import type { Shortlist } from "../generated/shortlist";
import { downloadFile } from "../lib/download";
import { formatError } from "../lib/errors";
import { downloadCsv } from "./csv";
import { getJobLabel } from "./jobs";
import { formatCount, type PanelProps } from "./panel";

type Props = PanelProps & { request: FeatureMethods["rankResumes"]["input"]; list: Shortlist };

/** Exports or saves the candidates that are shown. */
export function HandOver({ engine, job, hideNames, shortlistStore, request, list }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
  const showError = (cause: unknown): void => setOutcome({ text: formatError(cause), failed: true });
  const title = name.trim() || `Shortlist for ${getJobLabel(job)}`;

  const exportTop = (top: number): void =>
    void downloadCsv(engine, name.trim() || "shortlist", "exportShortlist", { ...request, top }).catch(showError);
  const exportReport = async (): Promise<void> =>
    downloadFile(`${title}.html`, new Blob([await engine.call("buildReport", { ...request, name: title })], { type: "text/html" }));
  const saveRanking = async (): Promise<void> => {
    const saved = await engine.call("snapshotShortlist", { ...request, name: name.trim() });
    shortlistStore.saveShortlist(saved);
    setOutcome({ text: `Saved “${saved.name}” in this browser, with ${formatCount(saved.members.length, "resume")}.` });
  };
  return (
    <div class="stack hand-over">
      <div class="row">
        <button type="button" class="button primary" onClick={(): void => void exportReport().catch(showError)}>Export report</button>
        <button type="button" class="button" onClick={(): void => exportTop(request.top)}>Export CSV</button>
        {list.kept > request.top && (
          <button type="button" class="button quiet" onClick={(): void => exportTop(list.kept)}>
            Export all {list.kept.toLocaleString("en")}
          </button>
        )}
      </div>
      <p class="muted small">
        The report is one HTML file for a hiring manager: the {formatCount(list.entries.length, "candidate")} listed, with reasons,
        stages, notes and resumes. {hideNames ? "Names are hidden in it." : "Turn on “Hide names” to leave names out."}
      </p>
      <form
        class="row save"
        onSubmit={(event): void => {
          event.preventDefault();
          saveRanking().catch(showError);
        }}
      >
        <input
          class="field" aria-label="Name of this shortlist" placeholder="Name this shortlist" required pattern=".*\S.*" maxLength={80}
          value={name}
          onInput={({ currentTarget }): void => setName(currentTarget.value)}
        />
        <button class="button">Save</button>
      </form>
      {outcome && (
        <p class={`notice small ${outcome.failed ? "error" : "success"}`} role={outcome.failed ? "alert" : "status"}>{outcome.text}</p>
      )}
    </div>
  );
}
