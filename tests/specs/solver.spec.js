import { advice, cell, dig, expectBoard, mark, mbf, openBoard, picture } from "../support/minesweeper.js";
import { button, dialog, expect, test } from "../support/test.js";

const WORKER_WASM = "**/solver_bg.wasm";

test("hints clear a no-guess board, from a worker that loads only when needed", async ({ page }) => {
  await page.goto("#/minesweeper?width=9&height=9&mines=20&mode=no-guess");
  await expect(page.getByRole("switch", { name: "No guessing" })).toBeChecked();
  expect(page.workers()).toEqual([]);
  await dig(page, 8, 0);
  await expect(cell(page, 8, 0)).toHaveAccessibleName(/^empty/);
  while ((await picture(page)).includes("#")) {
    await page.keyboard.press("h");
    await expect(page.locator(":focus")).toHaveAccessibleName(/^covered.*proven safe/);
    await page.keyboard.press("Enter");
  }
  await expect(dialog(page)).toContainText(/You won.*No guessing.*Assisted/);
});

test("with no such board to be found, the player chooses", async ({ page }) => {
  await page.goto("#/minesweeper?width=2&height=2&mines=2&mode=no-guess");
  await dig(page, 0, 0);
  await expect(page.getByRole("alert")).toContainText("No board that logic alone can clear");
  await button(page, "Use fewer mines").click();
  await expect(page.getByRole("textbox", { name: "Mines" })).toHaveValue("2");
  await dig(page, 0, 0);
  await button(page, "Play an ordinary board").click();
  await expectBoard(page, "2#/##");
  await dig(page, 1, 1);
  await expect(dialog(page)).toContainText("Custom");
  await expect(dialog(page)).not.toContainText("No guessing");
});

test("a long search shows progress and can be cancelled", async ({ page }) => {
  await page.goto("#/minesweeper?width=100&height=100&mines=6000&mode=no-guess");
  await dig(page, 5, 5);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /\d/);
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/^covered/);
});

test("a hint gives its reason, highlights its proof and catches a wrong flag", async ({ page }) => {
  await openBoard(page, "...*/*.../..*.");
  await dig(page, 0, 0);
  await dig(page, 1, 0);
  await button(page, "Hint").click();
  await expect(advice(page)).toHaveText(
    "The cell at row 1, column 3 is safe. The 1 beside it gets all its missing mines from cells it shares with the 1.",
  );
  await expect(page.getByRole("gridcell", { name: "part of the proof" })).toHaveCount(2);
  await mark(page, 2, 1);
  await button(page, "Hint").click();
  await expect(advice(page)).toContainText("The flag at row 2, column 3 is wrong");
});

test("with nothing certain, a hint says so whatever is flagged", async ({ page }) => {
  await openBoard(page, "*..");
  await dig(page, 1, 0);
  await mark(page, 0, 0);
  await button(page, "Hint").click();
  await expect(advice(page)).toContainText(/Nothing is certain.*50% risk/);
});

test("the odds follow the game, and an answer for an old position is dropped", async ({ page }) => {
  const held = new Promise((resolve) => page.route(WORKER_WASM, resolve, { times: 1 }));
  await openBoard(page, "*./..");
  await dig(page, 1, 1);
  await button(page, "Odds").click();
  const route = await held;
  await dig(page, 1, 0);
  await route.continue().catch(() => {});
  await expect(cell(page, 0, 0)).toHaveAccessibleName("covered, row 1, column 1, 50% risk");
  await expect(cell(page, 0, 1)).toHaveText("50");
  await button(page, "Odds").click();
  await expect(cell(page, 0, 1)).toHaveText("");
});

test("the odds say when they are only estimates", async ({ page }) => {
  const isMine = (x, y) => (x % 2 || y % 2) && (Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1 > 0.1;
  const rows = Array.from({ length: 32 }, (_, y) =>
    Array.from({ length: 32 }, (_, x) =>
      isMine(x, y) || (x % 2 && y % 2 && (x + y) % 4 === 0) ? "*" : ".",
    ).join(""),
  );
  await page.goto(`#/minesweeper?mbf=${mbf(rows.join("/"))}`);
  await expect(page.getByRole("gridcell")).toHaveCount(1_024);
  await page.evaluate(async () => {
    for (const element of document.querySelectorAll("[role=row]:nth-child(odd) > :nth-child(odd)"))
      await element.click();
  });
  await button(page, "Odds").click();
  await expect(advice(page)).toContainText("the rest are estimates", { timeout: 20_000 });
});

for (const [grid, first, fatal, verdict] of [
  [".*..", 0, 1, "A provable mine"],
  ["*...", 1, 0, "A needless guess at 50%: the cell at row 1, column 4 was safe"],
  ["*..", 1, 0, "A forced guess at 50%"],
]) {
  test(`a loss is judged: ${verdict}`, async ({ page }) => {
    await openBoard(page, grid);
    await dig(page, first, 0);
    await dig(page, fatal, 0);
    await expect(dialog(page)).toContainText(verdict);
  });
}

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
