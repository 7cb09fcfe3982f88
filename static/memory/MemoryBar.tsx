import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./memory.css";
import { exportBackup } from "./backup";
import { clearStoredState, enableStorage, useStoredState } from "./storage";

interface Props {
  hasResume: boolean;
  onEnable: () => void;
  onImport: (file: File) => void;
}

/** Shows whether the resume is stored in this browser, with the controls to store, export, import and delete it. */
export function MemoryBar({ hasResume, onEnable, onImport }: Props): JSX.Element {
  const { stored, isFull } = useStoredState();
  const [isConfirming, setIsConfirming] = useState(false);
  const applicationCount = stored?.applications?.length ?? 0;
  const enable = (): void => {
    enableStorage();
    onEnable();
  };
  const forget = (): void => {
    setIsConfirming(false);
    clearStoredState();
  };

  return (
    <section class={stored ? "memory row on" : "memory row"} aria-label="Remembering">
      <p class="small">
        {stored
          ? <><b>Remember is on.</b> Any resume and advert that you open here is kept in this browser.</>
          : hasResume ? "Your resume and your adverts are gone when you close this tab." : "Nothing is kept in this browser."}
      </p>
      {!stored && hasResume && <button type="button" class="button small" onClick={enable}>Remember them in this browser</button>}
      {stored && <button type="button" class="button small quiet" onClick={exportBackup}>Export all</button>}
      {(stored ?? !hasResume) && <ImportButton onImport={onImport} />}
      {stored && (
        <button type="button" class="button small" onClick={applicationCount > 1 ? (): void => setIsConfirming(true) : forget}>
          Forget them
        </button>
      )}
      {stored && isConfirming && (
        <p class="notice error row" role="alert">
          This deletes your {applicationCount} applications from this browser.
          <button type="button" class="button small" onClick={forget}>Delete everything</button>
          <button type="button" class="button small quiet" onClick={(): void => setIsConfirming(false)}>Keep them</button>
        </p>
      )}
      {isFull && (
        <p class="notice error" role="alert">
          This browser has no room, so your latest changes are not remembered. Delete some adverts or applications.
        </p>
      )}
    </section>
  );
}

/** Creates its file input on demand, so that the page's only file input is the resume's. */
function ImportButton({ onImport }: Pick<Props, "onImport">): JSX.Element {
  const chooseFile = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
    input.onchange = (): unknown => input.files?.[0] && onImport(input.files[0]);
    input.click();
  };
  return <button type="button" class="button small quiet" onClick={chooseFile}>Import a backup</button>;
}
