import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test } from "./site";

const samples = (await readFile("static/recruit/samples.txt", "utf8")).split(/^=====\n/m);
const getRows = (page: Page) => page.locator(".candidate");

async function createDirectory(files: Record<string, string | Buffer>) {
  const directory = test.info().outputPath("pile");
  await mkdir(directory, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(directory, name), content);
  return directory;
}

const generateResumes = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, `${samples[i % samples.length]}\nReference number ${i}\n`]));

async function pickTitle(page: Page, title: string) {
  await page.getByRole("combobox", { name: "Job title" }).fill(title);
  await page.keyboard.press("Enter");
}

async function openSamples(page: Page) {
  await page.goto("/recruit");
  await page.getByRole("button", { name: "Try a sample pile" }).click();
  await expect(getRows(page)).toHaveCount(samples.length);
}

async function exportCsv(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export CSV" }).click()]);
  return readFile(await download.path(), "utf8");
}

test("a directory's ranking matches the CLI scores, with no file skipped or uploaded", async ({ page, baseURL }) => {
  const readable = generateResumes(samples.length);
  const directory = await createDirectory({ ...readable, "copy.txt": readable["0.txt"].toUpperCase(), "empty.txt": "", "broken.pdf": "%PDF-1.4 cut off", ".DS_Store": "x" });
  const unexpectedRequests: string[] = [];
  page.on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(baseURL ?? "") || request.url().includes("?")) unexpectedRequests.push(request.url());
  });
  await page.goto("/recruit");
  await expectAccessible(page);
  await page.getByLabel("Choose a folder").setInputFiles(directory);
  await pickTitle(page, "Accountant");

  const scores = execFileSync(binary, ["score", "--json", "--designation", "Accountant", ...Object.keys(readable)], { cwd: directory, encoding: "utf8" })
    .trim().split("\n").map((line) => JSON.parse(line).composite as number).sort((a, b) => b - a);
  await expect(page.locator(".composite b")).toHaveText(scores.map((score) => score.toFixed(1)));
  await expect(page.getByText("1 duplicate merged")).toBeVisible();
  await page.getByText("2 files could not be read").click();
  await expect(page.locator(".unreadable li")).toContainText(["pile/broken.pdf", "pile/empty.txt"]);

  await getRows(page).filter({ hasText: "Imogen Okafor" }).click();
  await expect(page.locator(".evidence")).toContainText("posting journal entries and accruals");
  await expect(page.locator(".evidence")).toContainText("Also in pile/copy.txt");
  await expectAccessible(page);
  expect(unexpectedRequests).toEqual([]);
});

test("the score threshold filters candidates, and requirements get verdicts", async ({ page }) => {
  await openSamples(page);
  await page.getByText("Add your own requirements").click();
  await page.getByLabel("Least education").selectOption("master");
  await expect(getRows(page).filter({ hasText: "Imogen" })).toContainText("education: met");
  await expect(getRows(page).filter({ hasText: "Philippa" })).toContainText("education: not met");
  await expect(getRows(page).filter({ hasText: "Dorian" })).toContainText("education: not stated");

  const indexes = (await page.locator(".composite b").allTextContents()).map(Number);
  const cut = Math.floor(indexes[2]);
  await page.getByRole("slider", { name: /^Cut/ }).fill(String(cut));
  await expect(getRows(page)).toHaveCount(indexes.filter((index) => index >= cut).length);
  await page.getByRole("slider", { name: /^Cut/ }).fill("100");
  await expect(page.getByText("Nobody reaches 100")).toBeVisible();
});

test("hidden names are nowhere on the page or in the CSV", async ({ page }) => {
  await openSamples(page);
  await getRows(page).filter({ hasText: "Imogen" }).click();
  await page.getByText("Read the resume").click();
  await expect(page.locator("pre")).toContainText("imogen.okafor@example.com");
  await page.getByRole("switch", { name: "Hide names" }).check();
  await expect(getRows(page).first()).toContainText("Candidate");
  await expect(page.locator("pre")).toContainText("Larkfield Foods");
  await expect(page.locator("main")).not.toContainText(/imogen|okafor|0141|nakagawa/i);
  expect(await exportCsv(page)).not.toMatch(/imogen|okafor|0141|nakagawa/i);
});

test("a file's name stays text in the page and in the CSV", async ({ page }) => {
  await page.goto("/recruit");
  await page.getByLabel("Choose files").setInputFiles({ name: "=1+1<img src=x>.txt", mimeType: "text/plain", buffer: Buffer.from(samples[1]) });
  await getRows(page).click();
  await expect(page.locator(".evidence")).toContainText("=1+1<img src=x>.txt");
  expect(await exportCsv(page)).toMatch(/^\ufeffRank,.*\r\n1,Tomás Villareal,'=1\+1<img src=x>\.txt,/);
});

test("the files in a zip are read", async ({ page }) => {
  const directory = await createDirectory(generateResumes(3));
  execFileSync("git", ["init", "-q"], { cwd: directory });
  execFileSync("git", ["add", "."], { cwd: directory });
  const tree = execFileSync("git", ["write-tree"], { cwd: directory, encoding: "utf8" }).trim();
  const buffer = execFileSync("git", ["archive", "--format=zip", tree], { cwd: directory });
  await page.goto("/recruit");
  await page.getByLabel("Choose files").setInputFiles([
    { name: "fair.zip", mimeType: "application/zip", buffer },
    { name: "cut.zip", mimeType: "application/zip", buffer: buffer.subarray(0, 200) },
  ]);
  await expect(getRows(page)).toHaveCount(3);
  await expect(page.locator(".unreadable")).toContainText("cut.zip is cut off");
});

test("a saved shortlist persists across a reload and restores its criteria", async ({ page }) => {
  await openSamples(page);
  await page.getByLabel("Name of this shortlist").fill("Spring");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved “Spring”")).toBeVisible();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("already");

  await page.reload();
  await page.getByText(`${samples.length} resumes for Accountant`).click();
  await expect(page.locator(".saved li")).toHaveCount(samples.length);
  expect(await exportCsv(page)).toContain("Imogen Okafor");
  await page.getByRole("button", { name: "Pick this job again" }).click();
  await page.getByLabel("Choose a folder").setInputFiles(await createDirectory(generateResumes(2)));
  await expect(page.getByRole("combobox", { name: "Job title" })).toHaveValue("Accountant");
});

test("loading 2,000 resumes can be cancelled and restarted, and ranks incrementally", async ({ page }) => {
  const directory = await createDirectory(generateResumes(2000));
  // Delay the worker script, so that the cancel precedes it regardless of machine speed.
  let release = () => {};
  const gate = new Promise<void>((resolve) => (release = resolve));
  await page.context().route("**/lib-worker.js", (route) => gate.then(() => route.continue()));
  await page.goto("/recruit");
  await page.getByLabel("Choose a folder").setInputFiles(directory);
  await page.getByRole("button", { name: "Cancel" }).click();
  release();
  await expect(page.getByText("Cancelled, with 2,000 files not read")).toBeVisible();

  await page.getByLabel("Add a folder").setInputFiles(directory);
  await pickTitle(page, "Registered Nurse");
  await expect(getRows(page).first()).toContainText("Noor Haddadin");
  await expect(page.getByRole("heading", { name: "2,000 resumes" })).toBeVisible({ timeout: 100_000 });
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(getRows(page)).toHaveCount(25);
});
