import type { JSX } from "preact";
import type { PageState } from "./controller";
import type { PendingFile } from "./files";
import type { PanelProps } from "./panel";
import { FilePicker } from "./FilePicker";
import { ForgetButton } from "./ForgetButton";
import SavedLists from "./SavedLists";

interface Props {
  state: PageState;
  panel: PanelProps;
  onSamples: () => void;
}

export function StartScreen({ state: { error, storage }, panel, onSamples }: Props): JSX.Element {
  const onFiles = (files: PendingFile[]): void => panel.controller.addFiles(files);
  return (
    <div class="start stack">
      <div class="start-ranks" aria-hidden="true">{[86, 71, 54].map((index): JSX.Element => <span key={index} style={{ width: `${index}%` }}>{index}</span>)}</div>
      <h1>Which resumes should you read first?</h1>
      <p class="muted">Drop a pile, pick the job, and get a ranked shortlist with the reasons for every place. The resumes are read in this tab and never leave your machine.</p>
      {error && <p class="notice error" role="alert">{error}</p>}
      <div class="card stack drop">
        <h2>Drop a folder of resumes here</h2>
        <div class="row">
          <FilePicker label="Choose a folder" className="primary" directory onFiles={onFiles} />
          <FilePicker label="Choose files" className="" onFiles={onFiles} />
          <button type="button" class="button" onClick={onSamples}>Try a sample pile</button>
        </div>
        <p class="muted small">PDF, Word, ODT, RTF, HTML, Markdown, text, JSON Resume, a CSV or JSONL export, or a zip of them, in English. For more than a few thousand, use <code>skillcube library add</code>.</p>
      </div>
      <p class="muted small">The score orders a pile for a person to read. It decides nothing.</p>
      {panel.shortlistStore.saved.length > 0 && <SavedLists {...panel} />}
      {(storage ?? panel.shortlistStore.saved.length > 0) && <ForgetButton {...panel} />}
    </div>
  );
}
