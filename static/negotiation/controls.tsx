import type { JSX } from "preact";
import type { Style } from "../generated/negotiate";
import "./controls.css";

const styles: [Style, string][] = [["firm", "Firm"], ["fair", "Fair"], ["hurried", "In a hurry"]];

export function StylePicker({ style, onChange }: { style: Style; onChange: (style: Style) => void }): JSX.Element {
  return (
    <div class="row">
      <b class="small">The recruiter is</b>
      <div class="segments" role="group" aria-label="The recruiter's style">
        {styles.map(([value, label]): JSX.Element => (
          <button key={value} type="button" aria-pressed={value === style} onClick={(): void => onChange(value)}>{label}</button>
        ))}
      </div>
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  /** The default that is displayed while value is undefined. */
  placeholder?: number;
  note?: string;
  onChange: (value: number | undefined) => void;
}

/** An integer input. It reports undefined while empty. */
export function NumberField({ label, value, placeholder, note, onChange }: NumberProps): JSX.Element {
  const handleInput = ({ valueAsNumber }: HTMLInputElement): void => {
    onChange(Number.isNaN(valueAsNumber) ? undefined : Math.round(Math.max(-1, Math.min(valueAsNumber, 1e12))));
  };
  return (
    <label>
      <b>{label}</b>
      <input class="field" type="number" min={0} value={value ?? ""} placeholder={placeholder?.toString()} onInput={({ currentTarget }): void => handleInput(currentTarget)} />
      {note && <span class="muted">{note}</span>}
    </label>
  );
}
