import type { JSX } from "preact";
import { fileTypes } from "../reading/extract";

interface Props {
  label: string;
  className: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, className, onFile }: Props): JSX.Element {
  return (
    <label class={`button ${className}`}>
      {label}
      <input
        class="visually-hidden" type="file" accept={fileTypes}
        onChange={({ currentTarget }): void => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
