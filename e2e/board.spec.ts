import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { APIRequestContext, Page, WebSocketRoute } from "@playwright/test";
import { getFacelets, openCube, solveCube, startGame } from "./cube";
import { binary, expect, expectAccessible, test } from "./site";

const getBoard = (page: Page) => page.getByRole("region", { name: "Leaderboard" });
const getEntry = (page: Page, name: string) => getBoard(page).getByRole("listitem").filter({ hasText: name });

/** Requests one warm-up puzzle per name. Returns a function that submits their solves in order. */
async function prepareRivalSolves(request: APIRequestContext, ...names: string[]) {
  const deals = await Promise.all(names.map(async () => (await request.post("/api/puzzles", { data: { level: "warmup" } })).json()));
  const solutions = execFileSync(binary, ["solve", "--json", ...deals.map((deal) => deal.facelets)], { encoding: "utf8" }).trim().split("\n");
  await setTimeout(400); // the server rejects implausibly fast times
  return async () => {
    const results = [];
    for (const [i, { ticket, facelets }] of deals.entries()) {
      const response = await request.post("/api/solves", { data: { ticket, moves: JSON.parse(solutions[i]).moves, name: names[i] } });
      await expect(response).toBeOK();
      results.push({ ...(await response.json()), facelets });
    }
    return results;
  };
}

test("a winner sees their rank with adjacent entries, and can rename and delete the entry", async ({ page, request }) => {
  const ahead = await (await prepareRivalSolves(request, ...Array.from({ length: 13 }, (_, i) => `Rival ${i}`)))();
  const sendSlowest = await prepareRivalSolves(request, "Slowest");
  await openCube(page);
  await startGame(page);
  await setTimeout(Math.max(...ahead.map(({ millis }) => millis))); // ensures a slower time than every rival's
  await solveCube(page);
  await expect(page.getByText("You are 14th of 14 today.")).toHaveCount(2);
  await sendSlowest();
  await expect(page.getByText("You are 14th of 15 today.")).toHaveCount(2);
  await expect(getBoard(page).locator(".board-rank")).toHaveText("1 2 3 4 5 6 7 8 9 10 12 13 14 15".split(" "));

  const nickname = page.getByLabel("Nickname");
  await expect(nickname).toHaveValue(/^\w+ \w+$/);
  await nickname.fill("call 555-0142");
  await nickname.press("Enter");
  await expect(page.getByText("looks like a phone number")).toBeVisible();
  await nickname.fill("<b>Zoë</b> 李");
  await nickname.press("Enter");
  const mine = getEntry(page, "<b>Zoë</b> 李");
  await expect(page.getByRole("heading", { name: `Solved in ${await mine.locator(".board-time").innerText()}` })).toBeVisible();

  await mine.getByRole("button").click();
  await mine.getByRole("button", { name: "Delete" }).click();
  await expectAccessible(page);
  await mine.getByRole("button", { name: "Delete this time" }).click();
  await expect(getBoard(page).getByText("14 players today.")).toBeVisible();
  await expect(page.getByText("This time is no longer on the board")).toBeVisible();
  await expect(page.getByRole("link", { name: "E-mail to friends" })).not.toHaveAttribute("href", /%2Fs%2F/);
  await page.reload();
  await expect(page.getByText("This time is no longer on the board")).toBeVisible();
  await expect(page.getByText("Unranked", { exact: true })).toBeVisible();
});

test("the leaderboard updates live, reconnects its socket and accepts reports", async ({ page, request }) => {
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/live/, (route) => void (socket = route).connectToServer());
  await openCube(page);
  await expect(getBoard(page).getByText("Nobody has finished today")).toBeVisible();
  await expect(getBoard(page).getByText("Live", { exact: true })).toBeVisible();
  await (await prepareRivalSolves(request, "Ada"))();
  await expect(getEntry(page, "Ada")).toBeVisible();

  const broken = socket;
  await broken?.close();
  await expect.poll(() => socket !== broken).toBe(true);
  await expect(getBoard(page).getByText("Live", { exact: true })).toBeVisible();
  await (await prepareRivalSolves(request, "Bo"))();
  await expect(getEntry(page, "Bo")).toBeVisible();

  await getBoard(page).getByRole("button", { name: "All time" }).click();
  for (const name of [/Bo/, "Report", "The name"]) await getEntry(page, "Bo").getByRole("button", { name }).click();
  await expect(getBoard(page).getByText("Thank you.")).toBeVisible();
});

test("a solve whose response is lost is retried after a reload and recorded once", async ({ page, request }) => {
  await page.route("**/api/solves", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await openCube(page);
  await startGame(page);
  await solveCube(page);
  await expect(page.getByText("The server is out of reach. Your solve is kept")).toBeVisible();
  await expect(page.locator(".ending img")).toHaveAttribute("src", /^blob:/);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect(getBoard(page).getByText("You are 1st of 1 today.")).toBeVisible();
  await expect.poll(() => page.evaluate(() => JSON.parse(localStorage["skillcube.player.v1"]).unsent)).toEqual({});
  expect((await (await request.get("/api/boards/warmup")).json()).total).toBe(1);
});

test("a share link shows the image and starts a challenge with the same scramble", async ({ page, request }) => {
  const [ada] = await (await prepareRivalSolves(request, "Ada"))();
  await page.goto(`/s/${ada.id}`);
  await expect(page.getByRole("img", { name: /solved keyword cube/ })).toHaveJSProperty("naturalWidth", 1200);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Beat this time" }).click();
  await expect(page.getByText("First, a ten-second lesson.")).toBeVisible();
  await expect(page.getByRole("timer")).toBeHidden();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect.poll(() => getFacelets(page)).toBe(ada.facelets);
  const posted: string[] = [];
  page.on("request", (sent) => sent.method() === "POST" && posted.push(sent.url()));
  await solveCube(page);
  await expect(page.locator(".ending img")).toHaveAttribute("src", /^blob:/);
  await expect(page.getByRole("region", { name: "Game" })).toContainText(/You beat Ada|Ada was/);
  await expect(page.getByRole("link", { name: "E-mail to friends" })).toHaveAttribute("href", new RegExp(`%2Fs%2F${ada.id}$`));
  expect(posted).toEqual([]);
});

test("a double tap on Start opens nothing, and a challenge asks before it discards that solve", async ({ page, request }) => {
  const [ada] = await (await prepareRivalSolves(request, "Ada"))();
  await openCube(page);
  await page.getByRole("button", { name: "Start", exact: true }).dblclick({ delay: 100 });
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  const own = await getFacelets(page);
  await openCube(page, `/?beat=${ada.id}`);
  await page.getByRole("button", { name: "Keep solving" }).click();
  expect(await getFacelets(page)).toBe(own);
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
});
