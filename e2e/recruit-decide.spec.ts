import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./site";

const samples = (await readFile("static/recruit/samples.txt", "utf8")).split(/^=====\n/m);
const advert = "Accountant\n\nAbout us\nWe are looking for an accountant to join our team. We offer great benefits. Apply now.\n\n" +
  "Requirements\n- You must have experience with QuickBooks\n- A bachelor's degree is required\n";
const getRows = (page: Page) => page.locator(".candidate");
const clickButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const createFile = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function openSamples(page: Page) {
  await page.goto("/recruit");
  await clickButton(page, "Try a sample pile");
  await expect(getRows(page)).toHaveCount(samples.length);
}

async function readDownload(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, button)]);
  return readFile(await download.path(), "utf8");
}

test("a recruiter searches, filters, compares, and exports a report without names", async ({ page }) => {
  await openSamples(page);
  const search = page.getByRole("searchbox");
  await search.fill('("Larkfield Foods" OR zorbex');
  await expect(page.getByRole("alert")).toContainText("»(«: this parenthesis is never closed");
  await search.fill('("Larkfield Foods" OR zorbex) NOT triage');
  await expect(getRows(page)).toHaveCount(samples.filter((text) => text.includes("Larkfield Foods")).length);
  await expect(page.locator("mark").first()).toHaveText("Larkfield Foods");
  await search.fill("");
  await page.getByText("Filters", { exact: true }).click();
  await page.getByLabel("Degree, at least").selectOption("master");
  await expect(page.locator(".counts")).toContainText(/\d+ met, \d+ not met, \d+ not stated/);
  await expect(getRows(page).filter({ hasText: "Dorian" })).toHaveCount(0);
  await page.getByLabel("Let in “not stated”").check();
  await expect(getRows(page).filter({ hasText: "Dorian" })).toHaveCount(1);
  await clickButton(page, "Reset filters");

  await page.getByText("Add an advert").click();
  const advertBox = page.getByRole("textbox", { name: "Advert" });
  for (const text of [advert, "", advert]) await advertBox.fill(text);
  await clickButton(page, "Requirements");
  await expect(page.getByRole("columnheader", { name: /QuickBooks/ })).toBeVisible();
  await page.getByLabel("Compare Imogen Okafor").check();
  await page.getByLabel("Compare Tomás Villareal").check();
  await expectAccessible(page);
  await clickButton(page, /^Compare/);
  await page.getByLabel("Notes on Imogen Okafor").fill("Ask Imogen about <b>audits</b>");

  await clickButton(page, "List");
  await page.getByRole("switch", { name: "Hide names" }).check();
  await expect(page.locator("main")).not.toContainText(/imogen/i);
  const report = await readDownload(page, "Export report");
  expect(report).toContain("Ask […] about &lt;b&gt;audits");
  expect(report).toContain("Larkfield Foods");
  expect(report).not.toMatch(/imogen|okafor|<script|src=/i);
});

test("stages and notes are set by keyboard for each job, kept through a reload, and forgotten", async ({ page }) => {
  const dialogTypes: string[] = [];
  page.on("dialog", (dialog) => (dialogTypes.push(dialog.type()), dialog.accept()));
  await openSamples(page);
  await page.reload();
  expect(dialogTypes).toEqual(["beforeunload"]);

  await openSamples(page);
  await getRows(page).first().locator("summary").focus();
  for (const key of ["j", "3", "n"]) await page.keyboard.press(key);
  await expect(page.locator(".note")).toBeFocused();
  await page.keyboard.type("Call at 2");
  await page.getByRole("switch", { name: "Keep in this browser" }).check();
  await clickButton(page, "Add another job");
  await expect(page.getByRole("button", { name: "Interview 0" })).toBeVisible();
  await expect(page.getByText("Saved, unencrypted")).toBeVisible();

  await page.reload();
  expect(dialogTypes).toEqual(["beforeunload"]);
  await expect(getRows(page)).toHaveCount(samples.length);
  await page.getByLabel("Current job").selectOption("Accountant");
  await clickButton(page, "Interview 1");
  await expect(getRows(page)).toHaveCount(1);
  await clickButton(page, "Call at 2");
  expect(samples).toContain(await readDownload(page, "Open the original file"));
  await clickButton(page, "Remove from the pile");
  await expect(page.getByRole("heading", { name: `${samples.length - 1} resumes` })).toBeVisible();

  await clickButton(page, "Forget everything");
  await expect(page.getByRole("button", { name: "Try a sample pile" })).toBeVisible();
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);
});

test("full storage is reported", async ({ page, context, baseURL }) => {
  await openSamples(page);
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL ?? "").origin, quotaSize: 20_000 });
  await page.getByRole("switch", { name: "Keep in this browser" }).check();
  await expect(page.getByRole("alert")).toContainText("storage is full");
});

test("no file is lost or ranked by mistake", async ({ page }) => {
  await page.goto("/recruit");
  await page.getByLabel("Choose files").setInputFiles([createFile("resume.txt", ""), createFile("job.txt", advert)]);
  await expect(page.getByText("1 file set apart")).toBeVisible();
  const table = `id,text\n1,"${samples[1]}"\n2,"${samples[2]}"\n`;
  await page.getByLabel("Add files").setInputFiles([createFile("resume.txt", samples[0]), createFile("export.csv", table)]);
  await expect(getRows(page)).toHaveCount(3);
  await expect(page.getByText("1 file could not be read")).toBeVisible();
  await page.getByText("1 file set apart").click();
  await clickButton(page, "Put back job.txt");
  await expect(getRows(page)).toHaveCount(4);

  await clickButton(page, "Job fair");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "fair.txt"));
    return transfer;
  }, advert);
  for (let i = 0; i < 2; i++) await page.getByRole("heading", { name: /Job fair/ }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("button", { name: "Remove 1 advert" })).toBeVisible();
  await expect(page.locator(".set-apart")).toBeHidden();
});
