import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Mark } from "../generated/score";

interface Props {
  text: string;
  marks: Mark[];
  highlighted?: string;
  onInput: (text: string) => void;
}

/** A textarea over a mirror element, which renders the highlights and determines the height. */
export function Editor({ text, marks, highlighted, onInput }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect((): void => {
    const mark = frame.current?.querySelector<HTMLElement>(".pointed");
    if (mark) frame.current?.scrollTo({ top: mark.offsetTop - frame.current.clientHeight / 2, behavior: "smooth" });
  }, [highlighted]);

  const pieces = marks.flatMap(({ start, end, keyword, manner }, i): (string | JSX.Element)[] => [
    text.slice(marks[i - 1]?.end ?? 0, start),
    <mark class={keyword === highlighted ? "pointed" : manner}>{text.slice(start, end)}</mark>,
  ]);
  return (
    <div class="editor" ref={frame}>
      <div aria-hidden="true">{pieces}{text.slice(marks.at(-1)?.end ?? 0)}{"\n"}</div>
      <textarea aria-label="Your resume's text" spellcheck={false} value={text} onInput={({ currentTarget }): void => onInput(currentTarget.value)} />
    </div>
  );
}
