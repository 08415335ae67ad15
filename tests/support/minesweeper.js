import { button, expect, middle } from "./test.js";

/** A grid, with rows separated by "/", as MBF hex. */
export function mbf(grid) {
  const rows = grid.split("/");
  const mines = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "*" ? [x, y] : [])));
  const count = mines.length / 2;
  return Buffer.from([rows[0].length, rows.length, count >> 8, count & 255, ...mines]).toString("hex");
}

export const cell = (page, column, row) =>
  page.locator(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
export const dig = (page, column, row) => cell(page, column, row).click();
export const mark = (page, column, row) => cell(page, column, row).click({ button: "right" });
export const timer = (page) => page.getByRole("timer");
export const advice = (page) => page.locator(".advice");

export async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(advice(page).getByRole("group", { name: "Explanation" })).toBeVisible();
}

export async function openShare(page) {
  await button(page, "More").click();
  await button(page, "Share").click();
}

/** Steps to the end of the explanation on show. */
export async function finishExplanation(page) {
  const steps = await page.locator(".beat").getAttribute("data-progress");
  for (let step = 1; step < Number(steps.split("/")[1]); step++) await button(page, "Next step").click();
}

export const centre = (page, column, row) => middle(cell(page, column, row));

export async function openBoard(page, grid) {
  await page.goto(`#/minesweeper?mbf=${mbf(grid)}`);
  await expectBoard(page, grid.replace(/[.*]/g, "#"));
}

const SYMBOLS = {
  covered: "#",
  flag: "F",
  "question mark": "?",
  empty: "0",
  mine: "*",
  "exploded mine": "X",
  "wrong flag": "W",
};

/** The board as a screen reader hears it, a symbol for each cell. */
export async function picture(page) {
  const labels = await page
    .locator("[role=row]")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(",")[0])));
  return labels.map((row) => row.map((state) => SYMBOLS[state] ?? state).join("")).join("/");
}

export const expectBoard = (page, expected) => expect.poll(() => picture(page)).toBe(expected);
