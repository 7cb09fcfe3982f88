import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type ResumeReference, ResumeText } from "../recruit/ResumeText";
import "./analysis.css";

/** A details element that renders children only while open, because a page may have thousands of them. */
export function Collapsible({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }): void => setOpen(currentTarget.open)}>
      <summary class="small">{summary}</summary>
      {open && children}
    </details>
  );
}

const pageSize = 20;

/** A list that appends more items on each click. */
export function PagedList<T>({ items, noun, renderRow }: { items: T[]; noun: string; renderRow: (item: T, i: number) => JSX.Element }): JSX.Element | null {
  const [visibleCount, setVisibleCount] = useState(pageSize);
  return items.length === 0 ? null : (
    <div class="paged">
      <ul class="plain">{items.slice(0, visibleCount).map(renderRow)}</ul>
      {items.length > visibleCount && <button type="button" class="button small" onClick={(): void => setVisibleCount(2 * visibleCount)}>Show more {noun}</button>}
    </div>
  );
}

/** A collapsible row that displays the text of a resume. */
export function ResumeDisclosure({ children, ...reference }: ResumeReference & { children: ComponentChildren }): JSX.Element {
  return <Collapsible summary={children}><div class="evidence small"><ResumeText {...reference} /></div></Collapsible>;
}
