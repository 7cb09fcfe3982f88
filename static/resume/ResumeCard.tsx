import type { JSX } from "preact";
import type { Source } from "../generated/resume";
import type { Mark } from "../generated/score";
import { Editor } from "./Editor";
import { FileButton } from "./FileButton";
import type { WorkspaceController } from "./workspace";

interface Props {
  workspace: WorkspaceController;
  source: Source;
  marks: Mark[];
  highlighted?: string;
  onFile: (file: File) => void;
}

/** The editor of the open resume, with its history and file buttons. */
export function ResumeCard({ workspace, source, marks, highlighted, onFile }: Props): JSX.Element {
  const close = (): void => workspace.replace({ source: undefined, query: {}, rejected: [] }, "Closed your resume.");
  return (
    <section class="card stack sheet" aria-labelledby="sheet">
      <div>
        <h2 id="sheet">Your resume</h2>
        <p class="muted small">
          Edit it here, and the scores follow. <mark class="job">Shown in use</mark> earns more than <mark class="list">only listed</mark>.
        </p>
      </div>
      <Editor
        text={source.text} marks={marks} highlighted={highlighted}
        onInput={(text): void => workspace.editSource({ ...source, text })}
      />
      <div class="row">
        <FileButton label="Open another" className="small" onFile={onFile} />
        <button type="button" class="button small quiet" disabled={!workspace.canUndo} onClick={workspace.undo}>Step back</button>
        <button type="button" class="button small quiet" disabled={!workspace.canRedo} onClick={workspace.redo}>Redo</button>
        <button type="button" class="button small quiet" onClick={close}>Close</button>
      </div>
    </section>
  );
}
