import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { renderPages } from "./render";

/** The delay after the last change before the pages are drawn again, so that typing stays responsive. */
const redrawDelayMs = 250;

/** Draws the pages of a PDF file. */
export function Preview({ pdf }: { pdf?: Uint8Array }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [pageCount, setPageCount] = useState<number | "failed">();
  useEffect((): (() => void) => {
    let isCurrent = true;
    const drawPages = async (data: Uint8Array): Promise<void> => {
      const { canvases, count } = await renderPages(data, (frame.current?.clientWidth ?? 0) * devicePixelRatio);
      if (!isCurrent) return;
      frame.current?.replaceChildren(...canvases);
      setPageCount(count);
    };
    const timer = setTimeout((): unknown => pdf && drawPages(pdf).catch((): void => setPageCount("failed")), redrawDelayMs);
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [pdf]);

  const describePages = (count: number): string => `Preview of the PDF: ${count} ${count === 1 ? "page" : "pages"}`;
  const caption = pageCount === "failed" ? "The preview did not load. You can still download." : pageCount && describePages(pageCount);
  return (
    <figure class="preview-pages">
      <figcaption class="muted small">{caption ?? "Drawing the preview…"}</figcaption>
      <div ref={frame} role="img" aria-label="The pages of your resume" tabIndex={0} />
    </figure>
  );
}
