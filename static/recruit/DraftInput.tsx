import type { InputHTMLAttributes, JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type InputAttribute =
  "aria-label" | "placeholder" | "min" | "max" | "step" | "maxLength" | "autocomplete" | "autocapitalize" | "spellcheck";

type Props = Pick<InputHTMLAttributes<HTMLInputElement>, InputAttribute> & {
  type?: "number" | "search";
  list?: string;
  value: string | number | undefined;
  /** Commits on every keystroke, instead of on Enter or blur. */
  isLive?: boolean;
  onCommit: (text: string) => void;
};

/** An input whose uncommitted text survives re-rendering. It takes over value only when that changes from outside. */
export function DraftInput({ value = "", isLive, onCommit, ...attributes }: Props): JSX.Element {
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect((): void => {
    if (element.current && element.current !== document.activeElement) element.current.value = String(value);
  }, [value]);
  const commit = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => onCommit(currentTarget.value);
  return <input ref={element} class="field" {...attributes} {...(isLive ? { onInput: commit } : { onChange: commit })} />;
}

interface NumberProps {
  label: string;
  value: number | undefined;
  max?: number;
  onChange: (value: number | undefined) => void;
}

/** A labelled input for a number above 0. Anything else is undefined. */
export function NumberInput({ label, value, max, onChange }: NumberProps): JSX.Element {
  const commit = (text: string): void => onChange(Number(text) > 0 ? Number(text) : undefined);
  return <label>{label}<DraftInput type="number" min={0} max={max} step="any" isLive value={value} onCommit={commit} /></label>;
}
