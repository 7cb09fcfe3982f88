import type { JSX } from "preact";

/** Renders text, with each run of words that other lacks inside an element of the given tag. */
export function WordDiff({ text, other, tag: Tag }: { text: string; other: string; tag: "ins" | "del" }): JSX.Element {
  const normalize = (word: string): string => word.toLowerCase().replace(/[.,;]$/, "");
  const shared = new Set(other.split(/\s+/).map(normalize));
  const runs: { words: string[]; isShared: boolean }[] = [];
  for (const word of text.split(/\s+/)) {
    const [isShared, last] = [shared.has(normalize(word)), runs.at(-1)];
    if (last?.isShared === isShared) last.words.push(word);
    else runs.push({ words: [word], isShared });
  }
  return <>{runs.map(({ words, isShared }): JSX.Element => <>{isShared ? words.join(" ") : <Tag>{words.join(" ")}</Tag>} </>)}</>;
}
