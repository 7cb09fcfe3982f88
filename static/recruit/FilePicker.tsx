import type { JSX } from "preact";
import { fileTypes } from "../reading/extract";
import { type PendingFile, toPendingFiles } from "./files";

interface Props {
  label: string;
  className: string;
  directory?: boolean;
  onFiles: (files: PendingFile[]) => void;
}

/** A button that opens the file picker, or the directory picker if directory is set. */
export function FilePicker({ label, className, directory, onFiles }: Props): JSX.Element {
  return (
    <label class={`button ${className}`}>
      {label}
      <input
        class="visually-hidden" type="file" multiple {...(directory ? { webkitdirectory: true } : { accept: `${fileTypes},.zip,.csv,.tsv,.jsonl` })}
        onChange={({ currentTarget }): void => {
          onFiles(toPendingFiles(currentTarget.files ?? []));
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
