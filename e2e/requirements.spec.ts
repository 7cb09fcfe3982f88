import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./site";

const advert = `Finance Manager
Requirements
- 3+ years of finance experience
- Strong Excel skills
- Experience with Kubernetes`;

async function scoreSample(page: Page, advertText: string) {
  await page.goto("/resume");
  await page.getByRole("button", { name: "Try a sample" }).click();
  await page.getByRole("textbox", { name: "Advert", exact: true }).fill(advertText);
}

test("the verdict and the score follow a deleted requirement", async ({ page }) => {
  await scoreSample(page, advert);
  await expect(page.getByTestId("verdict")).toContainText("meets 2 of 3 required");
  await expectAccessible(page);
  const getScore = async () => Number(await page.getByTestId("composite").textContent());
  const scoreBefore = await getScore();
  const row = page.locator(".requirement.missing", { hasText: "Kubernetes" });
  await row.locator("summary").click();
  await expect(row.locator("q")).toContainText("Experience with Kubernetes");
  await row.getByRole("button", { name: /delete|remove/i }).click();
  await expect(page.getByTestId("verdict")).toContainText(/^Strong: meets (2 of 2|all 2|both)/);
  expect(await getScore()).toBeGreaterThan(scoreBefore);
});

test("an advert that is the scoring target is checked for scams", async ({ page }) => {
  await scoreSample(page, `${advert}\nWe will mail you a cheque to set up your office.`);
  await expect(page.getByTestId("scam-warning")).toContainText("cheques or money");
  await page.getByRole("textbox", { name: "Advert", exact: true }).fill(`${advert}\nYou work Monday to Friday, in person.`);
  await expect(page.getByTestId("scam-warning")).toBeHidden();
});
