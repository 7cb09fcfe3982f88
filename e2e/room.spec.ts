import { getFacelets, findSolution, openCube, typeMoves } from "./cube";
import { expect, expectAccessible, test } from "./site";

const options = { viewport: { width: 375, height: 667 }, reducedMotion: "reduce" } as const;
test.use(options);

test("two friends race the same cube through a reload, see the podium and start a rematch", async ({ page: host, browser, baseURL }) => {
  await openCube(host);
  await host.getByRole("button", { name: "Race a friend" }).click();
  const link = await host.getByLabel("Invite a friend").inputValue();

  const guestContext = await browser.newContext({ ...options, baseURL, serviceWorkers: "block" });
  const guest = await guestContext.newPage();
  await openCube(guest, link);
  await guest.getByLabel("Nickname").fill("李明");
  await guest.getByRole("button", { name: "Join" }).click();
  const room = host.getByRole("region", { name: "Room" });
  await expect(room).toContainText("李明");
  await expectAccessible(host);

  await host.getByRole("button", { name: "Start race" }).click();
  await expect(guest.getByLabel("Seconds to the start")).toBeVisible();
  for (const page of [host, guest]) await expect(page.getByText("Race", { exact: true })).toBeVisible();
  expect(await getFacelets(guest)).toBe(await getFacelets(host));

  await typeMoves(guest, ["R"]);
  await expect(room.getByRole("listitem").filter({ hasText: "李明" })).toContainText("1 turn");
  const turned = await getFacelets(guest);
  await guest.reload();
  expect(await getFacelets(guest)).toBe(turned);
  await typeMoves(guest, await findSolution(guest));
  await expect(guest.getByText(/^You won, in/)).toBeInViewport();
  await typeMoves(host, await findSolution(host));
  await expect(host.getByText(/^You came 2nd\. 李明 won/)).toBeVisible();
  await expect(host.getByRole("img", { name: /^The podium: 李明,/ })).toHaveJSProperty("naturalWidth", 1200);

  await host.getByRole("button", { name: "Rematch" }).click();
  await expect(guest.getByRole("heading", { name: "Race 2" })).toBeVisible();
  await room.getByRole("button", { name: "Remove 李明" }).click();
  await room.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(guest.getByRole("alert")).toContainText("The host has removed you");
  await guestContext.close();
});
