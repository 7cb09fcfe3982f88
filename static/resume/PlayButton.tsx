import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { featureWorker } from "../features/client";
import type { Source } from "../generated/resume";
import { formatError } from "../lib/errors";
import { sessionStore } from "../lib/storage";
import { resumeThemeKey } from "../play/storage";

const cubePage = "/?cube=resume";

/** Opens the game with a theme built from source. The theme is passed through session storage, never the URL. */
export function PlayButton({ source }: { source: Source }): JSX.Element {
  const [state, setState] = useState<"busy" | "blocked">();
  const [error, setError] = useState<string>();
  const openGame = async (): Promise<void> => {
    setError(undefined);
    setState("busy");
    try {
      if (!sessionStore.writeJson(resumeThemeKey, await featureWorker.call("buildTheme", source))) {
        throw new Error("This browser will not store your cube. Allow this site to store data, then try again.");
      }
      // A new tab inherits a copy of session storage, and this tab keeps the resume open. After a slow download the
      // popup is blocked, and needs a second click.
      setState(open(cubePage) ? undefined : "blocked");
    } catch (cause) {
      setError(formatError(cause));
      setState(undefined);
    }
  };
  if (state === "blocked") {
    return <a class="button small" href={cubePage} target="_blank" rel="opener" onClick={(): void => void setTimeout(setState)}>Open my cube</a>;
  }
  return (
    <>
      <button type="button" class="button small" disabled={state === "busy"} onClick={(): void => void openGame()}>Play my resume</button>
      {error && <p class="notice error" role="alert">{error}</p>}
    </>
  );
}
