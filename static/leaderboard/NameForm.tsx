import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { useAction } from "./action";
import { renamePlayer } from "./api";

export function NameForm({ name }: { name: string }): VNode {
  const id = useId();
  const [inputText, setInputText] = useState(name);
  const [saved, setSaved] = useState<string>();
  const { busy, error, runAction } = useAction();
  useEffect(() => setInputText(name), [name]); // follows a rename in another form

  function saveName(event: Event): void {
    event.preventDefault();
    runAction(async () => {
      const displayName = await renamePlayer(inputText);
      setInputText(displayName);
      setSaved(displayName);
    });
  }

  const done = saved === inputText && !error;
  return (
    <form class="board-field" onSubmit={saveName}>
      <label for={id}>Nickname</label>
      <input
        id={id}
        class="field"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={inputText}
        aria-describedby={`${id}-note`}
        aria-invalid={error !== undefined}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setInputText(event.currentTarget.value)}
      />
      <button class="button" aria-busy={busy}>Save</button>
      <p id={`${id}-note`} class={`small ${error ? "board-bad" : done ? "board-good" : "muted"}`} aria-live="polite">
        {error ?? (done ? "Saved. That is your name on the boards." : "Everyone can see it, so don’t use your full name.")}
      </p>
    </form>
  );
}
