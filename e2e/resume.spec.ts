import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { getCubeElement } from "./cube";
import { createPdf } from "./pdf";
import { binary, expect, expectAccessible, test, waitForWarmUp } from "./site";

const nurse = readFileSync("internal/match/score/testdata/nurse.txt", "utf8");
const student = readFileSync("internal/match/score/testdata/student.txt", "utf8");

const getComposite = (page: Page) => page.getByTestId("composite");
const getEditor = (page: Page) => page.getByLabel("Your resume's text");

function scoreOnCommandLine(text: string, ...flags: string[]) {
  return JSON.parse(execFileSync(binary, ["score", "--json", "-", ...flags], { input: text }).toString());
}

async function pasteResume(page: Page, text: string) {
  await page.goto("/resume");
  await page.getByLabel("Paste your resume").fill(text);
  await page.getByRole("button", { name: "Score this text" }).click();
  await expect(getComposite(page)).toBeVisible();
}

for (const [width, colorScheme] of [[1280, "light"], [375, "dark"]] as const) {
  test(`the sample shows its score, its keywords and its profile at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto("/resume");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Try a sample" }).click();
    await expect(page.locator(".parts h2")).toHaveText(["Finance Manager", "Corporate Finance"]);
    await expect(page.locator(".profile li").first()).toContainText(/Corporate Finance.*above \d+% of \d+/);
    await page.getByRole("button", { name: /^variance analysis/ }).first().click();
    await expect(page.locator(".keywords q")).toHaveText("Present variance analysis and cash flow to the board each quarter");
    await expect(page.locator(".editor .pointed")).toHaveText("variance analysis");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Matrix" }).click();
    await expect(page.locator(".matrix title").filter({ hasText: "payroll" })).toHaveCount(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("the page and the command line agree, for a picked title and moved weights", async ({ page }) => {
  await pasteResume(page, nurse);
  await page.getByLabel("Job title", { exact: true }).pressSequentially("critical c");
  await page.getByRole("option", { name: "Critical Care Nurse" }).click();
  await page.getByLabel("Function (line of work)").selectOption("pharmacy");
  await page.getByText("Add IT skills").click();
  await page.getByLabel("Weight of Job title").fill("80");
  await expect(page.getByLabel("Weight of Function")).toHaveValue("20");

  const expected = scoreOnCommandLine(nurse, "--designation=ICU RN", "--function=pharmacy", "--weights=designation=80,function=20");
  await expect(getComposite(page)).toHaveText(String(Math.round(expected.composite)));
  await expect(page.locator(".keywords").first()).toContainText(`${expected.parts[0].keywordPoints} points from keywords`);
});

test("the score follows an edit, and an unknown title gets suggestions", async ({ page }) => {
  await pasteResume(page, student);
  await getEditor(page).fill(nurse);
  await expect(getComposite(page)).toHaveText(String(Math.round(scoreOnCommandLine(nurse).composite)));
  await page.getByLabel("Job title", { exact: true }).fill("Payroll Wizzard of Oz");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("did you mean Payroll");
  await expect(getComposite(page)).toBeHidden();
});

test("the job that the headline names is the default, and the best keyword fit is offered", async ({ page }) => {
  await pasteResume(page, nurse.replace("\n", "\nAccountant\n"));
  await expect(page.locator(".parts h2").first()).toHaveText("Accountant");
  await page.getByRole("button", { name: /^Score as .*Nurse/ }).click();
  await expect(page.locator(".parts h2")).toHaveText([/Nurse/]);
});

test("a resume's markup stays text", async ({ page }) => {
  await pasteResume(page, nurse.replace("Lead on wound care", "Lead on <img src=x><b>wound care</b>"));
  await page.getByRole("button", { name: "Show every keyword" }).first().click();
  await page.getByRole("button", { name: /^wound care/ }).first().click();
  await expect(page.locator(".keywords q")).toContainText("<img src=x><b>wound care</b>");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("no request carries any of a resume, and two resumes cause the same requests", async ({ browser, baseURL }) => {
  const recordRequests = async (text: string, bestFunction: string) => {
    const file = await createPdf(browser, text);
    const context = await browser.newContext({ baseURL });
    const requests = new Set<string>();
    context.on("request", (request) => requests.add(`${request.method()} ${request.url()} ${request.postData() ?? ""}`));
    const page = await context.newPage();
    page.on("websocket", (socket) => requests.add(`SOCKET ${socket.url()}`));
    await page.goto("/resume");
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(page.locator(".parts h2").last()).toHaveText(bestFunction);
    await getEditor(page).pressSequentially("x");
    await waitForWarmUp(page);
    expect(await context.cookies()).toEqual([]);
    await context.close();
    return [...requests].sort();
  };
  const requests = await recordRequests(nurse, "Nursing and Care");
  expect(requests.join()).toContain("engine.wasm");
  expect(requests.join()).not.toContain("game.wasm");
  for (const request of requests) expect(request.replace(baseURL ?? "", "")).toMatch(/^GET \/(resume|assets\/[0-9a-f]+\/[\w.-]+) $/);
  expect(await recordRequests(student, "Software Development")).toEqual(requests);
});

test("a resume's own keywords become a cube", async ({ page, context }) => {
  await pasteResume(page, nurse);
  const opened = context.waitForEvent("page");
  await page.getByRole("button", { name: "Play my resume" }).click();
  const cube = await opened;
  await expect(getCubeElement(cube)).toBeVisible();
  await expect(cube.getByText("Nursing and Care").first()).toBeVisible();
});

test("the cube's end screen can name the function to score for", async ({ page }) => {
  await page.goto("/resume?function=tax");
  await page.getByRole("button", { name: "Try a sample" }).click();
  await expect(page.locator(".parts h2")).toHaveText(["Tax"]);
});
