import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test, waitForWarmUp } from "./site";

const clickButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const getRegion = (page: Page, name: string) => page.getByRole("region", { name });

async function openLookAheadTab(page: Page) {
  await page.goto("/resume");
  await clickButton(page, "Try a sample");
  await clickButton(page, "Look ahead");
}

function uploadCounts(page: Page, text: string) {
  return page.getByLabel("Open a CSV of counts").setInputFiles({ name: "counts.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
}

/** Alder has 24 months of counts, and <b>Birch</b> only the last three. */
const counts = ["month,company,function,count", ...Array.from({ length: 24 }, (_, n) => {
  const month = `${2023 + Math.floor(n / 12)}-${(n % 12) + 1}`;
  return `${month},Alder,sales,${100 + 4 * n + ((n * n * 7) % 23)}\n${n < 21 ? "" : `${month},<b>Birch</b>,nursing,9`}`;
})].join("\n");

/** 60 accountants: the 20 whose first employer is Alder became controllers and list SAP. */
const resumes = Array.from({ length: 60 }, (_, n) => {
  const [first, later] = n < 20 ? ["Alder Ltd", "Controller, Elm Group\n2014 - 2021\n- Led the budgeting and the audit in SAP"] : ["Birch Inc", "Teacher, Elm School\n2014 - 2021\n- Wrote lesson plans"];
  const text = `Ana Ruiz\nExperience\n${later} for ${n + 2} teams\n\nAccountant, ${first}\n2010 - 2013\n- Kept the general ledger`;
  return { name: `${n}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) };
});

for (const [width, colorScheme] of [[1280, "light"], [375, "dark"]] as const) {
  test(`a jobseeker sees paths, hints and a forecast, and sends nothing, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await openLookAheadTab(page);
    const [paths, trends] = [getRegion(page, "Career paths"), getRegion(page, "Hiring trends")];
    await expect(getRegion(page, "Resumes like yours also have")).toContainText(/Of \d+ resumes with .+, \d+ have /);
    await expect(trends).toContainText("Too little data");
    await waitForWarmUp(page);
    const requests: string[] = [];
    page.context().on("request", (request) => requests.push(request.url()));

    await paths.getByLabel("Start from").fill("Accountant");
    await page.keyboard.press("Enter");
    await clickButton(page, "10 years");
    await expect(paths.getByRole("status")).toHaveText(/^Where \d+ people who started as Accountant.* after 10 years/);
    await expect(paths.locator(".flow").last()).toContainText(/Climbed \d+ of \d+/);
    await expect(paths).toContainText("US 2024");
    await paths.getByLabel("Aim for").fill("Data Scientist");
    await page.keyboard.press("Enter");
    await expect(paths.locator("details[open]")).toContainText("machine learning");

    await uploadCounts(page, counts);
    await expect(trends.getByRole("row", { name: /Mar 2025/ })).toContainText(/about \d+.* to \d+/);
    await expectAccessible(page);
    await trends.getByLabel("Company").selectOption("<b>Birch</b>");
    await expect(trends.getByRole("status")).toContainText("needs 12 months of history, and this has 3");
    expect(requests).toEqual([]);
  });

  test(`a recruiter sees the shortlist's distinguishing traits, and career paths by first employer, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto("/recruit");
    await page.locator("input[type=file]:not([webkitdirectory])").first().setInputFiles(resumes);
    await page.getByLabel("Job title").fill("Controller");
    await page.keyboard.press("Enter");
    await clickButton(page, "Insights");
    await expect(getRegion(page, "What sets the shortlisted apart")).toContainText("Of 20 resumes with SAP, 20 are shortlisted");
    const paths = getRegion(page, "Career paths in this pile");
    await expect(paths.getByRole("listitem").filter({ hasText: "Alder Ltd" })).toContainText("20 climbed");
    await expect(paths.getByRole("listitem").filter({ hasText: "Birch Inc" })).toContainText("40 left the function");
    await expectAccessible(page);
  });
}

test("an invalid CSV is rejected with its line number and keeps the previous data, and a snapshot gets no forecast", async ({ page }) => {
  await openLookAheadTab(page);
  const trends = getRegion(page, "Hiring trends");
  await uploadCounts(page, counts);
  await expect(trends.getByRole("row", { name: /Mar 2025/ })).toBeVisible();
  await uploadCounts(page, "month,count\nsoon,3");
  await expect(trends.getByRole("alert")).toContainText('Line 2: "soon" is not a date');
  await expect(trends.getByRole("row", { name: /Mar 2025/ })).toBeVisible();
  await uploadCounts(page, `posted,title\n${Array.from({ length: 12 }, (_, n) => `2024-${n + 1}-28,Cook`).join("\n")}`);
  await expect(trends.getByRole("status")).toContainText("No forecast from one day's snapshot");
  await trends.getByLabel("This file also holds the adverts that have closed").check();
  await expect(trends.getByRole("row", { name: /Mar 2025/ })).toContainText("about 1");
});

test("the shared pool's counts are charted once their month is over", async ({ page, server }) => {
  const input = "Cook\nYou will prepare food, plan menus, keep the kitchen clean and train two new cooks each season.";
  execFileSync(binary, ["adverts", "add", "-"], { cwd: server.directory, input });
  await page.route("/api/hiring", async (route) => route.fulfill({ body: (await (await route.fetch()).text()).replace(/\d{4}-\d\d/, "2024-05") }));
  await openLookAheadTab(page);
  await expect(getRegion(page, "Hiring trends").getByRole("row", { name: "May 2024 1 counted" })).toBeVisible();
});
