import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { featureWorker } from "../features/client";
import type { Options, Paper, Template } from "../generated/export";
import { fetchAsset } from "../lib/asset";
import { useCall } from "../lib/call";
import { downloadFile } from "../lib/download";
import { formatError } from "../lib/errors";
import type { PanelProps } from "../resume/panel";
import "./export.css";
import { Preview } from "./Preview";

// The fonts load with this panel's code, which is their only consumer.
await Promise.all(["Sans-Regular", "Sans-Bold", "Serif-Regular", "Serif-Bold"].map(async (face): Promise<null> => {
  const name = `Liberation${face}.ttf`;
  return featureWorker.call("loadFont", name, new Uint8Array(await (await fetchAsset(name)).arrayBuffer()));
}));

const templateLabels: Record<Template, string> = { modern: "Modern", classic: "Classic", compact: "Compact" };
const paperLabels: Record<Paper, string> = { a4: "A4", letter: "Letter" };
const docxMediaType = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const formats = [
  { label: "PDF", method: "exportPdf", extension: "pdf", type: "application/pdf" },
  { label: "DOCX", method: "exportDocx", extension: "docx", type: docxMediaType },
  { label: "text", method: "exportText", extension: "txt", type: "text/plain;charset=utf-8" },
] as const;

/** Previews the resume in a template, and saves it. A file holds the editor's text and the corrections, and no pending suggestion. */
export default function Download({ source }: PanelProps): JSX.Element {
  const [options, setOptions] = useState<Options>({ template: "modern" });
  const [error, setError] = useState<string>();
  const { value: defaults } = useCall(featureWorker, "getFileDefaults", source, [source]);
  const preview = useCall(featureWorker, "exportPdf", { source, options }, [source, options]);

  const saveFile = async ({ method, extension, type }: (typeof formats)[number]): Promise<void> => {
    try {
      const { name } = await featureWorker.call("getFileDefaults", source);
      const content = await featureWorker.call(method, { source, options });
      downloadFile(`${name}.${extension}`, new Blob([content], { type }));
      setError(undefined);
    } catch (cause) {
      setError(formatError(cause));
    }
  };
  return (
    <div class="card download">
      <div class="stack">
        <Choice
          label="Template" labels={templateLabels} value={options.template}
          onChange={(template): void => setOptions({ ...options, template })}
        />
        <Choice
          label="Paper" labels={paperLabels} value={options.paper ?? defaults?.paper}
          onChange={(paper): void => setOptions({ ...options, paper })}
        />
        <div class="row">
          {formats.map((format, i): JSX.Element => (
            <button key={i} type="button" class={i === 0 ? "button primary" : "button"} onClick={(): void => void saveFile(format)}>
              Download {format.label}
            </button>
          ))}
        </div>
        <p class="muted small">
          One column of real text, which tracking systems can read. It has your edits and corrections, and only the changes that you
          accepted.
        </p>
        {(error ?? preview.error) && <p class="notice error" role="alert">{error ?? preview.error}</p>}
      </div>
      {!preview.error && <Preview pdf={preview.value} />}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  labels: Record<Value, string>;
  value?: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ label, labels, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div>
      <p class="small"><b>{label}</b></p>
      <div class="segments" role="group" aria-label={label}>
        {(Object.keys(labels) as Value[]).map((key): JSX.Element => (
          <button key={key} type="button" aria-pressed={key === value} onClick={(): void => onChange(key)}>{labels[key]}</button>
        ))}
      </div>
    </div>
  );
}
