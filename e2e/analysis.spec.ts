import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test } from "./site";

const clickButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const getRegion = (page: Page, name: string) => page.getByRole("region", { name });

async function openSamples(page: Page, tab: string) {
  await page.goto("/recruit");
  await clickButton(page, "Try a sample pile");
  await expect(page.locator(".candidate")).toHaveCount(16);
  await clickButton(page, tab);
}

async function expectAccessibleWithoutOverflow(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const width of [375, 1280]) {
  test.describe(`at ${width} pixels`, () => {
    test.use({ viewport: { width, height: 800 } });

    test("people and employers are grouped, and the vigilance narrows the groups", async ({ page }) => {
      await openSamples(page, "Groups");
      const people = getRegion(page, "Kinds of people");
      const nurses = people.locator(".kind").filter({ hasText: "Nursing and Care:" });
      await expect(nurses).toContainText("All 4 have");
      await nurses.getByText("Members and keywords").click();
      await nurses.getByText("Noor Haddadin.txt").click();
      await expect(nurses.locator("pre")).toContainText("28-bed ward");
      await clickButton(page, "Try sample adverts");
      await expect(getRegion(page, "Kinds of employer").locator(".kind")).toHaveCount(3);
      await expectAccessibleWithoutOverflow(page);

      await page.getByRole("switch", { name: "Hide names" }).check();
      await expect(nurses).toContainText(/Candidate \d/);
      await expect(people).not.toContainText(/haddadin/i);
      await people.getByRole("slider").fill("1");
      await expect(people.getByRole("status")).toContainText("lower the vigilance");
    });

    test("recommendations include reasons and use other saved shortlists", async ({ page }) => {
      await openSamples(page, "More like these");
      const first = page.locator(".alike").first();
      await expect(first).toContainText(/Shares .* with your shortlist/);
      await expect(first).toContainText(/Account|Bookkeeper|Financial/);
      await clickButton(page, "Shortlist");
      await page.getByLabel("Name of this shortlist").fill("<b>Spring</b>");
      await clickButton(page, "Save");
      await clickButton(page, "More like these");
      await expect(first).toContainText("Picked for “<b>Spring</b>” alongside 3 of yours, for a similar job.");
      await expectAccessibleWithoutOverflow(page);
    });

    test("an accepted keyword is exported from the page and built into an index", async ({ page }) => {
      await openSamples(page, "New keywords");
      const rounding = page.locator(".discovery").filter({ has: page.getByRole("checkbox", { name: "hourly rounding Nursing and Care" }) });
      await expect(rounding).toContainText("3 writers use it");
      await page.getByText("Search adverts too").click();
      await clickButton(page, "Try sample adverts");
      await expect(rounding).toContainText("4 writers use it");
      await rounding.getByText("Where it stands").click();
      await expect(rounding).toContainText("Odile Ferrowby.txt");
      await rounding.getByRole("checkbox").check();
      await expectAccessibleWithoutOverflow(page);

      const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Export 1 accepted")]);
      const index = test.info().outputPath("ours.index");
      execFileSync(binary, ["index", "build", "--accept", await download.path(), "--out", index]);
      const found = execFileSync(binary, ["keywords", "--json", "--index", index, "-"], { input: "I did hourly rounding and zorbling.", encoding: "utf8" });
      expect(JSON.parse(found).keywords).toMatchObject([{ name: "hourly rounding" }]);

      await page.getByRole("switch", { name: "Hide names" }).check();
      await expect(rounding).not.toContainText("Ferrowby");
    });
  });
}

test("all three tabs report insufficient data for a single resume", async ({ page }) => {
  await page.goto("/recruit");
  await page.getByLabel("Choose files").setInputFiles({ name: "cook.txt", mimeType: "text/plain", buffer: Buffer.from("Ana Ruiz\nExperience\nCook, Elm Inn\n2010 - 2020\n- Did the grilling and baking") });
  for (const [tab, title] of [["Groups", "Kinds of people"], ["More like these", "More like my shortlist"], ["New keywords", "Keywords that nobody listed"]]) {
    await clickButton(page, tab);
    await expect(getRegion(page, title).getByRole("status")).toContainText("Too little data");
  }
});
