// Sets invented people in real layouts, to train and evaluate the parser. Each resume has its fields in a .json beside it.
// It needs Chromium and npm. The layouts of LibreOffice and TeX Live (texlive-latex-extra) are skipped if those are absent.
// Usage: go run ./tools/layouts DATA_DIR | node tools/layouts/render.mjs OUTPUT_DIR
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { argv, env, stderr, stdin } from "node:process";
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { escapeAll } from "./common.mjs";
import { htmlLayouts, officeLayouts } from "./html.mjs";
import { latexLayouts, packageStubs } from "./latex.mjs";

const splits = {
  training: ["flat", "kendall", "elegant", "two-rows", "date-gutter", "narrow-education", "moderncv-classic", "office-table"],
  heldout: ["even", "macchiato", "stackoverflow", "right-sidebar", "network-profile", "margin-column", "dark-sidebar", "heading-rail",
    "europass-online", "moderncv-banking", "europasscv", "latex-article", "office-plain"],
};
const themeVersions = { elegant: "1.16.1", even: "0.26.1", flat: "0.3.7", kendall: "0.2.0", macchiato: "1.1.0", stackoverflow: "3.3.0" };
const peoplePerLayout = 16;

const outputDirectory = resolve(argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "layouts-"));
const people = await json(stdin);
const themePackages = Object.entries(themeVersions).map(([name, version]) => `jsonresume-theme-${name}@${version}`);
execFileSync("npm", ["install", "--ignore-scripts", "--prefix", outputDirectory, ...themePackages]);
const require = createRequire(join(outputDirectory, "package.json"));

for (const [name, source] of Object.entries(packageStubs)) writeFileSync(join(scratch, name), source);

const browser = await chromium.launch({ executablePath: env.CHROMIUM || undefined });
const page = await browser.newPage({ javaScriptEnabled: false, offline: true });
const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const escapeLatex = (text) => text.replace(/[^\p{Script=Latin} -~]|[\\^~]/gu, " ").replace(/[&%$#_{}]/g, "\\$&");

function convertToJsonResume({ name, headline, email, phone, location, summary, jobs, degrees, skills }) {
  const formatDates = ({ start, end }) => ({ startDate: start.slice(0, 10), endDate: end?.slice(0, 10) });
  const splitDegree = (degree) => degree.split(/ in (.*)/);
  return {
    basics: { name, label: headline, email, phone, summary, location: { city: location }, profiles: [] },
    work: jobs.map((e) => ({ name: e.organisation, company: e.organisation, position: e.name, highlights: e.statements, ...formatDates(e) })),
    education: degrees.map((e) => ({ institution: e.organisation, studyType: splitDegree(e.name)[0], area: splitDegree(e.name)[1], ...formatDates(e) })),
    skills: [{ name: "Skills", keywords: skills }],
  };
}

async function printHtml(html, path) {
  await page.setContent(html);
  await page.pdf({ path: `${path}.pdf`, format: "A4", printBackground: true, margin: { top: 40, right: 40, bottom: 40, left: 40 } });
}

async function render(layout, person, path, index) {
  if (layout in themeVersions) {
    const theme = await import(require.resolve(`jsonresume-theme-${layout}`).replace("even/dist/index.cjs", "even/dist/index.js"));
    await printHtml(await (theme.render ?? theme.default.render)(convertToJsonResume(person)), path);
  } else if (layout in htmlLayouts) {
    await printHtml(htmlLayouts[layout](escapeAll(person, escapeHtml)), path);
  } else if (layout in latexLayouts) {
    writeFileSync(join(scratch, "cv.tex"), latexLayouts[layout](escapeAll(person, escapeLatex)));
    execFileSync("pdflatex", ["-interaction=nonstopmode", "cv.tex"], { cwd: scratch, stdio: "ignore" });
    copyFileSync(join(scratch, "cv.pdf"), `${path}.pdf`);
  } else {
    const format = ["docx", "odt", "pdf", "rtf"][index % 4];
    writeFileSync(join(scratch, "cv.html"), `<html>${officeLayouts[layout](escapeAll(person, escapeHtml))}</html>`);
    spawnSync("soffice", ["--headless", "--infilter=HTML (StarWriter)", "--convert-to", format, "cv.html"], { cwd: scratch });
    copyFileSync(join(scratch, `cv.${format}`), `${path}.${format}`);
  }
}

for (const [split, layouts] of Object.entries(splits)) {
  for (const layout of layouts) {
    const layoutPeople = people[split].splice(0, peoplePerLayout);
    const program = layout in latexLayouts ? "pdflatex" : layout in officeLayouts && "soffice";
    if (program && spawnSync(program, ["--version"]).error) {
      stderr.write(`skipping ${layout}: ${program} is not installed\n`);
      continue;
    }
    const directory = join(outputDirectory, split, layout);
    mkdirSync(directory, { recursive: true });
    for (const [index, person] of layoutPeople.entries()) {
      const path = join(directory, String(index));
      if (existsSync(`${path}.json`)) continue;
      await render(layout, person, path, index);
      writeFileSync(`${path}.json`, JSON.stringify(person));
    }
  }
}
await browser.close();
rmSync(scratch, { recursive: true });
