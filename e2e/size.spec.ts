import type { Page } from "@playwright/test";
import { openCube } from "./cube";
import { expect, test, waitForWarmUp } from "./site";

// The budgets apply to the default compression level of `make build`.
const kB = 1000;

/** Records asset requests. Returns a function that maps each requested file name to its compressed size. */
function trackAssetSizes(page: Page) {
  const urls = new Set<string>();
  page.context().on("request", (request) => request.url().includes("/assets/") && urls.add(request.url()));
  return async () => {
    const sizes = new Map<string, number>();
    for (const url of urls) {
      const response = await page.request.head(url, { headers: { "Accept-Encoding": "br" } });
      sizes.set(url.split("/").at(-1) ?? "", Number(response.headers()["content-length"]));
    }
    return sizes;
  };
}

const sumSizes = (sizes: Map<string, number>, pattern: RegExp) => [...sizes].reduce((sum, [name, size]) => sum + (pattern.test(name) ? size : 0), 0);

test("the scorer's page stays within its budgets, and never loads the game", async ({ page }) => {
  const getSizes = trackAssetSizes(page);
  await page.goto("/resume");
  await waitForWarmUp(page);
  const sizes = await getSizes();
  expect([...sizes.keys()].filter((name) => name.endsWith(".wasm"))).toEqual(["engine.wasm", "features.wasm"]);
  expect(sizes.get("engine.wasm")).toBeLessThan(1700 * kB);
  expect(sizes.get("features.wasm")).toBeLessThan(3100 * kB);
  expect(sizes.get("match.index")).toBeLessThan(400 * kB);
  expect(sumSizes(sizes, /\.(js|css|svg)$/)).toBeLessThan(600 * kB); // nearly all of it pdf.js
});

test("a resume is scored while the features module is still loading", async ({ page }) => {
  await page.route("**/features.wasm", () => undefined);
  await page.goto("/resume");
  await page.getByRole("button", { name: "Try a sample" }).click();
  await expect(page.getByTestId("composite")).toBeVisible();
});

test("the game's page stays within its budgets, and never loads the scorer", async ({ page }) => {
  const getSizes = trackAssetSizes(page);
  await openCube(page);
  const sizes = await getSizes();
  expect([...sizes.keys()].filter((name) => /engine|index/.test(name))).toEqual([]);
  expect(sumSizes(sizes, /\.(js|css|svg)$/)).toBeLessThan(60 * kB);
  expect(sizes.get("game.wasm")).toBeLessThan(2000 * kB);
});
