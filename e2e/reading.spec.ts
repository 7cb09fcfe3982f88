import { execFileSync, spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test } from "./site";

const withSidebar = `<body style="font: 12px sans-serif">
  <h1 style="letter-spacing: 4px">Inés Núñez</h1>
  <div style="display: grid; grid-template-columns: 1fr 3fr; gap: 24px">
    <div><h2>Contact</h2>ines@example.org<br>07700 900123<h2>Skills</h2>Negotiation<br>Excel<br>Forecasting</div>
    <div><h2>Experience</h2>
      <b>Senior Buyer, Tidewater Foods</b><span style="float: right">Mar 2021 – Feb 2019</span>
      <ul><li>Led 14 tenders for packaging and ingredients, saving a tenth of the yearly spend.<li>Trained four buyers.</ul>
      <h2>Education</h2>BSc Economics, University of Leeds, 2015
    </div>
  </div>`;

async function printToPdf(page: Page, html: string) {
  await page.goto("about:blank");
  await page.setContent(html);
  return page.pdf();
}

async function uploadFile(page: Page, name: string, content: Buffer | string) {
  await page.locator("input[type=file]").first().setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

async function downloadResume(page: Page) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as JSON Resume" }).click();
  return JSON.parse(await readFile(await (await saving).path(), "utf8"));
}

test("a PDF with a sidebar is read as the command line reads it, checked, corrected and saved", async ({ page }) => {
  const pdf = await printToPdf(page, withSidebar);
  await page.goto("/resume");
  await uploadFile(page, "cv.pdf", pdf);

  await page.getByRole("button", { name: "Checks" }).click();
  await expect(page.getByText("Something ends before it starts")).toBeVisible();
  await expect(page.locator("q").first()).toContainText("Mar 2021 – Feb 2019");
  await expectAccessible(page);

  await page.getByRole("button", { name: "What a machine reads" }).click();
  const job = page.getByRole("group", { name: "Job 1" });
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Inés Núñez");
  await expect(job.getByLabel("Employer")).toHaveValue("Tidewater Foods");
  await expectAccessible(page);
  expect(await downloadResume(page)).toEqual(JSON.parse(execFileSync(binary, ["read", "--json", "-"], { input: pdf }).toString()).resume);

  await job.getByLabel("To", { exact: true }).fill("Feb 2023");
  await expect(page.getByText("2 years", { exact: true })).toBeVisible();
  expect((await downloadResume(page)).work[0].endDate).toBe("2023-02");
  await page.getByRole("button", { name: "Checks" }).click();
  await expect(page.getByText("The page has columns or a sidebar")).toBeVisible();
  await expect(page.getByText("Something ends before it starts")).toBeHidden();
});

test("pdf.js is loaded once, whatever the type of the file", async ({ page }) => {
  const pdf = await printToPdf(page, withSidebar);
  const workers: string[] = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  const countPdfWorkers = () => workers.filter((url) => url.endsWith("reading-worker.js")).length;
  const text = page.getByRole("textbox", { name: "Your resume's text" });
  await page.goto("/resume");

  await uploadFile(page, "cv.md", "# Ana Ruiz\n## Experience\n**Buyer**, Veltrix, 2019 - 2022");
  await expect(text).toHaveValue(/^Buyer, Veltrix/m);
  await expect.poll(countPdfWorkers).toBe(1);
  await uploadFile(page, "cv.pdf", pdf);
  await expect(text).toHaveValue(/Tidewater/);
  await uploadFile(page, "cut.pdf", pdf.subarray(0, 500));
  await expect(page.getByRole("alert")).toContainText("cut.pdf is damaged or cut off");
  expect(countPdfWorkers()).toBe(1);
});

test("an unreadable file shows the cause, and the page stays usable", async ({ page }) => {
  const files: [string, Buffer | string, string][] = [
    ["scan.pdf", await printToPdf(page, `<div style="border: 90px solid"></div>`), "looks like a scan"],
    ["book.pdf", await printToPdf(page, `<p style="break-after: page">A page of a very long book</p>`.repeat(51)), "longer than 50 pages"],
    ["locked.pdf", `%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count 0/Kids[]>> endobj
      trailer <</Root 1 0 R/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"1".repeat(64)}>/U<${"2".repeat(64)}>>>>>\n%%EOF`, "password"],
    ["huge.txt", Buffer.alloc(20 * 2 ** 20 + 1), "over 20 MB"],
    ["old.doc", Buffer.from("d0cf11e0a1b11ae1", "hex"), "save it as .docx"],
    ["empty.txt", "", "is empty"],
    ["cv.txt", "Experiencia\nGerente de ventas en una empresa, responsable de la gestión del equipo.", "only English is scored"],
  ];
  await page.goto("/resume");
  for (const [name, content, cause] of files) {
    await uploadFile(page, name, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await uploadFile(page, "resume.json", JSON.stringify({ basics: { name: "Ana Ruiz" }, work: [{ position: "Buyer", name: "Veltrix" }], meta: { own: 1 } }));
  await page.getByRole("button", { name: "What a machine reads" }).click();
  expect((await downloadResume(page)).meta).toEqual({ own: 1 });
});

test("the command line reports an input that fails, reads the others and exits with 1", () => {
  const records = [{ id: "a", text: " " }, { id: "b", text: "Experience\nBuyer, Veltrix, Jan 2020 - Present" }];
  const flags = ["read", "-", "--json", "--today", "2021-12-31", "--min-experience", "3"];
  const { status, stdout } = spawnSync(binary, flags, { input: records.map((record) => JSON.stringify(record)).join("\n"), encoding: "utf8" });
  expect(status).toBe(1);
  expect(stdout.trim().split("\n").map((line) => JSON.parse(line))).toMatchObject([
    { id: "a", error: expect.stringContaining("no text") },
    { id: "b", experienceMonths: 24, requirements: [{ verdict: "not met" }] },
  ]);
});
