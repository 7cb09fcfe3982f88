import type { JSX } from "preact";
import type { Cell } from "../generated/keyword";
import { useCall } from "../lib/call";
import type { PanelProps } from "./panel";

const letters = [..."abcdefghijklmnopqrstuvwxyz#"];

/** Overlays the resume's keyword matrix on the master matrix: one column per first letter, one row per word length. */
export function Matrix({ engine, source }: PanelProps): JSX.Element {
  const { value: cells = [] } = useCall(engine, "buildMatrix", source, [source]);
  const lengths = cells.length / letters.length;
  const maxCount = Math.max(...cells.map(({ master }): number => master));

  const renderCell = ({ master, text, matched }: Cell, i: number): JSX.Element => (
    <g key={i} transform={`translate(${Math.floor(i / lengths) * 10 + 12} ${(i % lengths) * 10 + 10})`}>
      {matched && <title>{matched.join(", ")}</title>}
      <rect width="9" height="9" rx="2" class={master ? "master" : undefined} opacity={master ? 0.2 + 0.8 * Math.sqrt(master / maxCount) : 1} />
      {text > 0 && <circle cx="4.5" cy="4.5" r={matched ? 3.2 : 1.4} class={matched ? "matched" : undefined} />}
    </g>
  );
  return (
    <section class="card stack matrix">
      <div>
        <h2>The two matrices</h2>
        <p class="muted small">Every word is filed by its first letter and its length. Only where both fill a cell are the words compared, from their last letters.</p>
      </div>
      <svg viewBox="0 0 282 210" role="img" aria-label={`Your words fill ${cells.filter(({ text }): boolean => text > 0).length} cells; ${cells.filter(({ matched }): unknown => matched).length} of those hold a keyword.`}>
        {letters.map((letter, x): JSX.Element => <text key={letter} x={x * 10 + 16.5} y="7">{letter}</text>)}
        {[1, 5, 10, 15, 20].map((length): JSX.Element => <text key={length} x="5" y={length * 10 + 6.5}>{length}</text>)}
        {cells.map(renderCell)}
      </svg>
      <p class="muted small">Violet squares are the index’s words. Small dots are yours, and large yellow ones are part of a keyword.</p>
    </section>
  );
}
