import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./site";

const adverts = {
  analyst: "Financial Analyst\nYou will need financial modeling, variance analysis and SQL.",
  controller: "Plant Controller\nYou will need cost accounting, internal controls and SAP.",
};

const getEditor = (page: Page) => page.getByLabel("Your resume's text");
const getAdvertBox = (page: Page) => page.getByLabel("Advert", { exact: true });
const clickButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function openSample(page: Page) {
  await page.goto("/resume");
  await clickButton(page, "Try a sample");
}

async function appendToResume(page: Page, text: string) {
  await getEditor(page).fill((await getEditor(page).inputValue()) + text);
}

test("a refused file replaces nothing, and replacing or closing can be undone", async ({ page }) => {
  await openSample(page);
  await appendToResume(page, "Zanzibar");
  const openFile = (text: string) =>
    page.locator("input[type=file]").setInputFiles({ name: "other.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await openFile("Ich bin seit zehn Jahren in der Buchhaltung und habe die Abschlüsse für das Werk mit der Leitung erstellt.");
  await expect(page.getByRole("alert")).toContainText("other.txt was not opened");
  await expect(getEditor(page)).toHaveValue(/Zanzibar/);

  await openFile(readFileSync("internal/match/score/testdata/nurse.txt", "utf8"));
  await expect(getEditor(page)).toHaveValue(/wound care/);
  await clickButton(page, "Undo");
  await clickButton(page, "Close");
  await clickButton(page, "Undo");
  await expect(getEditor(page)).toHaveValue(/Zanzibar/);
});

test("each advert keeps its version and status, through a backup file too", async ({ page }) => {
  await openSample(page);
  await clickButton(page, "Remember them in this browser");
  await getAdvertBox(page).fill(adverts.analyst);
  await appendToResume(page, "First");
  await page.getByLabel("Status of Financial Analyst").selectOption("interview");
  await getAdvertBox(page).fill(adverts.controller);
  await appendToResume(page, "Second");
  await page.reload();
  await expect(getAdvertBox(page)).toHaveValue(adverts.controller);

  await clickButton(page, "Close");
  await expect(page.getByText("Remember is on")).toBeVisible();
  await expectAccessible(page);
  const [backup] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Export all")]);
  await clickButton(page, "Forget them");
  await clickButton(page, "Delete everything");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const importFile = async (file: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), clickButton(page, "Import a backup")]);
    await chooser.setFiles(file);
  };
  await importFile("package.json");
  await expect(page.getByRole("alert")).toContainText("is not a backup");
  await importFile(await backup.path());
  await expect(page.getByLabel("Status of Financial Analyst")).toHaveValue("interview");
  await page.getByRole("listitem").filter({ hasText: "Financial Analyst" }).getByRole("button", { name: "Open" }).click();
  await expect(getEditor(page)).toHaveValue(/First$/);
});

test("the first release's storage opens, and two tabs keep each other's adverts", async ({ page, context }) => {
  await page.goto("/about");
  const frozen = readFileSync("e2e/testdata/remembered-1.json", "utf8");
  await page.evaluate((value) => localStorage.setItem("skillcube.remembered.1", value), frozen);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto("/resume");
    await expect(getEditor(tab)).toHaveValue(JSON.parse(frozen).source.text);
    await clickButton(tab, "Adverts");
    await expect(tab.getByRole("button", { name: "Yours (1)" })).toBeVisible();
  }
  for (const [tab, advert] of [[page, adverts.analyst], [other, adverts.controller]] as const) {
    await tab.getByLabel("Paste adverts").fill(advert);
    await clickButton(tab, "Match");
  }
  await expect(page.getByRole("button", { name: "Yours (3)" })).toBeVisible();
  await other.reload();
  await clickButton(other, "Adverts");
  await expect(other.getByRole("button", { name: "Yours (3)" })).toBeVisible();
  await clickButton(other, "What a machine reads");
  await expect(other.getByLabel("Name", { exact: true })).toHaveValue("Maya Reyes");
});
