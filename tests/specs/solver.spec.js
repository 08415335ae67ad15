import { advice, cell, dig, expectBoard, mark, openBoard } from "../support/minesweeper.js";
import { button, dialog, expect, result, test } from "../support/test.js";

const WORKER_WASM = "**/solver_bg.wasm";

async function toggleOdds(page) {
  await button(page, "More").click();
  await page.getByRole("switch", { name: "Odds" }).click();
}

test("a no-guess board and a hint come from a worker that loads only when needed", async ({ page }) => {
  await page.goto("#/minesweeper?width=30&height=16&mines=99&mode=no-guess");
  await expect(page.locator(".hud")).toContainText("No guessing");
  expect(page.workers()).toEqual([]);
  await dig(page, 8, 0);
  await expect(cell(page, 8, 0)).toHaveAccessibleName(/^empty/);
  await page.keyboard.press("h");
  const steps = await page.locator(".beat").getAttribute("data-progress");
  for (let step = 1; step < Number(steps.split("/")[1]); step++) await page.keyboard.press("h");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^covered.*proven safe/);
  await page.keyboard.press("Enter");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^(\d|empty)/);
});

test("with no such board to be found, the player chooses", async ({ page }) => {
  await page.goto("#/minesweeper?width=2&height=2&mines=2&mode=no-guess");
  await dig(page, 0, 0);
  await expect(page.getByRole("alert")).toContainText("No board that logic alone can clear");
  await button(page, "Use fewer mines").click();
  await expect(page.getByRole("textbox", { name: "Mines" })).toBeFocused();
  await dig(page, 0, 0);
  await button(page, "Play an ordinary board").click();
  await expectBoard(page, "2#/##");
  await dig(page, 1, 1);
  await result(page);
  await button(page, "More").click();
  await expect(dialog(page)).toContainText("2×2, 2 mines");
  await expect(dialog(page)).not.toContainText("No guessing");
});

test("a search can be cancelled, which ends its worker", async ({ page }) => {
  await page.route(WORKER_WASM, () => {});
  await page.goto("#/minesweeper?width=100&height=100&mines=6000&mode=no-guess");
  await dig(page, 5, 5);
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "Cancel").click();
  await page.clock.runFor(1_000);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/^covered/);
});

test("a hint draws its reason a beat at a time, and gives a screen reader the places", async ({ page }) => {
  await openBoard(page, "...*/*.../..*.");
  await dig(page, 0, 0);
  await dig(page, 1, 0);
  await button(page, "Hint").click();
  await expect(page.locator(".beat .tile")).toHaveText("1");
  await expect(page.locator(".groups span")).toHaveText("1 mine");
  await expect(advice(page)).toContainText("row 2, column 1; row 2, column 2");
  await expect(page.getByRole("gridcell", { name: "proven safe" })).toHaveCount(0);
  await button(page, "Next step").click();
  await expect(advice(page)).toContainText("proven safe: row 1, column 3; row 2, column 3");
  await expect(cell(page, 1, 0)).toHaveAccessibleName("1, row 1, column 2, the number in question");
  await button(page, "Previous step").click();
  await expect(page.locator(".beat")).toHaveAttribute("data-progress", "1/2");
  await dig(page, 2, 0);
  await expect(page.locator(".groups")).toHaveCount(0);
});

test("the odds follow the game, and an answer for an old position is dropped", async ({ page }) => {
  const held = new Promise((resolve) => page.route(WORKER_WASM, resolve, { times: 1 }));
  await openBoard(page, "*./..");
  await dig(page, 1, 1);
  await toggleOdds(page);
  const route = await held;
  await dig(page, 1, 0);
  await route.continue().catch(() => {});
  await expect(cell(page, 0, 0)).toHaveAccessibleName("covered, row 1, column 1, 50% risk");
  await expect(cell(page, 0, 1).locator("[aria-hidden]")).toHaveText("50");
  await toggleOdds(page);
  await expect(cell(page, 0, 1)).toHaveText("");
});

for (const missing of ["**/worker.js", WORKER_WASM]) {
  test(`without ${missing}, ordinary play goes on`, async ({ page, errors }) => {
    await page.route(missing, (route) => route.abort());
    await page.goto("#/minesweeper?width=30&height=16&mines=99&mode=no-guess");
    await dig(page, 0, 0);
    await expect(page.getByRole("alert")).toContainText("The solver could not be loaded");
    await button(page, "Play an ordinary board").click();
    await button(page, "Hint").click();
    await expect(page.getByRole("alert")).toContainText("The solver could not be loaded");
    await mark(page, 29, 15);
    await expect(cell(page, 29, 15)).toHaveAccessibleName(/^flag/);
    expect(errors.splice(0).filter((error) => !/Failed to (load resource|fetch)/.test(error))).toEqual([]);
  });
}
