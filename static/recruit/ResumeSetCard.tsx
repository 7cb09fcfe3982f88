import type { JSX } from "preact";
import type { Controller, PageState } from "./controller";
import { FilePicker } from "./FilePicker";
import type { PendingFile } from "./files";
import { ForgetButton } from "./ForgetButton";
import { formatCount, type PanelProps } from "./panel";
import type { PileFile } from "./pile";

export function ResumeSetCard({ controller, resumeSet, hideNames, shortlistStore, state }: PanelProps & { state: PageState }): JSX.Element {
  const { progress, skippedCount, error, storage } = state;
  const { resumes, duplicates, unreadable, setApart } = resumeSet;
  const addFiles = (files: PendingFile[]): void => controller.addFiles(files);
  const clearPile = (): unknown => confirm("Clear the pile? Its stages and notes go too.") && controller.clearPile();
  const listProps = { controller, hideNames, isOpen: resumes === 0 };
  return (
    <section class="card stack pile">
      <div class="row spread">
        <h2>{progress && resumes === 0 ? (progress.isRestoring ? "Reopening" : "Reading") : formatCount(resumes, "resume")}</h2>
        <Switch label="Hide names" checked={hideNames} onChange={(checked): void => controller.setHideNames(checked)} />
      </div>
      {progress && (
        <div class="row spread">
          <progress aria-label="Files read" max={progress.total || undefined} value={progress.total ? progress.done : undefined} />
          <span class="small muted">
            {progress.total ? `${progress.done.toLocaleString("en")} of ${formatCount(progress.total, "file")} read` : "Getting ready…"}
          </span>
          {!progress.isRestoring && (
            <button type="button" class="button small" onClick={(): void => controller.cancelImport()}>Cancel</button>
          )}
        </div>
      )}
      {error && <p class="notice error small" role="alert">{error}</p>}
      {!!skippedCount && (
        <p class="notice small" role="status">
          Cancelled, with {formatCount(skippedCount, "file")} not read. Add the folder again to go on.
        </p>
      )}
      {duplicates > 0 && <p class="small muted">{formatCount(duplicates, "duplicate")} merged.</p>}
      <FileList {...listProps} files={unreadable} className="error unreadable" label="could not be read" />
      <FileList {...listProps} files={setApart} className="set-apart" label="set apart as not a resume" />
      <div class="row">
        <FilePicker label="Add a folder" className="small" directory onFiles={addFiles} />
        <FilePicker label="Add files" className="small" onFiles={addFiles} />
        <button type="button" class="button small quiet" onClick={clearPile}>Clear</button>
      </div>
      <div class="keep">
        <Switch label="Keep in this browser" checked={!!storage} onChange={(checked): void => controller.setKept(checked)} />
        {storage?.error
          ? <p class="notice error small" role="alert">{storage.error}</p>
          : <p class="small muted">{describeStorage(storage)}</p>}
        {(storage ?? shortlistStore.saved.length > 0) && <ForgetButton controller={controller} shortlistStore={shortlistStore} />}
      </div>
    </section>
  );
}

function describeStorage(storage: PageState["storage"]): string {
  if (!storage) return "Until then, the pile, jobs, stages and notes go when this tab closes.";
  return storage.hasUnsavedChanges ? "Saving…" : "Saved, unencrypted, on this machine only.";
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function Switch({ label, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="row switch">
      <input type="checkbox" role="switch" checked={checked} onChange={({ currentTarget }): void => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface FileListProps {
  controller: Controller;
  files: PileFile[];
  className: string;
  label: string;
  hideNames: boolean;
  isOpen: boolean;
}

/** Lists files that are not ranked, each with its reason. */
function FileList({ controller, files, className, label, hideNames, isOpen }: FileListProps): JSX.Element | null {
  const renderFile = (file: PileFile): JSX.Element => {
    const name = hideNames ? `File ${file.number}` : file.id;
    return (
      <li key={file.number}>
        <b>{name}</b>
        {file.setApartReason ?? (hideNames ? "Show names to see why." : file.error)}
        <span class="row">
          {file.setApartReason && (
            <button type="button" class="button small" aria-label={`Put back ${name}`} onClick={(): void => controller.putBack(file)}>
              Put back
            </button>
          )}
          <button
            type="button" class="button small" aria-label={`Remove ${name}`} onClick={(): void => controller.removeFiles([file.number])}
          >
            Remove
          </button>
        </span>
      </li>
    );
  };
  return files.length === 0 ? null : (
    <details class={`notice small files ${className}`} open={isOpen || undefined}>
      <summary>{formatCount(files.length, "file")} {label}</summary>
      <ul class="plain">{files.map(renderFile)}</ul>
    </details>
  );
}
