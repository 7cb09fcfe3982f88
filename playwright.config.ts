import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const pathCandidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, name)),
);
const macChromePath = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Software WebGL can stall on a loaded machine. A test that passes on retry is still reported as flaky.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: true,
  reporter: "list",
  use: {
    serviceWorkers: "block",
    actionTimeout: 40_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? [...pathCandidates, macChromePath].find(existsSync),
      // Ebiten requires WebGL, which a headless machine has only through software rendering.
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
});
