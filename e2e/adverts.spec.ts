import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { binary, expect, expectAccessible, test as base } from "./site";

/** Adds a server with a known database path, and a fixture that runs operator commands against it. */
const test = base.extend<{ database: string; runOperatorCommand: (args: string[], input?: string) => string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright infers fixture dependencies from this pattern
  database: async ({}, use, info) => use(info.outputPath("site.db")),
  baseURL: async ({ database }, use) => {
    const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--database", database], { stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(createInterface(server.stdout), "line");
    await use(/http:\S+/.exec(line)?.[0]);
    server.kill();
    await once(server, "exit");
  },
  runOperatorCommand: async ({ database }, use) => use((args, input) => execFileSync(binary, ["adverts", "--database", database, ...args], { input, encoding: "utf8" })),
});

const resume = `Ines Varga
Experience
Software Engineer, Quillon Systems, Jan 2021 - Dec 2022
- Built REST APIs and microservices in Java on PostgreSQL for the zanzibar project.
- Shipped them with Docker and Git, and wrote unit tests.`;
const developer = `Java Developer
Location: Leeds
You will build REST APIs for a small team that lends e-books to libraries. Write to ann@example.org. <img src=x onerror=alert(1)>
Requirements
- 5+ years of experience with Java, PostgreSQL and Terraform
Nice to have
- Figma`;
const scam = "Data Entry Clerk\nType our forms in Excel on any day of the week. You must pay a registration fee of $40 first.";

const getRows = (page: Page) => page.getByRole("list", { name: "Adverts, best first" }).locator("> li");

async function openTab(page: Page) {
  await page.goto("/resume");
  await page.getByLabel("Paste your resume").fill(resume);
  await page.getByRole("button", { name: "Score this text" }).click();
  await page.getByRole("button", { name: "Adverts", exact: true }).click();
}

async function pasteAdverts(page: Page, text: string) {
  await page.getByLabel("Paste adverts").fill(text);
  await page.getByRole("button", { name: "Match", exact: true }).click();
}

function generateAdverts(from: number, to: number) {
  return Array.from({ length: to - from }, (_, i) => {
    const n = from + i;
    return JSON.stringify({ title: `Chef ${n}`, company: `Diner ${n}`, text: "Do food preparation and menu planning in a busy kitchen".replaceAll(" a ", ` ${n} `) + ` for ${n} guests at ${n} tables.` });
  }).join("\n");
}

test("pasted and dropped adverts are ranked, explained and checked for scams without being uploaded", async ({ page }) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.method()} ${new URL(request.url()).pathname}`));
  await openTab(page);
  await expect(getRows(page).first()).toContainText("Backend Software Engineer Sample");

  await pasteAdverts(page, `${scam}\n---\n${developer}`);
  await expect(getRows(page)).toHaveCount(2);
  await expect(getRows(page).first()).toContainText(/Java Developer.*Leeds.*Met.*Java.*Required, missing.*5\+ years.*Terraform.*Preferred, missing.*Figma/);
  await expect(getRows(page).last()).toContainText(/may be a scam.*pay a registration fee/);

  const dataTransfer = await page.evaluateHandle(() => {
    const files = new DataTransfer();
    files.items.add(new File(["Title;Description\nChef;Menu planning\nWaiter;\n"], "jobs.csv"));
    return files;
  });
  await page.getByRole("region", { name: "Match adverts" }).dispatchEvent("drop", { dataTransfer });
  await expect(getRows(page)).toHaveCount(3);
  await expect(page.getByRole("alert")).toContainText("jobs.csv:3 has no advert");
  await expectAccessible(page);

  const composite = (await getRows(page).first().locator(".match-index").innerText()).replace(/\D/g, "");
  await getRows(page).first().getByRole("button", { name: "Score for this" }).click();
  await expect(page.locator(".dial .figure")).toHaveText(composite);
  expect(new Set(sent.filter((line) => !/^GET \/(assets|resume)/.test(line)))).toEqual(new Set(["GET /api/adverts"]));
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/zanzibar|Leeds/);
});

test("a shared advert is previewed, queued for review, pushed live and fetched in a batch", async ({ page, runOperatorCommand }) => {
  await page.goto("/about");
  runOperatorCommand(["add", "-"], generateAdverts(1, 70));
  await openTab(page);
  await expect(page.getByRole("button", { name: "Shared pool (69)" })).toBeVisible();
  await pasteAdverts(page, developer);
  await page.getByRole("button", { name: "Share this advert" }).click();
  await expect(page.getByRole("region", { name: "What will be sent" })).toContainText("Write to [removed].");
  await page.getByLabel("Link to the advert").fill("javascript:alert(1)");
  await expect(page.getByRole("button", { name: "Send to the pool" })).toBeDisabled();
  await page.getByLabel("Link to the advert").fill("https://example.org/7");
  await expect(page.getByRole("region", { name: "What will be sent" })).toContainText("https://example.org/7");
  const sending = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: "Send to the pool" }).click();
  expect((await sending).postData()).not.toMatch(/ann@|zanzibar/);
  await expect(page.getByText("once the site's operator has approved it")).toBeVisible();

  await page.getByRole("button", { name: "Shared pool (69)" }).click();
  expect(runOperatorCommand(["review"], "a\n")).toContain("Advert 70: Java Developer");
  await expect(getRows(page).first()).toContainText("Java Developer New", { timeout: 30_000 });
  const loading = page.waitForResponse(/batches/);
  await getRows(page).first().getByRole("button", { name: "Read" }).click();
  expect(((await (await loading).json()) as unknown[]).length).toBeGreaterThanOrEqual(16);
  await expect(page.getByRole("region", { name: "The advert's text" })).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.getByRole("link", { name: "Open on example.org" })).toHaveAttribute("href", "https://example.org/7");
  await page.getByText("Report this advert").click();
  await page.getByRole("button", { name: "The job has closed" }).click();
  await expect(page.getByText("Reported.")).toBeVisible();
  expect(JSON.parse(runOperatorCommand(["review", "--json"]))).toMatchObject({ id: 70, reports: { closed: 1 } });

  await page.goto("/about");
  runOperatorCommand(["add", "-"], generateAdverts(70, 72));
  await openTab(page);
  await page.getByLabel("Only the 2 new").check();
  await expect(getRows(page)).toHaveText([/Chef 7. New/, /Chef 7. New/]);
});

test("the resume and adverts are stored only on opt-in, and one button deletes them", async ({ page }) => {
  await openTab(page);
  await page.getByRole("button", { name: "Remember them in this browser" }).click();
  await pasteAdverts(page, developer);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toMatch(/zanzibar.*Leeds/);
  await page.reload();
  await page.getByRole("button", { name: "Adverts", exact: true }).click();
  await expect(getRows(page)).toHaveText([/Java Developer/]);
  await page.getByRole("button", { name: "Forget them" }).click();
  await page.reload();
  await expect(page.getByLabel("Paste your resume")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/zanzibar|Leeds/);
});

test("the bookmarklet imports the current page as an advert", async ({ page, context }) => {
  await openTab(page);
  const bookmarklet = await page.getByRole("link", { name: "Match this advert" }).getAttribute("href");
  await page.route("**/board", (route) => route.fulfill({ contentType: "text/html", body: `<nav>Menu</nav><main><h1>Java Developer</h1><p>100% Java &amp; PostgreSQL.</main>` }));
  await page.goto("/board");
  const opening = context.waitForEvent("page");
  await page.evaluate((href) => void (location.href = href ?? ""), bookmarklet);
  const opened = await opening;
  await expect(opened.getByText("Your advert is here")).toBeVisible();
  expect(opened.url()).toMatch(/\/resume$/);
  await opened.getByLabel("Paste your resume").fill(resume);
  await opened.getByRole("button", { name: "Score this text" }).click();
  await expect(getRows(opened)).toHaveText([/Java Developer.*Met.*PostgreSQL/]);
});
