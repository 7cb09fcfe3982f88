import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Advert } from "../generated/advert";
import type { FeatureMethods } from "../generated/methods";
import { formatError } from "../lib/errors";
import type { GoWorker } from "../lib/rpc";
import { fileTypes, extractText } from "../reading/extract";
import { formatCount } from "../recruit/panel";

interface Props {
  engine: GoWorker<FeatureMethods>;
  adverts: Advert[];
  /** The text that the sample button adds. */
  samples: string;
  onChange: (change: (adverts: Advert[]) => Advert[]) => void;
}

type ParseResult = FeatureMethods["parseAdverts"]["output"];

function appendNewAdverts(existing: Advert[], added: Advert[]): Advert[] {
  const known = new Set(existing.map((advert): string => JSON.stringify(advert)));
  return [...existing, ...added.filter((advert): boolean => !known.has(JSON.stringify(advert)))];
}

/** Takes the files that are dropped on the job fair, or on the card around the returned element, away from the pile. */
function useCardDrop(onFiles: (files: File[]) => void): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect((): (() => void) => {
    const abortController = new AbortController();
    const zone = root.current?.closest<HTMLElement>(".fair") ?? root.current?.closest<HTMLElement>(".card");
    const handleDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") onFiles(Array.from(event.dataTransfer.files));
    };
    for (const type of ["dragover", "drop"] as const) zone?.addEventListener(type, handleDrag, { signal: abortController.signal });
    return (): void => abortController.abort();
  }, []);
  return root;
}

/** Collects adverts from pasted text and from files. An advert that is added twice counts once. */
export function AdvertsInput({ engine, adverts, samples, onChange }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [errorMessages, setErrorMessages] = useState<string[]>([]);

  const parseText = (name: string, text: string): Promise<ParseResult> => engine.call("parseAdverts", { name, text }, new Uint8Array());
  const parseFile = async (file: File): Promise<ParseResult> => /\.pdf$/i.test(file.name)
    ? parseText(file.name, (await extractText(engine, file)).text)
    : engine.call("parseAdverts", { name: file.name }, new Uint8Array(await file.arrayBuffer()));

  /** Adds the parsed adverts, and returns whether there were no errors. */
  async function addAdverts(pendingResults: Promise<ParseResult>[]): Promise<boolean> {
    const all = await Promise.all(pendingResults.map((parsed): Promise<ParseResult> => parsed.catch((cause: unknown): ParseResult => ({ adverts: [], errors: [formatError(cause)] }))));
    const failed = all.flatMap((parsed): string[] => parsed.errors ?? []);
    setErrorMessages(failed);
    onChange((existing): Advert[] => appendNewAdverts(existing, all.flatMap((parsed): Advert[] => parsed.adverts ?? [])));
    return failed.length === 0;
  }
  const addPastedText = async (): Promise<void> => {
    if (await addAdverts([parseText("pasted", text)])) setText("");
  };
  const root = useCardDrop((files): void => void addAdverts(files.map(parseFile)));
  // The two quiet buttons swap places, so the second click of a double click would undo the first.
  const removeAdverts = ({ detail: clickCount }: MouseEvent): unknown => clickCount <= 1 && onChange((): Advert[] => []);

  return (
    <div ref={root} class="stack">
      <textarea
        class="field" rows={4} aria-label="Adverts" placeholder="Paste adverts, with a line of dashes (---) between them"
        value={text} onInput={({ currentTarget }): void => setText(currentTarget.value)}
      />
      <div class="row">
        <button type="button" class="button primary" disabled={!text.trim()} onClick={(): void => void addPastedText()}>Add these</button>
        <label class="button">
          Add files of adverts
          <input
            class="visually-hidden" type="file" multiple accept={`${fileTypes},.csv,.tsv,.jsonl`}
            onChange={({ currentTarget }): void => {
              void addAdverts(Array.from(currentTarget.files ?? [], parseFile));
              currentTarget.value = "";
            }}
          />
        </label>
        {adverts.length === 0
          ? <button type="button" class="button quiet" onClick={(): void => void addAdverts([parseText("sample", samples)])}>Try sample adverts</button>
          : <button type="button" class="button quiet" onClick={removeAdverts}>Remove {formatCount(adverts.length, "advert")}</button>}
      </div>
      {errorMessages.length > 0 && <p class="notice error" role="alert">{errorMessages.slice(0, 3).join(" ")} {errorMessages.length > 3 && `And ${errorMessages.length - 3} more.`}</p>}
    </div>
  );
}
