import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AdvertCard } from "./AdvertCard";
import { FileButton } from "./FileButton";
import sample from "./sample.txt";
import type { WorkspaceController } from "./workspace";

interface Props {
  workspace: WorkspaceController;
  notice: JSX.Element;
  applications: JSX.Element;
  onText: (text: string) => void;
  onFile: (file: File) => void;
}

const tiles = ["budgeting", "triage", "Python", "welding", "SEO", "payroll"];

export function StartScreen({ workspace, notice, applications, onText, onFile }: Props): JSX.Element {
  const [inputText, setInputText] = useState("");
  return (
    <div class="start stack">
      <div class="start-tiles" aria-hidden="true">{tiles.map((word): JSX.Element => <span key={word}>{word}</span>)}</div>
      <h1>How well does your resume match the job?</h1>
      <p class="muted">
        See which requirements you meet, improve the wording, and download a resume to send. It is read in this tab and never leaves
        your machine.
      </p>
      {notice}
      <div class="side-by-side">
        <section class="card stack drop" aria-labelledby="drop-heading">
          <div>
            <h2 id="drop-heading">Drop your resume here</h2>
            <p class="muted small">PDF, Word, ODT, RTF, HTML, Markdown, text or JSON Resume, in English</p>
          </div>
          <div class="row">
            <FileButton label="Choose a file" className="primary" onFile={onFile} />
            <button type="button" class="button" onClick={(): void => onText(sample)}>Try a sample</button>
          </div>
          <textarea
            class="field" rows={3} aria-label="Paste your resume" placeholder="Or paste its text" value={inputText}
            onInput={({ currentTarget: { value }, inputType }): void =>
              inputType === "insertFromPaste" && value.trim() ? onText(value) : setInputText(value)}
          />
          {inputText.trim() && <button type="button" class="button" onClick={(): void => onText(inputText)}>Score this text</button>}
        </section>
        <AdvertCard query={workspace.query} onQuery={workspace.setQuery} />
      </div>
      {applications}
    </div>
  );
}
