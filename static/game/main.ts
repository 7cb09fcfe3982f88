// Entry point of the iframe in which Ebiten renders. The parent page handles everything else.
import { runGo } from "../lib/go";
import "./frame.css";
import type { Frame, Page } from "./protocol";

async function loadModule(page: Page): Promise<void> {
  Object.assign(window, { page });
  await runGo(await page.compiledModule);
}

const page = (frameElement as Frame | null)?.page;
if (page) loadModule(page).catch((error: unknown): void => page.onError(String(error)));
else location.replace("/");
