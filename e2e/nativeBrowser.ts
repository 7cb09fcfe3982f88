// Runs a scenario in a browser that Playwright cannot drive. A proxy on loopback adds the scenario to the page as a script,
// and receives its result.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as sendRequest, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";

type CommandBuilder = (url: URL, homeDirectory: string) => string[];

const miniBrowser = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
  .flatMap((directory) => ["4.1", "4.0"].map((version) => `/usr/lib/${directory}/webkit2gtk-${version}/MiniBrowser`))
  .find(existsSync);

function buildFirefoxCommand(url: URL, homeDirectory: string) {
  const preferences = {
    // Firefox's own background requests go to the test's proxy, which refuses them.
    "network.proxy.type": 1, "network.proxy.http": url.hostname, "network.proxy.http_port": Number(url.port),
    "network.proxy.ssl": url.hostname, "network.proxy.ssl_port": Number(url.port), "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false, "network.connectivity-service.enabled": false, "network.trr.mode": 5,
    "browser.preonboarding.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "webgl.force-enabled": true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(homeDirectory, "user.js"), lines.join("\n"));
  return ["firefox-esr", "--no-remote", "--profile", homeDirectory, url.href];
}

export const browsers: { name: string; isInstalled: boolean; buildCommand: CommandBuilder }[] = [
  { name: "Firefox ESR", isInstalled: existsSync("/usr/bin/firefox-esr"), buildCommand: buildFirefoxCommand },
  { name: "WebKit", isInstalled: miniBrowser !== undefined, buildCommand: (url) => [miniBrowser ?? "", url.href] },
];

/** Runs in the page, so it uses no variable of this module. */
function createHelpers(files: { name: string; base64: string }[]) {
  async function waitFor<T>(getValue: () => T | null | undefined | false) {
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; await new Promise((resolve) => setTimeout(resolve, 100))) {
      const value = getValue();
      if (value) return value;
    }
    throw new Error(`timeout; the page says: ${document.body.innerText}`);
  }
  const waitForText = (selector: string, pattern: RegExp) => waitFor(() => {
    const text = document.querySelector<HTMLElement>(selector)?.innerText ?? "";
    return pattern.test(text) && text;
  });
  async function chooseFiles(selector: string) {
    const [input, transfer] = [await waitFor(() => document.querySelector<HTMLInputElement>(selector)), new DataTransfer()];
    for (const { name, base64 } of files) transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return { waitFor, waitForText, chooseFiles };
}

export type Helpers = ReturnType<typeof createHelpers>;

/** Forwards a request to the site, and appends the scenario's script to the page under test. */
async function forwardRequest(page: URL, request: IncomingMessage, response: ServerResponse) {
  const { method, url: path, headers } = request;
  const [reply] = await once(request.pipe(sendRequest(page, { method, path, headers })), "response");
  if (path !== page.pathname) return void reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  delete reply.headers["content-length"];
  response.writeHead(200, reply.headers).end(`${await readText(reply)}<script type="module" src="/scenario.js"></script>`);
}

/** Opens pageUrl in a new profile, and returns what scenario returns there, or its error as text. */
export async function runScenario(
  buildCommand: CommandBuilder, pageUrl: string, scenario: (helpers: Helpers) => Promise<string>, files: { name: string; buffer: Buffer }[] = [],
) {
  const page = new URL(pageUrl);
  const encodedFiles = JSON.stringify(files.map(({ name, buffer }) => ({ name, base64: buffer.toString("base64") })));
  const script = `fetch("/result", { method: "POST", body: await (${scenario})((${createHelpers})(${encodedFiles})).catch(String) });`;
  const proxy = createServer(async (request, response) => {
    if (request.url === "/result") proxy.emit("result", await readText(request));
    else if (request.url === "/scenario.js") response.writeHead(200, { "Content-Type": "text/javascript" }).end(script);
    else if (request.url?.startsWith("/")) await forwardRequest(page, request, response).catch(() => response.destroy());
    else response.writeHead(403).end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const homeDirectory = mkdtempSync(join(tmpdir(), "skillcube-browser-"));
  const url = new URL(page.pathname, `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  const options = { detached: true, stdio: "ignore", env: { ...process.env, HOME: homeDirectory } } as const;
  const child = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x900x24", ...buildCommand(url, homeDirectory)], options);
  const exited = once(child, "exit");
  try {
    const [result] = await Promise.race([once(proxy, "result"), exited.then(([code]) => [`the browser exited with status ${code}`])]);
    return result as string;
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid); // the display and the browser are one process group
    await exited;
    proxy.close().closeAllConnections();
    rmSync(homeDirectory, { recursive: true, force: true, maxRetries: 10 });
  }
}
