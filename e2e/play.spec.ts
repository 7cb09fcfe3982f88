import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { dragMoves, findSolution, dragByTouch, getCubeElement, getFacelets, dragByMouse, openCube, projectToPage, solveCube, solved3, startGame, typeMoves } from "./cube";
import { expect, expectAccessible, test } from "./site";

const getButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const expectCube = (page: Page, state: string) => expect(getCubeElement(page)).toHaveAttribute("data-facelets", state);
const getEndScreen = (page: Page) => page.getByRole("region", { name: /^Solved in/ });

// A small viewport keeps software rendering fast.
test.use({ viewport: { width: 960, height: 640 } });

async function openSolved(page: Page) {
  await openCube(page);
  await getButton(page, "Warm-up").click();
  await expectCube(page, solved3);
}

test("a warm-up solved by mouse shows a rank, a share image and a link to the scorer", async ({ page, context }) => {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await openCube(page);
  await expectAccessible(page);
  await startGame(page);
  await expect(page.getByText("par 3")).toBeVisible();
  await solveCube(page, dragByMouse);
  await expect(page.getByText("3 turns")).toBeVisible();
  await expect(getEndScreen(page)).toContainText("You are 1st");
  await expectAccessible(page);

  const { entries: [entry] } = await (await page.request.get("/api/boards/warmup")).json();
  await expect(page.getByRole("timer")).toHaveText((Math.floor(entry.millis / 10) / 100).toFixed(2));
  await expect(page.getByRole("link", { name: "E-mail to friends" })).toHaveAttribute("href", new RegExp(`^mailto:\\?.*%2Fs%2F${entry.id}$`));
  await expect(page.getByRole("link", { name: /^Score a resume for/ }).first()).toHaveAttribute("href", /^\/resume\?(function|skill)=/);

  const [download] = await Promise.all([page.waitForEvent("download"), getButton(page, "Download").click()]);
  const png = await readFile(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
  expect(png.length, "a blank picture would be far smaller").toBeGreaterThan(30_000);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await getButton(page, "Copy").click();
  await expect(page.getByText("Copied. Paste it anywhere.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  expect(errors).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("a new player completes the tutorial, then solves a 2x2 by touch", async ({ page }) => {
    await openCube(page);
    await expect(page.getByText("Drag the row along the arrow.")).toBeVisible();
    await expect(getButton(page, "Start")).toBeInViewport({ ratio: 1 });
    await dragMoves(page, ["U'"], dragByTouch);
    await expectCube(page, solved3);
    await dragByTouch(page, await projectToPage(page, [-1, -1.5, 1]), await projectToPage(page, [1, -1, 1.8]));
    await expect(page.getByText("Press Start!")).toBeVisible();

    await startGame(page, "2×2");
    await solveCube(page, dragByTouch);
    await expect(page.getByLabel("Nickname")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);
  });
});

test("a 3x3 survives a reload, and is solved by keys", async ({ page }) => {
  await openCube(page);
  await startGame(page, "3×3");
  await typeMoves(page, ["R", "U", "F"]);
  await expect(page.getByText("3 turns")).toBeVisible();
  const turned = await getFacelets(page);
  await page.keyboard.press("Control+z");
  await expect(page.getByText("2 turns")).toBeVisible();

  await page.reload();
  await getButton(page, "Redo").click();
  await expectCube(page, turned);
  await expect(page.getByRole("timer")).toHaveText(/^([3-9]|\d\d|\d+:)/);
  await typeMoves(page, Array(4).fill(["R", "U"]).flat()); // a solve as short as a solver's is not ranked
  await solveCube(page);
  await expect(getEndScreen(page)).toContainText("You are 1st");
});

test("slices turn by drag, and no key of a burst is lost or out of order", async ({ page }) => {
  await openSolved(page);
  await dragMoves(page, ["M", "M", "E", "E", "S'", "S'"]);
  await expectCube(page, "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB");

  await getButton(page, "Warm-up").click();
  await getButton(page, "Settings").click();
  await getButton(page, "csTimer").click();
  await expectAccessible(page);
  await getButton(page, "Close").click();
  // R U has order 105. All of these events are dispatched within one frame.
  await page.evaluate((keys) => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Key${key}`, bubbles: true }));
  }, [..."IJ".repeat(105) + "JIGE"]);
  await expectCube(page, "DURRUFRRRBRBDRBDRBFDDDFFDFFBLLBDBLDLFUUFLLFLLULRUBUUBU");
});

test("hints and solution playback solve a cube, unranked", async ({ page }) => {
  await openCube(page);
  await startGame(page, "2×2");
  await getButton(page, "Hint").click();
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await getButton(page, "Yes, help me").click();
  const hint = page.getByText(/^Follow the arrow/);
  const move = ((await hint.textContent()) ?? "").split(": ")[1];
  await expect(page.getByText("Unranked", { exact: true })).toBeVisible();
  await dragMoves(page, move.endsWith("2") ? [move[0], move[0]] : [move]);
  await expect(hint).toBeHidden();
  await getButton(page, "Show me").click();
  await expect(getEndScreen(page)).toContainText("A solve with hints is unranked");
  expect((await (await page.request.get("/api/boards/pocket")).json()).entries).toEqual([]);
});

test("with the server unreachable, the game is unranked, shows an alert and records a best time", async ({ page }) => {
  await page.route("**/api/**", (route) => route.abort());
  await openCube(page);
  await expect(page.getByRole("alert")).toContainText("out of reach");
  await getButton(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("This cube is unranked");
  await solveCube(page);
  await expect(page.getByRole("definition").first()).toHaveText(/\d\.\d\d/);

  await getButton(page, "Ladder: rung 1").click();
  await expect(page.getByText("par 1")).toBeVisible();
  await solveCube(page);
  await getButton(page, "Next rung").click();
  await expect(page.getByText("par 2")).toBeVisible();
});

test("a leaderboard entry can be replayed and challenged", async ({ page }) => {
  await openCube(page);
  await startGame(page);
  const scramble = await getFacelets(page);
  await solveCube(page);
  const id = (await page.getByLabel("Challenge a friend").inputValue()).split("/").pop();

  await openCube(page, `/?replay=${id}`);
  await expect(page.getByText("solved it like this")).toBeVisible();
  await expect(page.getByText("3 turns")).toBeVisible();
  await expectCube(page, solved3);

  await openCube(page, `/?beat=${id}`);
  await expectCube(page, scramble);
  await expect(page.getByText("Unranked", { exact: true })).toBeVisible();
  await solveCube(page);
  await expect(getEndScreen(page)).toContainText(/You beat|faster/);

  await openCube(page, "/?replay=nothing");
  await expect(page.getByRole("alert")).toBeVisible();
});

test("a cube of the visitor's own keywords leaks none of them in requests", async ({ page }) => {
  const faces = [..."abcdef"].map((id) => ({ kind: "function", id: `secret-${id}`, name: `Secret ${id}`, words: Array(9).fill("secret"), own: 2 }));
  await page.addInitScript((theme) => sessionStorage.setItem("skillcube.resumeTheme", theme), JSON.stringify({ faces, personal: true }));
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.method()} ${request.url()}`));
  await openCube(page, "/?cube=resume");
  await expect(page.getByText("Secret c")).toBeVisible();
  await solveCube(page);
  await expect(page.locator("[href*=secret i]")).toHaveCount(0);
  await getButton(page, "Shuffle").click();
  await expect(page.getByText("Yours, unranked")).toBeVisible();
  expect(sent.filter((request) => /secret|^POST/i.test(request))).toEqual([]);
});

test("the cube renders, draws no frames while idle and recovers from WebGL context loss", async ({ page }) => {
  await page.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      document.documentElement.dataset.draws = String(Number(document.documentElement.dataset.draws ?? 0) + 1);
      draw.apply(this, args);
    };
  });
  const canvas = page.frameLocator("iframe").locator("canvas");
  const countDrawsInTenFrames = () => canvas.evaluate(async () => {
    const { dataset } = document.documentElement;
    const before = Number(dataset.draws);
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return Number(dataset.draws) - before;
  });
  /** Returns the dominant RGB channel of a pixel on the front face, below its centre word. */
  const readFrontColour = async () => {
    const shot = await page.screenshot({ clip: { ...(await projectToPage(page, [0, -0.25, 1])), width: 1, height: 1 } });
    return page.evaluate(async (bytes) => {
      const context2d = new OffscreenCanvas(1, 1).getContext("2d");
      context2d?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const rgb = [...(context2d?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
      return "rgb"[rgb.indexOf(Math.max(...rgb))];
    }, [...shot]);
  };

  await openSolved(page);
  await expect.poll(readFrontColour).toBe("g");
  await expect.poll(countDrawsInTenFrames).toBe(0);
  await page.setViewportSize({ width: 700, height: 600 });
  await expect.poll(readFrontColour).toBe("g");

  await typeMoves(page, ["E'", "E'"]);
  await expect.poll(readFrontColour).toBe("b");
  await Promise.all([
    page.waitForEvent("framenavigated"),
    canvas.evaluate((element: HTMLCanvasElement) => element.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext()),
  ]);
  await expect.poll(readFrontColour).toBe("b");
  expect((await findSolution(page)).length).toBe(4);
});

test("six selected faces persist until the daily theme is restored", async ({ page }) => {
  const legend = page.getByRole("region", { name: "The six faces" }).getByRole("listitem");
  const picks = ["Culinary", "Aviation", "Teaching", "Legal", "Accounting", "Construction"];
  await openCube(page);
  const daily = await legend.allTextContents();
  await getButton(page, "Pick six").click();
  await page.getByRole("searchbox").pressSequentially("chef");
  await expect(page.getByRole("group", { name: "Jobs" }).getByRole("button")).toHaveText(["Culinary"]);
  await page.getByRole("searchbox").clear();
  for (const name of picks) await page.getByRole("group", { name: "Jobs" }).getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("group", { name: "Your picks" }).getByRole("button")).toContainText([...picks, "Clear"]);
  await expectAccessible(page);
  await getButton(page, "Put them on the cube").click();
  await expect(legend).toHaveText(picks);

  await page.reload();
  await startGame(page);
  await expect(legend).toContainText(picks);
  await getButton(page, "Give up this cube").click();
  await getButton(page, "Back to today’s faces").click();
  await expect(legend).toHaveText(daily);
});
