import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test } from "./site";

async function openTab(page: Page, name: string) {
  await page.goto("/resume");
  await page.getByRole("button", { name: "Try a sample" }).click();
  await page.getByRole("button", { name, exact: true }).click();
}

async function downloadFile(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name, exact: true }).click()]);
  return download.path();
}

const getEditor = (page: Page) => page.getByRole("textbox", { name: "Your resume's text" });

test("advice is phrased as questions, tracks the target score and leaves the resume unchanged", async ({ page }) => {
  await openTab(page, "What to add");
  const text = await getEditor(page).inputValue();
  const summary = page.locator(".improve").getByRole("status");
  await expect(summary).toContainText("which beats");
  await expect(page.getByRole("heading", { name: /^Have you done this as Finance Manager\?/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("slider", { name: "Score to beat" }).fill("100");
  await expect(summary).toContainText("cannot beat 100");

  await page.getByRole("button", { name: "Several jobs" }).click();
  const others = page.getByRole("textbox", { name: "Other job titles" });
  await others.fill("Qzxv");
  await others.press("Enter");
  await expect(page.locator(".improve").getByRole("alert")).toContainText("Qzxv");
  await others.fill("Data Analyst");
  await others.press("Enter");
  await expect(page.locator(".improve li", { hasText: "Data Analyst" })).toBeVisible();
  await expect(summary).toContainText("5 changes would take the weakest");
  await expect(getEditor(page)).toHaveValue(text);
});

test("a rejected change stays out of the resume and its downloads, and corrections reach them", async ({ page }) => {
  await openTab(page, "Polish");
  const text = await getEditor(page).inputValue();
  await page.getByRole("group", { name: "Duties included" }).getByRole("button", { name: "Reject" }).click();
  await expectAccessible(page);
  await getEditor(page).fill(`Ms ${text}`);
  await getEditor(page).fill(text);
  await page.getByRole("button", { name: "Accept all 2" }).click();
  const polished = text.replace("Responsible for managing", "Manage").replace("Reports were prepared by me", "Prepared reports");
  await expect(getEditor(page)).toHaveValue(polished);

  await page.getByRole("button", { name: "What a machine reads" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Maya Reyes");
  await page.getByRole("link", { name: "Download" }).click();
  await expect(page.getByText("Preview of the PDF: 1 page")).toBeVisible();
  await expectAccessible(page);
  const read = (path: string, input?: string) => JSON.parse(execFileSync(binary, ["read", "--json", path], { input }).toString()).resume;
  const expected = read("-", polished.replace("Okonkwo-", ""));
  for (const format of ["PDF", "DOCX", "text"]) {
    const { basics, work } = read(await downloadFile(page, `Download ${format}`));
    expect({ basics, work }).toEqual({ basics: expected.basics, work: expected.work });
  }
});

test("an answer is fitted in, tailoring reorders bullets, and each can be undone", async ({ page }) => {
  await openTab(page, "Polish");
  const text = await getEditor(page).inputValue();
  await page.locator("summary", { hasText: "Present variance analysis" }).click();
  await page.getByLabel(/^What changed as a result/).filter({ visible: true }).fill("shorter board meetings");
  await page.keyboard.press("Enter");
  await expect(getEditor(page)).toHaveValue(/each quarter, resulting in shorter board meetings/);
  await page.getByRole("button", { name: "Undo" }).click();

  await page.getByRole("button", { name: "Use an example advert" }).click();
  await page.getByRole("button", { name: "Tailor", exact: true }).click();
  await page.getByRole("group", { name: "Senior Financial Analyst" }).getByRole("button", { name: "Accept" }).click();
  await expect(getEditor(page)).toHaveValue(/February 2021\n- (Rebuilt management reporting|Tested internal controls)/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(getEditor(page)).toHaveValue(text);
});

test("the step-brother matches the CLI output and exports its graph as PNG", async ({ page }) => {
  await openTab(page, "Step-brother");
  const input = await getEditor(page).inputValue();
  const brother = page.getByRole("article", { name: "Your step-brother's resume" });
  const runStepbrotherCommand = (seed: string) => execFileSync(binary, ["rewrite", "-", "--mode", "stepbrother", "--seed", seed], { input }).toString();
  await expect(brother).toHaveText(runStepbrotherCommand("1"));
  await page.getByRole("button", { name: "Another", exact: true }).click();
  await expect(brother).toHaveText(runStepbrotherCommand("2"));
  await expect(brother).not.toContainText("Maya");

  await expect(page.getByText("Meet your inner")).toBeVisible();
  await expectAccessible(page);
  expect((await readFile(await downloadFile(page, "Download picture"))).subarray(1, 4).toString()).toBe("PNG");
});
