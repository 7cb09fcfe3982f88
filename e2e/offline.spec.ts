import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { getFacelets, openCube, solved3 } from "./cube";
import { createPdf } from "./pdf";
import { expect, test } from "./site";

test.use({ serviceWorkers: "allow" });

const sample = readFileSync("static/resume/sample.txt", "utf8");

const expectCached = (page: Page) => expect(page.locator("html[data-offline-ready]")).toBeAttached({ timeout: 90_000 });

/** Visits path once, and then leaves the browser with neither the server nor its HTTP cache. */
async function goOfflineAfterVisit(page: Page, server: { stop: () => Promise<unknown> }, path: string) {
  await page.goto(path);
  await expectCached(page);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await server.stop();
}

async function expectTabWorks(page: Page, name: string, expectedText: string | RegExp) {
  await page.locator(".tabs").getByRole("button", { name, exact: true }).click();
  await expect(page.getByText(expectedText).filter({ visible: true }).first()).toBeVisible();
  await expect(page.getByText(/(part|page|reader) did not load/i)).toHaveCount(0);
}

test("after one visit to another page, the cube is played and solved offline", async ({ page, server }) => {
  await goOfflineAfterVisit(page, server, "/resume");
  await page.goto("/about");
  await expect(page.getByRole("heading", { name: "A job is a set of keywords" })).toBeVisible();
  await openCube(page);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.getByText(/unranked/i).first()).toBeVisible();
  await expect.poll(() => getFacelets(page)).not.toBe(solved3);
});

test("every tab of the resume page works offline", async ({ page, browser, server }) => {
  const pdf = await createPdf(browser, sample);
  await goOfflineAfterVisit(page, server, "/recruit");
  await page.goto("/resume?function=finance");
  await page.locator("input[accept*='.pdf']").setInputFiles(pdf);
  await expect(page.locator(".parts h2")).toHaveText(["Corporate Finance"]);
  for (const [name, expectedText] of Object.entries({
    "What to add": /\+\d/, "Checks": /finding|check/i, "What a machine reads": "Employer", "Adverts": /Paste/, "Look ahead": /^Where \d+ people/,
    "Rehearse the offer": "Recruiter:", "Step-brother": /Experience/i, "Matrix": /Matrix/, "Tailor": /advert/, "Polish": /bullet/i,
  })) await expectTabWorks(page, name, expectedText);
  await page.locator("#download").scrollIntoViewIfNeeded();
  await expect(page.locator("#download canvas").first()).toBeVisible();
});

test("every tab of the recruiter's page works offline", async ({ page, browser, server }) => {
  const pdf = await createPdf(browser, sample);
  await goOfflineAfterVisit(page, server, "/recruit");
  await page.reload();
  const texts = readFileSync("static/recruit/samples.txt", "utf8").split(/^=====\n/m)
    .map((text, i) => ({ name: `${i}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await page.locator("input[accept*='.zip']").setInputFiles([pdf, ...texts]);
  await expect(page.getByRole("heading", { name: `${texts.length + 1} resumes` })).toBeVisible();
  for (const [name, expectedText] of Object.entries({
    "More like these": /The nearest to/, "Groups": /fall into/, "New keywords": /index/, "Job fair": /simulation/i, "Saved": /shortlist/i,
    "Insights": "What sets the shortlisted apart",
  })) await expectTabWorks(page, name, expectedText);
});

test("a new release replaces the entire cache, and the site has a manifest", async ({ page }) => {
  await page.goto("/about");
  await page.evaluate(async () => (await caches.open("an older release")).put("/resume", new Response("old")));
  await page.goto("/resume");
  await expectCached(page);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("/assets/")]);
  expect(await page.evaluate(async () => (await caches.match("/resume"))?.text())).toContain("Score your resume");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "{}").start_url]).toEqual([[], "/"]);
});
