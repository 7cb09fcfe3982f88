// Helpers that drive the cube with mouse, touch and keyboard input.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { binary, expect } from "./site";

type Vector = [number, number, number];
export type Point = { x: number; y: number };
/** Performs one drag between two page coordinates. */
export type DragFunction = (page: Page, from: Point, to: Point) => Promise<void>;

export const solved3 = [..."URFDLB"].map((face) => face.repeat(9)).join("");

export const getCubeElement = (page: Page) => page.getByRole("application");

/** Opens the game and waits until the cube accepts input. */
export async function openCube(page: Page, path = "/") {
  await page.goto(path);
  await getFacelets(page);
}

/** Returns the current facelet string, in the cube frame. */
export async function getFacelets(page: Page) {
  await expect(getCubeElement(page)).toHaveAttribute("data-facelets", /^[URFDLB]+$/);
  return (await getCubeElement(page).getAttribute("data-facelets")) ?? "";
}

/** Starts a ranked game at `level` and waits for the server's scramble. */
export async function startGame(page: Page, level: "Warm-up" | "2×2" | "3×3" = "Warm-up") {
  await page.getByRole("group", { name: "Level" }).getByRole("button", { name: level }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  // The server rejects implausibly fast times.
  await expect(page.getByRole("timer")).toHaveText(level === "3×3" ? /^([3-9]|\d\d)/ : /^[1-9]/);
}

/** Returns a solution of the current cube, as quarter turns. */
export async function findSolution(page: Page) {
  const { moves } = JSON.parse(execFileSync(binary, ["solve", "--json", await getFacelets(page)], { encoding: "utf8" }));
  return (moves as string[]).flatMap((move) => (move.endsWith("2") ? [move[0], move[0]] : [move]));
}

export const dragByMouse: DragFunction = async (page, from, to) => {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
};

/** Requires a browser context with hasTouch. */
export const dragByTouch: DragFunction = async (page, from, to) => {
  const device = await page.context().newCDPSession(page);
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const point of [halfway, to]) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
};

/** Projects a point in cube space, with faces at ±1, to page coordinates. The camera matches game/scene/camera.go. */
export async function projectToPage(page: Page, [x, y, z]: Vector): Promise<Point> {
  await getCubeElement(page).scrollIntoViewIfNeeded();
  const box = await getCubeElement(page).boundingBox();
  if (!box) throw new Error("project to page: the cube element has no bounding box");
  const [yaw, pitch] = [(37 * Math.PI) / 180, (29 * Math.PI) / 180];
  const [across, near] = [x * Math.cos(yaw) - z * Math.sin(yaw), x * Math.sin(yaw) + z * Math.cos(yaw)];
  const [up, depth] = [y * Math.cos(pitch) - near * Math.sin(pitch), y * Math.sin(pitch) + near * Math.cos(pitch)];
  const scale = (Math.min(box.width / 3.05, box.height / 3.4) * 14) / (14 - depth);
  return { x: box.x + box.width / 2 + across * scale, y: box.y + box.height / 2 - up * scale };
}

const outer = 0.65; // inside an outer layer on both cube sizes
const strokes: Record<string, [Vector, Vector]> = {
  U: [[outer, outer, 1], [-outer, outer, 1]],
  E: [[-outer, 0, 1], [outer, 0, 1]],
  D: [[-outer, -outer, 1], [outer, -outer, 1]],
  R: [[outer, -outer, 1], [outer, outer, 1]],
  M: [[0, outer, 1], [0, -outer, 1]],
  L: [[-outer, outer, 1], [-outer, -outer, 1]],
  F: [[1, outer, outer], [1, -outer, outer]],
  S: [[1, outer, 0], [1, -outer, 0]],
  B: [[1, -outer, -outer], [1, outer, -outer]],
};

/** Drags quarter turns such as "R" and "M'". The cube must be in its default orientation. */
export async function dragMoves(page: Page, moves: string[], pointer: DragFunction = dragByMouse) {
  for (const move of moves) {
    const [from, to] = move.endsWith("'") ? strokes[move[0]].toReversed() : strokes[move[0]];
    await pointer(page, await projectToPage(page, from), await projectToPage(page, to));
  }
}

/** Types quarter turns as face letters. */
export async function typeMoves(page: Page, moves: string[]) {
  await getCubeElement(page).focus();
  for (const move of moves) await page.keyboard.press(`${move.endsWith("'") ? "Shift+" : ""}Key${move[0].toUpperCase()}`);
}

/** Solves the cube by dragging with `pointer`, or by keyboard if it is omitted, and waits for the end screen. */
export async function solveCube(page: Page, pointer?: DragFunction) {
  const moves = await findSolution(page);
  await (pointer ? dragMoves(page, moves, pointer) : typeMoves(page, moves));
  await expect(page.getByRole("heading", { name: /^Solved in/ })).toBeVisible();
}
