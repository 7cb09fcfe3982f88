import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AddResult } from "../generated/rank";
import { formatError } from "../lib/errors";
import { bookmarkletPage, buildBookmarkletUrl } from "./bookmarklet";
import { featureWorker } from "../features/client";
import { addFile } from "./addFile";

const fileTypes = ".txt,.md,.html,.htm,.pdf,.docx,.odt,.rtf,.csv,.tsv,.jsonl,.json";

let pendingPage = bookmarkletPage;

/** Imports the user's adverts from pasted text, files or the bookmarklet. */
export function AdvertImporter({ onAdded }: { onAdded: () => void }): JSX.Element {
  const [inputText, setInputText] = useState("");
  const [result, setResult] = useState<AddResult | "busy">();
  const [dragging, setDragging] = useState(false);

  async function runImporters(importers: (() => Promise<AddResult>)[]): Promise<boolean> {
    setResult("busy");
    const all: AddResult = { new: 0, repeats: 0, problems: [] };
    for (const runImporter of importers) {
      const added = await runImporter().catch((cause: unknown): AddResult => ({ new: 0, repeats: 0, problems: [formatError(cause)] }));
      all.new += added.new;
      all.repeats += added.repeats;
      all.problems.push(...added.problems);
    }
    setResult(all);
    if (all.new + all.repeats > 0) onAdded();
    return all.problems.length === 0;
  }
  const addFiles = (files?: FileList | null): void => void runImporters([...(files ?? [])].map((file) => (): Promise<AddResult> => addFile(file)));
  const addInputText = async (): Promise<void> => {
    if (await runImporters([(): Promise<AddResult> => featureWorker.call("addText", inputText)])) setInputText("");
  };
  useEffect((): void => {
    const page = pendingPage;
    pendingPage = undefined;
    if (page) void runImporters([(): Promise<AddResult> => featureWorker.call("addPage", page)]);
  }, []);

  // Stops propagation, because the page's own drop handler would open the file as a resume.
  const handleDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setDragging(event.type === "dragover");
    if (event.type === "drop") addFiles(event.dataTransfer.files);
  };

  return (
    <section class={`card stack bring${dragging ? " over" : ""}`} aria-labelledby="bring" onDragOver={handleDrag} onDragLeave={handleDrag} onDrop={handleDrag}>
      <header>
        <h2 id="bring">Match adverts</h2>
        <p class="muted small">Paste them, or drop files on this card. They stay in this tab, and are checked for scams.</p>
      </header>
      <textarea
        class="field" rows={3} aria-label="Paste adverts" placeholder="Paste one advert, or many with a line of --- between them"
        value={inputText} onInput={({ currentTarget }): void => setInputText(currentTarget.value)}
      />
      <div class="row">
        <button type="button" class="button primary" disabled={!inputText.trim() || result === "busy"} onClick={(): void => void addInputText()}>Match</button>
        <label class="button">
          Choose files
          <input
            class="visually-hidden" type="file" multiple accept={fileTypes}
            onChange={({ currentTarget }): void => {
              addFiles(currentTarget.files);
              currentTarget.value = "";
            }}
          />
        </label>
        <span class="muted small" role="status">{result === "busy" ? "Reading…" : result && formatCounts(result)}</span>
      </div>
      {typeof result === "object" && result.problems.length > 0 && (
        <div class="notice error" role="alert">{result.problems.map((problem): JSX.Element => <p key={problem}>{formatError(problem)}</p>)}</div>
      )}
      <p class="muted small">
        Or drag <a class="chip" href={buildBookmarkletUrl()} onClick={(event): void => event.preventDefault()}>Match this advert</a> to
        your bookmarks bar, and press it on any advert's page.
      </p>
    </section>
  );
}

function formatCounts({ new: added, repeats }: AddResult): string {
  const counts = [added > 0 && `${added.toLocaleString()} added`, repeats > 0 && `${repeats.toLocaleString()} already here`];
  return counts.filter(Boolean).join(", ");
}
