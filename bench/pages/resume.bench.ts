// Times the resume page in Chromium, from an action to the DOM update, with the page's performance.now.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test, waitForWarmUp } from "../../e2e/site";

const sample = readFileSync("static/resume/sample.txt", "utf8");

/** A resume with ten times the jobs, no two of whose sentences are the same. */
const tenfold = sample.replace(/(?<=EXPERIENCE\n)[^]*(?=EDUCATION)/, (jobs) =>
  Array.from({ length: 10 }, (_, site) => jobs.replaceAll("\n- ", `\n- At site ${site}: `)).join(""));

/** Returns the milliseconds from the next event of a type to the next change in the text of an element. */
async function timeUntilChange(page: Page, type: string, selector: string, action: () => Promise<unknown>) {
  await page.waitForTimeout(100); // the interval between keystrokes of a fast typist
  const timer = await page.evaluateHandle(({ type, selector }) => {
    const readText = () => document.querySelector(selector)?.textContent;
    const before = readText();
    let started = 0;
    addEventListener(type, () => (started = performance.now()), { capture: true, once: true });
    return {
      elapsedMs: new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (!started || !readText() || readText() === before) return;
          observer.disconnect();
          resolve(performance.now() - started);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    };
  }, { type, selector });
  await action();
  return timer.evaluate(({ elapsedMs }) => elapsedMs);
}

function reportMedian(label: string, times: number[], baseline: number, baselineName: string) {
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? NaN;
  console.log(`${label.padEnd(52)} ${median.toFixed(1).padStart(7)} ms  ${(median / baseline).toFixed(2)} × ${baselineName}`);
}

for (const [size, text] of [["usual", sample], ["tenfold", tenfold]] as const) {
  test(`a ${size} resume, edited and opened in each tab`, async ({ page }) => {
    await page.goto("/resume");
    await waitForWarmUp(page);
    await page.getByRole("button", { name: "Try a sample" }).click();
    const editor = page.getByLabel("Your resume's text");
    await editor.fill(`${text.trim()}, Hyperion, financial reportin`);
    await expect(page.locator(".editor mark").last()).toHaveText("Hyperion");
    const edits = [];
    for (let i = 0; i < 30; i++) edits.push(await timeUntilChange(page, "keydown", ".keywords", () => page.keyboard.press(i % 2 ? "Backspace" : "g")));
    reportMedian(`${size}: key to new score`, edits, 1000 / 60, "one frame");

    for (const tab of await page.locator(".tabs button[aria-pressed=false]").elementHandles()) {
      await tab.scrollIntoViewIfNeeded();
      await page.waitForTimeout(1000);
      const label = `${size}: first opening of ${await tab.textContent()}`;
      reportMedian(label, [await tab.evaluate(timeOpening)], 150, "the target of 150 ms");
    }
  });
}

/** Clicks a tab, and returns the milliseconds to the last change in its section that half a second of quiet follows. */
function timeOpening(tab: Node) {
  const started = performance.now();
  return new Promise<number>((resolve) => {
    let timeout: ReturnType<typeof setTimeout>;
    new MutationObserver((_, observer) => {
      const elapsedMs = performance.now() - started;
      clearTimeout(timeout);
      timeout = setTimeout(() => (observer.disconnect(), resolve(elapsedMs)), 500);
    }).observe(tab.parentElement?.parentElement ?? tab, { subtree: true, childList: true, characterData: true });
    (tab as HTMLElement).click();
  });
}
