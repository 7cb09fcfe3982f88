// Times the pages beside those of the last release, which scripts/build-baseline.sh builds. The two builds take turns, each
// in a new browser profile.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { startServer, test } from "../../e2e/site";
import { startSlowLink } from "./link";

const dataDirectory = process.env.DATA ?? "../shared/data";
const pdfPath = join(dataDirectory, "samples/offlinecv/google-docs/google-docs-skia-proxy-classic.pdf");
const runCount = Number(process.env.RUNS ?? 5);

test.skip(!existsSync(pdfPath), `${pdfPath} is missing: set DATA to the directory of the data sets`);

type Measure = (page: Page, url: string) => Promise<number>;

async function compareBuilds(browser: Browser, currentUrl: string, label: string, measure: Measure) {
  const baseline = await startServer(resolve(process.env.BASELINE ?? ".cache/baseline/bin/skillcube"));
  const times: number[][] = [[], []];
  for (let run = 0; run < runCount; run++) {
    for (const [i, url] of [baseline.url, currentUrl].entries()) {
      const context = await browser.newContext({ serviceWorkers: "allow" });
      times[i]?.push(await measure(await context.newPage(), url));
      await context.close();
    }
  }
  await baseline.close();
  const [before = NaN, now = NaN] = times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
  console.log(`${label.padEnd(52)} ${now.toFixed(0).padStart(7)} ms  ${(before / now).toFixed(2)} × as fast as the release's ${before.toFixed(0)} ms`);
}

/** Records the page's time of the first file selection, and of the frame after an element first matches. */
async function installTimer(page: Page, selector: string, pattern: string) {
  await page.addInitScript(({ selector, pattern }) => {
    if (window !== top) return;
    addEventListener("change", () => performance.mark("selected"), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element || !new RegExp(pattern).test(element.textContent)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("painted")));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }, { selector, pattern });
}

async function readTimer(page: Page) {
  await page.waitForFunction(() => performance.getEntriesByName("painted").length > 0, null, { polling: 250, timeout: 90_000 });
  const [selectedAt, paintedAt] = await page.evaluate(() => ["selected", "painted"].map((name) => performance.getEntriesByName(name)[0]?.startTime));
  return { sinceNavigation: paintedAt ?? NaN, sinceSelection: (paintedAt ?? NaN) - (selectedAt ?? NaN) };
}

async function scorePdf(page: Page, url: string, idleMs: number) {
  await installTimer(page, "[data-testid=composite]", "\\d");
  await page.goto(`${url}/resume`, { waitUntil: "commit" });
  await page.waitForTimeout(idleMs);
  await page.locator("input[accept*='.pdf']").setInputFiles(pdfPath);
  return readTimer(page);
}

const overSlowLink = (measure: Measure): Measure => async (page, url) => {
  const link = await startSlowLink(url);
  const elapsedMs = await measure(page, link.url);
  link.close();
  return elapsedMs;
};

test("first score", async ({ browser, server }) => {
  await compareBuilds(browser, server.url, "file to score, on a page open for 3 s", async (page, url) => (await scorePdf(page, url, 3000)).sinceSelection);
  await compareBuilds(browser, server.url, "navigation to score, 9 Mbit/s", overSlowLink(async (page, url) => (await scorePdf(page, url, 0)).sinceNavigation));
});

test("first turn", async ({ browser, server }) => {
  await compareBuilds(browser, server.url, "navigation to a cube that turns, 9 Mbit/s", overSlowLink(async (page, url) => {
    await installTimer(page, "[role=application][data-facelets*=U]", "");
    await page.goto(url, { waitUntil: "commit" });
    return (await readTimer(page)).sinceNavigation;
  }));
});

function rankDirectory(directory: string): Measure {
  return async (page, url) => {
    await installTimer(page, "#recruit:not(:has(progress))", "The best \\d+ of");
    await page.goto(`${url}/recruit`);
    await page.waitForTimeout(3000);
    await page.getByLabel("Choose a folder").setInputFiles(directory);
    return (await readTimer(page)).sinceSelection;
  };
}

test("a pile", async ({ browser, server }) => {
  const [resumeDirectory, textDirectory] = [join(dataDirectory, "resumes"), test.info().outputPath("texts")];
  const records = readdirSync(resumeDirectory).filter((name) => /^livecareer.*\.jsonl$/.test(name))
    .flatMap((name) => readFileSync(join(resumeDirectory, name), "utf8").trim().split("\n"));
  mkdirSync(textDirectory, { recursive: true });
  for (const [i, record] of records.slice(0, 2000).entries()) writeFileSync(join(textDirectory, `${i}.txt`), JSON.parse(record).text);
  await compareBuilds(browser, server.url, "120 PDFs read and ranked", rankDirectory(join(resumeDirectory, "pdf")));
  await compareBuilds(browser, server.url, "2,000 text resumes read and ranked", rankDirectory(textDirectory));
});
