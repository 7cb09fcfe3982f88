import { worker } from "../reading/pdf";
import { getDocument, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Limits the memory of a preview: a page takes about 10 MB. */
const maxPages = 6;
/** Below this width in pixels, body text is not legible. */
const minWidth = 1000;

/** Draws the first pages of a PDF at the given width in pixels. count is the number of all its pages. */
export async function renderPages(pdf: Uint8Array, width: number): Promise<{ canvases: HTMLCanvasElement[]; count: number }> {
  await worker.promise;
  // pdf.js takes ownership of data, so it gets a copy.
  const task = getDocument({ data: pdf.slice(), worker, verbosity: VerbosityLevel.ERRORS, disableFontFace: true, useWasm: false });
  try {
    const file = await task.promise;
    const canvases = [];
    for (let number = 1; number <= Math.min(file.numPages, maxPages); number++) {
      const page = await file.getPage(number);
      const viewport = page.getViewport({ scale: Math.max(width, minWidth) / page.getViewport({ scale: 1 }).width });
      const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
      await page.render({ canvas, viewport, intent: "print" }).promise;
      canvases.push(canvas);
    }
    return { canvases, count: file.numPages };
  } finally {
    await task.destroy();
  }
}
