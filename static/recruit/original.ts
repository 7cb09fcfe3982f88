import { downloadFile } from "../lib/download";

/**
 * Opens a PDF in a new tab, and downloads any other file: a blob URL has the page's origin, so an applicant's HTML must
 * never be rendered from one. Returns false if the file can no longer be read.
 */
export async function openOriginal(path: string, original: Blob): Promise<boolean> {
  const data = await original.arrayBuffer().catch((): undefined => undefined);
  if (!data) return false;
  const name = path.slice(path.lastIndexOf("/") + 1);
  const isViewable = /\.pdf$/i.test(name) && navigator.pdfViewerEnabled;
  if (!isViewable || !open(URL.createObjectURL(new Blob([data], { type: "application/pdf" })))) {
    downloadFile(name.includes(".") ? name : `${name}.txt`, new Blob([data], { type: "application/octet-stream" }));
  }
  return true;
}
