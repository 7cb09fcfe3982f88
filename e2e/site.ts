import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export const binary = resolve("bin/skillcube");

/** Starts a binary's server in an empty directory, on a free port. stop keeps the directory, and close deletes it. */
export async function startServer(binaryPath: string) {
  const directory = await mkdtemp(join(tmpdir(), "skillcube-"));
  const server = spawn(binaryPath, ["serve", "--addr", "127.0.0.1:0"], { cwd: directory, stdio: ["ignore", "pipe", "ignore"] });
  const stopped = once(server, "exit");
  const stop = () => (server.kill(), stopped);
  const [line] = await once(createInterface(server.stdout), "line");
  return { url: /http:\S+/.exec(line)?.[0] ?? "", directory, stop, close: () => stop().then(() => rm(directory, { recursive: true })) };
}

/** Starts one server of the built binary per test. */
export const test = base.extend<{ server: Awaited<ReturnType<typeof startServer>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright infers fixture dependencies from this pattern
  server: async ({}, use) => {
    const server = await startServer(binary);
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
});

export { expect };

export async function expectAccessible(page: Page) {
  // Wait for CSS transitions, whose intermediate colours would fail the contrast check.
  await page.waitForFunction(() => !document.getAnimations().some((animation) => animation instanceof CSSTransition));
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Waits until the page has loaded and warmed up all its code. */
export async function waitForWarmUp(page: Page) {
  await expect(page.locator("html[data-warm]")).toBeAttached({ timeout: 90_000 });
}
