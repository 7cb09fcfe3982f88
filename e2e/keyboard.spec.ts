import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./site";

test.use({ colorScheme: "dark" });

/** Presses Tab until `control` has focus. */
async function tabTo(page: Page, control: Locator) {
  await control.waitFor();
  await expect(async () => {
    await page.keyboard.press("Tab");
    expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

async function activateButton(page: Page, name: string) {
  await tabTo(page, page.getByRole("button", { name, exact: true }));
  await page.keyboard.press("Enter");
}

test("a jobseeker scores for a job and polishes, by keyboard alone", async ({ page }) => {
  await page.goto("/resume");
  await activateButton(page, "Try a sample");
  await tabTo(page, page.getByLabel("Job title", { exact: true }));
  await page.keyboard.type("Accountant\n");
  await expect(page.locator(".parts h2")).toHaveText(["Accountant"]);
  await activateButton(page, "Polish");
  await activateButton(page, "Accept all 3");
  await expect(page.getByLabel("Your resume's text")).not.toHaveValue(/Responsible for managing/);
});

test("a recruiter ranks resumes and exports them, by keyboard alone", async ({ page }) => {
  await page.goto("/recruit");
  await activateButton(page, "Try a sample pile");
  const download = page.waitForEvent("download");
  await activateButton(page, "Export CSV");
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
});
