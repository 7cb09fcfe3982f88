import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { bookmarkletPage } from "../adverts/bookmarklet";
import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import { formatError } from "../lib/errors";
import type { GoWorker } from "../lib/rpc";
import { ApplicationList } from "../memory/ApplicationList";
import { importBackup } from "../memory/backup";
import { MemoryBar } from "../memory/MemoryBar";
import type { Application } from "../memory/storage";
import { extractText } from "../reading/extract";
import { useFileDrop } from "./drop";
import { OverrideButton } from "./OverrideButton";
import { Results } from "./Results";
import { StartScreen } from "./StartScreen";
import { useWorkspace } from "./workspace";

/** An error from opening a file. source is set if the file was read, and the scorer refused its text. */
interface Failure {
  message: string;
  source?: Source;
}

export function App({ engine }: { engine: GoWorker<EngineMethods> }): JSX.Element {
  const workspace = useWorkspace();
  const [opening, setOpening] = useState<string>();
  const [failure, setFailure] = useState<Failure>();
  const hasResume = useRef(false);
  hasResume.current = workspace.source !== undefined;

  const openSource = (source: Source): void => {
    setFailure(undefined);
    workspace.replace({ source, rejected: [] }, hasResume.current ? "Replaced your resume." : undefined);
  };
  const openFile = async (file: File): Promise<void> => {
    setOpening(file.name);
    let source: Source | undefined;
    try {
      source = await extractText(engine, file);
      // A file that cannot be scored must not replace the open resume.
      if (hasResume.current) await engine.call("scoreResume", { source, query: {} });
      openSource(source);
    } catch (cause) {
      setFailure({ message: source ? `${file.name} was not opened. ${formatError(cause)}` : formatError(cause), source });
    }
    setOpening(undefined);
  };
  const openApplication = ({ source, query, rejected, id }: Application): void => {
    workspace.replace({ source, query, rejected, id }, hasResume.current ? "Opened a saved version." : undefined);
    scrollTo({ top: 0 });
  };
  const importFile = async (file: File): Promise<void> => {
    try {
      const { source, query = {}, rejected = [] } = await importBackup(file);
      setFailure(undefined);
      // With an advert, the file's open resume is also one of its applications.
      if (source && !hasResume.current && !query.advert) workspace.replace({ source, query, rejected });
    } catch (cause) {
      setFailure({ message: formatError(cause) });
    }
  };
  const onFile = (file: File): void => void openFile(file);
  const dragging = useFileDrop(onFile);

  const notice = (
    <>
      {failure && !opening && (
        <p class="notice error row" role="alert">
          {failure.message}
          {failure.source && <OverrideButton engine={engine} source={failure.source} query={{}} onOverride={openSource} />}
        </p>
      )}
      {bookmarkletPage && !workspace.source && (
        <p class="notice" role="status">Your advert is here. Add your resume to see how well they match.</p>
      )}
    </>
  );
  const applications = <ApplicationList openId={workspace.source && workspace.id} onOpen={openApplication} />;
  const screenProps = { workspace, notice, applications, onFile };
  return (
    <div class={dragging ? "stack dragging" : "stack"}>
      <MemoryBar hasResume={hasResume.current} onEnable={workspace.save} onImport={(file): void => void importFile(file)} />
      {workspace.source
        ? <Results {...screenProps} engine={engine} source={workspace.source} />
        : <StartScreen {...screenProps} onText={(text): void => openSource({ text })} />}
      {opening && <p class="notice toast slow" role="status">Reading {opening}…</p>}
      {workspace.message && !opening && (
        <p class="notice toast row" role="status">
          {workspace.message}
          <button type="button" class="button small" onClick={workspace.undo}>Undo</button>
          <button type="button" class="button small quiet" aria-label="Dismiss" onClick={workspace.dismissMessage}>✕</button>
        </p>
      )}
    </div>
  );
}
