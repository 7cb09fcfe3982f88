import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test, waitForWarmUp } from "./site";

const clickButton = (page: Page, name: string) => page.getByRole("button", { name }).click();
const getTurns = (page: Page) => page.locator(".turns li");

async function startNegotiation(page: Page) {
  await page.goto("/resume");
  await clickButton(page, "Try a sample");
  await clickButton(page, "Rehearse the offer");
  await expect(getTurns(page)).toHaveCount(1);
}

for (const [width, colorScheme] of [[1280, "light"], [375, "dark"]] as const) {
  test(`a jobseeker counters, hands over to the agent and sees the recruiter's limits at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await startNegotiation(page);
    await waitForWarmUp(page);
    const requests: string[] = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await expect(page.getByText("Nothing here is a real offer")).toBeVisible();
    await expect(page.getByText("Assumed: the bottom of the range")).toBeVisible();
    await page.getByLabel("Pay a year", { exact: true }).fill("400000");
    await clickButton(page, "Ask for this");
    await expect(getTurns(page).nth(1)).toContainText("You: $400,000");
    await expect(page.getByText("Their most")).toBeHidden();
    await expectAccessible(page);
    await clickButton(page, "Let my agent finish");
    await expect(page.getByRole("heading", { name: /^Agreed: \$/ })).toBeVisible();
    await expect(page.getByText("Their most")).toBeVisible();
    await expect(page.locator(".plot circle")).toHaveCount(await getTurns(page).count());
    await clickButton(page, "Meet another recruiter");
    await expect(getTurns(page)).toHaveCount(1);
    expect(requests).toEqual([]);
  });

  test(`the job fair pairs the samples and exports them at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto("/recruit");
    await page.getByRole("button", { name: /sample/ }).click();
    await clickButton(page, "Job fair");
    await clickButton(page, "Try sample adverts");
    await expect(page.getByRole("heading", { name: "3 pairs for 3 adverts" })).toBeVisible();
    await expectAccessible(page);
    await page.locator(".fair input[type=file]").setInputFiles({
      name: "jobs.csv", mimeType: "text/csv", buffer: Buffer.from("Title,Description\n=Welder,You will do TIG welding and read blueprints all day\n"),
    });
    await expect(page.locator(".booth").last()).toContainText("1 of 1 unfilled");
    const download = page.waitForEvent("download");
    await page.locator(".fair").getByRole("button", { name: "Download CSV" }).click();
    const rows = readFileSync(await (await download).path(), "utf8").split("\r\n");
    expect(rows[1]).toContain(await page.locator(".meeting .agreed").first().textContent());
    expect(rows[4]).toMatch(/^'=Welder,/);
  });
}

test("an out-of-range offer is rejected and the negotiation history is kept", async ({ page }) => {
  await startNegotiation(page);
  await page.getByLabel("Remote days", { exact: true }).fill("9");
  await clickButton(page, "Ask for this");
  await expect(page.getByRole("alert")).toContainText("from 0 to 5");
  await clickButton(page, "Accept theirs");
  await expect(getTurns(page)).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "Left on the table" })).toBeVisible();
});

test("a changed limit keeps the offers, and a changed recruiter asks first", async ({ page }) => {
  await startNegotiation(page);
  await page.getByLabel("Pay a year", { exact: true }).fill("400000");
  await clickButton(page, "Ask for this");
  await expect(getTurns(page)).toHaveCount(3);
  await page.getByLabel("Earliest start").fill("3");
  await expect(page.getByText("Assumed: a usual notice period")).toBeHidden();
  page.once("dialog", (dialog) => dialog.dismiss());
  await clickButton(page, "In a hurry");
  await expect(getTurns(page)).toHaveCount(3);
  page.once("dialog", (dialog) => dialog.accept());
  await clickButton(page, "In a hurry");
  await expect(getTurns(page)).toHaveCount(1);
});
