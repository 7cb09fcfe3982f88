// Extracts the glyphs, links and page images of a PDF. Go finds the words, their visibility and their reading order.
import "./polyfills";
import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { getDocument, GlobalWorkerOptions, OPS, PasswordException, PDFWorker, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { LinkArea, Page, PDF, Plan } from "../generated/extract";
import { fetchAsset, getAssetUrl } from "../lib/asset";
import { GlyphReader } from "./glyphs";
import { mergeRuns } from "./runs";

GlobalWorkerOptions.workerSrc = getAssetUrl("reading-worker.js").href;

/** One worker serves every file: starting another takes ten times as long as reading a page. */
export const worker = new PDFWorker({ verbosity: VerbosityLevel.ERRORS });

let cmaps: Promise<Record<string, string>> | undefined;

/** Supplies predefined CMaps to pdf.js. They are all in one file, so that the request reveals nothing about a resume's fonts. */
class CMapFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== "cMapUrl") throw new Error(`${filename} is not available`);
    cmaps ??= fetchAsset("cmaps.json").then(async (response): Promise<Record<string, string>> => response.json() as Promise<Record<string, string>>);
    const encoded = await cmaps.catch((cause: unknown): never => {
      cmaps = undefined;
      throw cause;
    });
    return Uint8Array.from(atob(encoded[filename] ?? ""), (character): number => character.charCodeAt(0));
  }
}

export interface ExtractedPdf {
  pdf: PDF;
  /** The concatenation of a PGM image of each page. */
  rasters: Uint8Array;
}

export async function readPdf(data: Uint8Array, plan: Plan): Promise<ExtractedPdf> {
  await worker.promise;
  const options = { verbosity: VerbosityLevel.ERRORS, disableFontFace: true, useSystemFonts: false, useWasm: false };
  // A font's name, which shows its weight and whether it holds icons, is one of the extra properties.
  const task = getDocument({ data, worker, BinaryDataFactory: CMapFactory, fontExtraProperties: true, ...options });
  try {
    const file = await task.promise;
    const numbers = Array.from({ length: file.numPages > plan.maxPages ? 0 : file.numPages }, (_, i): number => i + 1);
    const results = await Promise.all(numbers.map(async (number): Promise<[Page, Uint8Array]> => readPage(await file.getPage(number), plan)));
    const rasters = concatenateBytes(results.map(([, raster]): Uint8Array => raster));
    return { pdf: { pageCount: file.numPages, pages: results.map(([page]): Page => page) }, rasters };
  } catch (cause) {
    const problem = cause instanceof PasswordException ? "password" : "damaged";
    return { pdf: { pageCount: 0, pages: [], problem }, rasters: new Uint8Array() };
  } finally {
    void task.destroy();
  }
}

async function readPage(page: PDFPageProxy, plan: Plan): Promise<[Page, Uint8Array]> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const reader = new GlyphReader(page, transform as ConstructorParameters<typeof GlyphReader>[1]);
  const [{ fnArray, argsArray }, links] = await Promise.all([page.getOperatorList(), readLinks(page)]);
  // The operator list can be complete before its fonts are.
  const fontIds = new Set<string>();
  fnArray.forEach((operator, i): unknown => operator === OPS.setFont && fontIds.add((argsArray[i] as [string])[0]));
  await Promise.all([...fontIds].map(async (id): Promise<unknown> => new Promise((resolve): void => void page.commonObjs.get(id, resolve))));
  fnArray.forEach((operator, i): void => reader.execute(operator, argsArray[i]));
  const raster = reader.needsRaster ? await renderPage(page, plan.rasterSize / Math.max(width, height)) : encodePgm(0, 0, new Uint8Array());
  return [{ width, height, glyphs: mergeRuns(reader.runs), links }, raster];
}

async function readLinks(page: PDFPageProxy): Promise<LinkArea[]> {
  const viewport = page.getViewport({ scale: 1 });
  const annotations = (await page.getAnnotations()) as { url?: string; unsafeUrl?: string; rect: [number, number, number, number] }[];
  return annotations.flatMap(({ url, unsafeUrl: target = url, rect }): LinkArea[] => {
    const [x0, y0] = viewport.convertToViewportPoint(rect[0], rect[1]) as [number, number];
    const [x1, y1] = viewport.convertToViewportPoint(rect[2], rect[3]) as [number, number];
    return target ? [{ x: Math.min(x0, x1), y: Math.min(y0, y1), width: Math.abs(x1 - x0), height: Math.abs(y1 - y0), target }] : [];
  });
}

async function renderPage(page: PDFPageProxy, scale: number): Promise<Uint8Array> {
  const viewport = page.getViewport({ scale });
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(viewport.width), height: Math.ceil(viewport.height) });
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  // The print intent does not wait for animation frames, which stop in a background tab.
  await page.render({ canvas, viewport, intent: "print" }).promise;
  const rgba = context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const luminance = new Uint8Array(rgba.length / 4);
  for (let i = 0; i < luminance.length; i++) {
    luminance[i] = 0.299 * (rgba[4 * i] ?? 0) + 0.587 * (rgba[4 * i + 1] ?? 0) + 0.114 * (rgba[4 * i + 2] ?? 0) + 0.5;
  }
  return encodePgm(canvas.width, canvas.height, luminance);
}

function encodePgm(width: number, height: number, pixels: Uint8Array): Uint8Array {
  return concatenateBytes([new TextEncoder().encode(`P5\n${width} ${height}\n255\n`), pixels]);
}

/** A Blob would do this through the browser process, which costs more than reading a page. */
function concatenateBytes(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }): number => sum + length, 0));
  parts.reduce((offset, part): number => (bytes.set(part, offset), offset + part.length), 0);
  return bytes;
}
