import type { Browser } from "@playwright/test";

/** Prints `text` to PDF with Chromium, and returns it as a payload for setInputFiles. */
export async function createPdf(browser: Browser, text: string) {
  const page = await browser.newPage();
  await page.setContent("<pre style='font: 11pt sans-serif; white-space: pre-wrap'></pre>");
  await page.locator("pre").evaluate((pre, text) => (pre.textContent = text), text);
  const buffer = await page.pdf();
  await page.close();
  return { name: "cv.pdf", mimeType: "application/pdf", buffer };
}
