import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { binary, expect, test } from "./site";

/** The public data sets of `make eval`. The test that reads them is skipped if they are absent. */
const dataDirectory = process.env.DATA ?? "";

const job = `<h2>Experience</h2><b>Barista, Copper Kettle</b><br>Mar 2019 – Feb 2022<p>Served the office crowd and trained five new staff.</p>`;
const stuffing = "Senior Accountant, general ledger, reconciliation";

/** Each page is printed to a PDF, which must give the expected text, and a hidden-text finding if it contains the stuffing. */
const pages: Record<string, { html: string; expected: RegExp }> = {
  "narrow spaces": { html: `<p style="word-spacing: -0.19em">Classroom management and Scrum methodology</p>`, expected: /Classroom management and/ },
  "letter spacing": { html: `<p style="letter-spacing: 0.3em">TEAM LEADER</p>`, expected: /^TEAM LEADER$/m },
  "ligatures": { html: `<p style="font-family: 'DejaVu Serif', serif">Certified office workflows</p>`, expected: /Certified office workflows/ },
  "white on dark": { html: `<p style="background: #234; color: #fff; padding: 1em">Latte art</p>`, expected: /Latte art/ },
  "white on white": { html: `<p style="color: #fefefe">${stuffing}</p>`, expected: /Barista/ },
  "black on black": { html: `<p style="background: #000">${stuffing}</p>`, expected: /Barista/ },
  "tiny": { html: `<p style="transform: scale(0.1)">${stuffing}</p>`, expected: /Barista/ },
  "covered": { html: `<p style="position: relative">${stuffing}<b style="position: absolute; inset: -4px; background: #fff"></b></p>`, expected: /Barista/ },
};

const findTextbox = (page: Page) => page.getByRole("textbox", { name: "Your resume's text" });

/** Opens a PDF on /resume. A text file goes first, so that the previous result cannot be taken for the new one. */
async function readInBrowser(page: Page, pdf: Buffer) {
  const input = page.locator("input[type=file]").first();
  await input.setInputFiles({ name: "cv.txt", mimeType: "text/plain", buffer: Buffer.from("Placeholder") });
  await expect(findTextbox(page)).toHaveValue("Placeholder");
  await input.setInputFiles({ name: "cv.pdf", mimeType: "application/pdf", buffer: pdf });
  await expect(findTextbox(page)).not.toHaveValue("Placeholder");
  return findTextbox(page).inputValue();
}

function readOnCommandLine(pdf: Buffer) {
  const run = (...args: string[]) => execFileSync(binary, [...args, "-"], { input: pdf, encoding: "utf8" });
  return { text: run("read", "--text"), score: Number(JSON.parse(run("score", "--json")).composite) };
}

const splitWords = (text: string) => text.split(/\s+/).filter(Boolean);

/** Returns the words of a that b lacks, counting repetitions. */
function subtractWords(a: string, b: string) {
  const counts = new Map<string, number>();
  for (const word of splitWords(b)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return splitWords(a).filter((word) => {
    const count = counts.get(word) ?? 0;
    counts.set(word, count - 1);
    return count <= 0;
  });
}

test("both PDF readers find the words that a person sees, and report the others", async ({ page, browser }) => {
  await page.goto("/resume");
  const printer = await browser.newPage();
  for (const [name, { html, expected }] of Object.entries(pages)) {
    await printer.setContent(`<body style="font: 14px sans-serif"><h1>Tom Reed</h1>${job}${html}`);
    const pdf = await printer.pdf({ printBackground: true });
    const text = await readInBrowser(page, pdf);
    expect(text, name).toMatch(expected);
    expect(text, name).not.toMatch(/Accountant|ledger/);
    expect(splitWords(text), name).toEqual(splitWords(readOnCommandLine(pdf).text));
    await page.getByRole("button", { name: "Checks" }).click();
    await expect(page.getByText("No e-mail address was found")).toBeVisible();
    await expect(page.getByText("text that a reader cannot see"), name).toHaveCount(html.includes(stuffing) ? 1 : 0);
  }
  await printer.close();
});

test("the weight of a PDF's type separates fields, and a date field rejects other text", async ({ page, browser }) => {
  const printer = await browser.newPage();
  await printer.setContent(`<h1>Ana Ruiz</h1><h2>Experience</h2>2019 - 2022 Leeds, UK<br><b>Head of Growth</b> Zentra<p>Ran the orders.`);
  await page.goto("/resume");
  await readInBrowser(page, await printer.pdf());
  await printer.close();
  await page.getByRole("button", { name: "What a machine reads" }).click();
  const job = page.getByRole("group", { name: "Job 1" });
  await expect(job.getByLabel("Employer")).toHaveValue("Zentra");
  await job.getByLabel("From").fill("banana");
  await expect(job.getByRole("alert")).toContainText("is not a date");
});

test("both PDF readers give the same words and scores on the public data", async ({ page }) => {
  test.skip(!existsSync(dataDirectory), "set DATA to the directory of the public data");
  test.setTimeout(30 * 60_000);
  const paths = readdirSync(dataDirectory, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".pdf"));
  await page.goto("/resume");
  let [wordCount, differenceCount] = [0, 0];
  for (const path of paths) {
    const pdf = readFileSync(join(dataDirectory, path));
    const [actual, expected] = [await readInBrowser(page, pdf), readOnCommandLine(pdf)];
    const [missing, extra] = [subtractWords(expected.text, actual), subtractWords(actual, expected.text)];
    if (missing.length + extra.length > 0) console.log(path, missing.slice(0, 10), extra.slice(0, 10));
    wordCount += splitWords(expected.text).length;
    differenceCount += Math.max(missing.length, extra.length);
    // The page rounds the score, so equal scores differ by at most 0.5.
    const measureScoreGap = async () => Math.abs(Number(await page.getByTestId("composite").textContent()) - expected.score);
    await expect.configure({ soft: true }).poll(measureScoreGap, { message: path, timeout: 5000 }).toBeLessThanOrEqual(0.5);
  }
  console.log(`${paths.length} PDFs: ${differenceCount} of ${wordCount} words differ`);
  expect(differenceCount / wordCount).toBeLessThanOrEqual(0.001);
});
