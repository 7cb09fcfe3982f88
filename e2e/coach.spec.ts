import { dragMoves, getFacelets, openCube, typeMoves } from "./cube";
import { expect, expectAccessible, test } from "./site";

test.use({ viewport: { width: 375, height: 667 }, reducedMotion: "reduce" });

test("a stage is practised with the coach, past a wrong turn and a reload, and stays done", async ({ page }) => {
  const coach = page.getByRole("region", { name: "Coach" });
  const nextMove = coach.locator("[aria-current]");
  await openCube(page);
  await page.getByRole("button", { name: "The top cross" }).click();
  await expect(page.getByRole("heading", { name: "Stage 4 of 7: the top cross" })).toBeVisible();
  await expect(coach.getByRole("listitem")).toHaveText(["F", "R", "U", "R′", "U′", "F′"]);
  await expect(coach.getByRole("status")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await dragMoves(page, ["F", "D"]);
  await expect(coach).toContainText("turn it back");
  await page.reload();
  await expect(nextMove).toHaveText("D′");
  while (await nextMove.isVisible()) {
    const before = await getFacelets(page);
    await typeMoves(page, [(await nextMove.innerText()).replace("′", "'")]);
    await expect.poll(() => getFacelets(page)).not.toBe(before);
  }
  await expect(coach).toContainText("You did it: the top cross.");
  await page.reload();
  await expect(page.getByRole("button", { name: "Done: The top cross" })).toBeVisible();
});
