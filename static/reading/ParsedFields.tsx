import type { JSX } from "preact";
import type { EngineMethods } from "../generated/methods";
import type { Field, Group, Source } from "../generated/resume";
import { useCall } from "../lib/call";
import { downloadFile } from "../lib/download";
import type { GoWorker } from "../lib/rpc";
import "./reading.css";

interface Props {
  engine: GoWorker<EngineMethods>;
  source: Source;
  onChange: (source: Source) => void;
}

/** Renders the parsed fields of source as a form in which the user can correct them. */
export function ParsedFields({ engine, source, onChange }: Props): JSX.Element | null {
  const { value: form } = useCall(engine, "listFields", source, [source]);
  if (!form) return null;

  const corrections = source.corrections ?? [];
  const getFieldValue = ({ path, read }: Field): string => corrections.find((c): boolean => c.path === path && c.was === read)?.value ?? read;
  const correctField = ({ path, read }: Field, value: string): void => {
    const others = corrections.filter((c): boolean => c.path !== path);
    onChange({ ...source, corrections: value === read ? others : [...others, { path, was: read, value }] });
  };
  const exportJsonResume = async (): Promise<void> => {
    const file = await engine.call("exportJsonResume", source);
    downloadFile("resume.json", new Blob([file], { type: "application/json" }));
  };

  const renderGroup = ({ section, label, fields }: Group): JSX.Element => (
    <fieldset key={fields[0]?.path} class={section === "contact" ? "reading-writer" : "reading-entry"}>
      <legend>{label}</legend>
      {fields.map((field): JSX.Element => (
        <label key={field.path} class={getFieldValue(field) === field.read ? undefined : "corrected"}>
          <span>{field.label}</span>
          <input
            class="field"
            value={getFieldValue(field)}
            placeholder="None"
            aria-invalid={field.error !== undefined}
            autocomplete="off"
            spellcheck={false}
            onInput={(event): void => correctField(field, event.currentTarget.value)}
          />
          {field.error && <small class="reading-error" role="alert">{field.error}</small>}
        </label>
      ))}
    </fieldset>
  );

  return (
    <section class="card stack reading" aria-labelledby="reading-title">
      <header>
        <h2 id="reading-title">What a machine reads</h2>
        <p class="muted small">Type over anything that is wrong, and the score follows. An employer's software may trip at the same place.</p>
      </header>
      {form.groups.map(renderGroup)}
      <dl>
        {form.extras.map(({ label, value }): JSX.Element => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <button type="button" class="button small" onClick={(): void => void exportJsonResume()}>Download as JSON Resume</button>
        {corrections.length > 0 && (
          <button type="button" class="button small quiet" onClick={(): void => onChange({ ...source, corrections: [] })}>Undo corrections</button>
        )}
      </div>
    </section>
  );
}
