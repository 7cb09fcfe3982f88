import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { SessionMethods } from "../generated/methods";
import { useCall } from "../lib/call";
import type { GoWorker } from "../lib/rpc";

interface Props {
  engine: GoWorker<SessionMethods>;
  label?: string;
  value: string;
  placeholder: string;
  onChange: (title: string) => void;
}

/** A job title input with autocomplete. onChange fires on selection, Enter or blur. */
export function TitleInput({ engine, label = "Job title", value, placeholder, onChange }: Props): JSX.Element {
  const id = useId();
  const [inputText, setInputText] = useState(value);
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const { value: suggested = [] } = useCall(engine, "suggestTitles", inputText, [inputText]);
  const options = open ? suggested : [];
  useEffect((): void => setInputText(value), [value]);

  const commitTitle = (title: string): void => {
    setInputText(title);
    setOpen(false);
    if (title.trim() !== value) onChange(title.trim());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      setOpen(true);
      setActive(Math.max(-1, Math.min(suggested.length - 1, active + step)));
    } else if (event.key === "Enter") commitTitle(options[active] ?? inputText);
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
  };

  return (
    <div class="title-input">
      <label for={id}>{label}</label>
      <input
        id={id} class="field" role="combobox" autocomplete="off" value={inputText} placeholder={placeholder}
        aria-autocomplete="list" aria-controls={`${id}-list`} aria-expanded={options.length > 0}
        aria-activedescendant={options[active] === undefined ? undefined : `${id}-${active}`}
        onKeyDown={onKeyDown} onBlur={(): void => commitTitle(inputText)}
        onInput={({ currentTarget }): void => {
          setInputText(currentTarget.value);
          setOpen(true);
          setActive(-1);
        }}
      />
      <ul id={`${id}-list`} class="plain" role="listbox" aria-label="Designations" hidden={options.length === 0}>
        {options.map((name, i): JSX.Element => (
          <li
            key={name} id={`${id}-${i}`} role="option" aria-selected={i === active}
            onMouseDown={(event): void => event.preventDefault()} onClick={(): void => commitTitle(name)}
          >
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
