// Times the recruiter's page in Chromium, with 200 and 2,000 resumes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../../e2e/site";

const samples = readFileSync("static/recruit/samples.txt", "utf8").split(/^=====\n/m);

for (const size of [200, 2000]) {
  test(`imports and analyzes ${size} resumes`, async ({ page }) => {
    const directory = test.info().outputPath("pile");
    mkdirSync(directory, { recursive: true });
    for (let i = 0; i < size; i++) writeFileSync(join(directory, `${i}.txt`), `${samples[i % samples.length]}\nReference number ${i}\n`);
    let importMs = 0;
    const timeAction = async (label: string, action: Promise<unknown>, expectedText: string | RegExp) => {
      const started = performance.now();
      await action;
      await page.getByText(expectedText).filter({ visible: true }).first().waitFor({ timeout: 300_000 });
      const elapsedMs = performance.now() - started;
      importMs ||= elapsedMs;
      console.log(`${`${size} resumes: ${label}`.padEnd(52)} ${elapsedMs.toFixed(0).padStart(7)} ms  ${(elapsedMs / importMs).toFixed(2)} × reading them`);
    };
    const openTab = (tab: string) => page.getByRole("button", { name: tab, exact: true }).click();

    await page.goto("/recruit");
    await timeAction("read and ranked", page.getByLabel("Choose a folder").setInputFiles(directory), `The best 25 of ${size.toLocaleString("en")}`);
    await page.getByRole("combobox", { name: "Job title" }).fill("Flight Attendant");
    await timeAction("ranked for another job", page.keyboard.press("Enter"), /^Flight Attendant$/);
    await timeAction("searched", page.getByRole("searchbox").fill('"Larkfield Foods" NOT triage'), /that match/);
    await page.getByRole("switch", { name: "Keep in this browser" }).check();
    await page.getByText("Saved, unencrypted").waitFor({ timeout: 300_000 });
    await timeAction("reopened", page.reload(), /that match/);
    await timeAction("groups", openTab("Groups"), /fall into/);
    await timeAction("more like these", openTab("More like these"), /The nearest to/);
    await timeAction("new keywords", openTab("New keywords"), /not in the index/);
    await expect(page.getByRole("alert")).toBeHidden();
  });
}
