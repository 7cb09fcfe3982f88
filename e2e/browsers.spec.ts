// Runs the site's three main tasks in the Firefox and WebKit of the distribution, and in Chromium without its newer features.
import { readFileSync } from "node:fs";
import { browsers, runScenario, type Helpers } from "./nativeBrowser";
import { createPdf } from "./pdf";
import { expect, test } from "./site";

const sample = readFileSync("static/resume/sample.txt", "utf8");
const pile = readFileSync("static/recruit/samples.txt", "utf8").split(/^=====\n/m).slice(0, 3);

async function scorePdf({ waitForText, chooseFiles }: Helpers) {
  await chooseFiles("input[accept*='.pdf']");
  return waitForText("[data-testid=composite]", /\d/);
}

async function rankPile({ waitForText, chooseFiles }: Helpers) {
  await chooseFiles("input[accept*='.zip']");
  return waitForText("main", /\b4 resumes/);
}

async function openCube({ waitFor }: Helpers) {
  return waitFor(() => document.querySelector("[role=application]")?.getAttribute("data-facelets"));
}

for (const { name, isInstalled, buildCommand } of browsers) {
  test(`${name} scores a PDF as Chromium does, ranks a pile and opens the cube`, async ({ page, browser, server }) => {
    test.skip(!isInstalled, `${name} is not installed; it is tested on Debian`);
    test.slow();
    const pdf = await createPdf(browser, sample);
    await page.goto("/resume");
    await page.locator("input[accept*='.pdf']").setInputFiles(pdf);
    await expect(page.getByTestId("composite")).toHaveText(/\d/);
    const expectedScore = await page.getByTestId("composite").textContent();
    await page.close();

    const texts = pile.map((text, i) => ({ name: `${i}.txt`, buffer: Buffer.from(text) }));
    expect(await runScenario(buildCommand, `${server.url}/resume`, scorePdf, [pdf])).toBe(expectedScore);
    expect(await runScenario(buildCommand, `${server.url}/recruit`, rankPile, [pdf, ...texts])).toMatch(/\b4 resumes/);
    expect(await runScenario(buildCommand, `${server.url}/`, openCube)).toMatch(/^[URFDLB]{24,}$/);
  });
}

/** Deletes functions that Safari 16.4 lacks. */
const deleteNewerFunctions = `delete Promise.withResolvers; delete Promise.try; delete ArrayBuffer.prototype.transferToFixedLength;
  delete ArrayBuffer.prototype.transfer; delete URL.parse; delete URL.canParse; delete AbortSignal.any; delete Object.groupBy;
  delete Map.groupBy; delete Response.prototype.bytes; delete Blob.prototype.bytes; delete globalThis.requestIdleCallback;
  delete ReadableStream.prototype[Symbol.asyncIterator];`;

test("a PDF is scored without the functions that are newer than Safari 16.4", async ({ page, browser }) => {
  await page.addInitScript(deleteNewerFunctions);
  await page.context().route("**/*-worker.js", async (route) => {
    await route.fulfill({ contentType: "text/javascript", body: deleteNewerFunctions + (await (await route.fetch()).text()) });
  });
  await page.goto("/resume");
  await page.locator("input[accept*='.pdf']").setInputFiles(await createPdf(browser, sample));
  await expect(page.getByTestId("composite")).toHaveText(/\d/);
});

test("only a browser below the minimum is told so", async ({ page }) => {
  const message = page.getByText("This browser is too old");
  await page.goto("/resume");
  await expect(message).toBeHidden();
  await page.route("**/lib.css", async (route) => {
    await route.fulfill({ contentType: "text/css", body: (await (await route.fetch()).text()).replace("1lh", "1unknown") });
  });
  await page.reload();
  await expect(message).toBeVisible();
});
