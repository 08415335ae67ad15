import { cell, dig, expectBoard, mark, mbf, openBoard, picture, timer } from "../support/minesweeper.js";
import { button, dialog, expect, result, seedStorage, test } from "../support/test.js";

const expectSize = async (page, columns, rows) => {
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", String(columns));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", String(rows));
};

test("a win flags the mines and gives the figures", async ({ page }) => {
  await openBoard(page, "..*..");
  await page.clock.pauseAt(Date.now() + 60_000);
  await dig(page, 0, 0);
  await page.clock.runFor(2_500);
  await dig(page, 0, 0);
  await dig(page, 4, 0);
  await expect((await result(page)).getByRole("heading")).toHaveText("2.5 s");
  await expect(dialog(page)).toContainText("0.80 3BV/s");
  await expect(page.getByText("Efficiency")).toBeHidden();
  await button(page, "More").click();
  await expect(dialog(page)).toContainText("No flags");
  await expect(dialog(page).locator(".facts")).toHaveText([
    /3BV2.*3BV\/s0\.80.*Efficiency67%/,
    /Clicks3.*Left2.*Right0.*Chord0.*Wasted1/,
  ]);
  await expect(page.getByText("Efficiency")).toBeVisible();
  await expect(dialog(page)).not.toContainText("best");
  await page.clock.resume();
  await button(page, "View board").click();
  await expectBoard(page, "01F10");
  await expect(page.locator(".counter")).toHaveText("Mines left: 0");
  await expect(button(page, "New game (you won)")).toBeVisible();

  await openBoard(page, "*.");
  await dig(page, 1, 0);
  await expect(await result(page)).toContainText("Efficiency");
});

test("a loss shows the mines, takes no more moves, and can be explored by keyboard", async ({ page }) => {
  await openBoard(page, "***...");
  await mark(page, 1, 0);
  await mark(page, 3, 0);
  await dig(page, 0, 0);
  await result(page);
  await button(page, "View board").click();
  await page.mouse.move(0, 0);
  await page.keyboard.press("End");
  await expect(cell(page, 5, 0)).toBeFocused();
  await page.keyboard.press("Enter");
  await mark(page, 4, 0);
  await expectBoard(page, "XF*W##");
  await expect(dialog(page)).toBeHidden();
});

test("the presets have their sizes, and the first dig is an opening", async ({ page }) => {
  await page.goto("#/minesweeper");
  for (const [name, columns, rows, mines] of [
    ["Expert", 30, 16, 99],
    ["Beginner", 9, 9, 10],
    ["Intermediate", 16, 16, 40],
  ]) {
    await button(page, name).click();
    await expectSize(page, columns, rows);
    await expect(page.locator(".counter")).toHaveText(`Mines left: ${mines}`);
  }
  await dig(page, 5, 5);
  await expect(cell(page, 5, 5)).toHaveAccessibleName("empty, row 6, column 6");
  await page.keyboard.press("F2");
  await expect.poll(() => picture(page)).toMatch(/^[#/]+$/);
  await page.reload();
  await expectSize(page, 16, 16);
});

test("the form reads numbers as typed, and a bad one keeps the text and the game", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await button(page, "Custom").click();
  const [width, height, mines] = ["Width", "Height", "Mines"].map((name) =>
    page.getByRole("textbox", { name }),
  );
  expect(await Promise.all([width, height, mines].map((field) => field.inputValue()))).toEqual([
    "10",
    "10",
    "20",
  ]);

  for (const typed of ["", "2.5"]) {
    await width.fill(typed);
    await button(page, "Start").click();
    await expect(width).toHaveAccessibleDescription("Width must be a whole number from 1 to 100.");
    await expect(width).toHaveValue(typed);
  }
  await width.fill("2");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("Mines must be a whole number from 1 to 19.");
  await expectBoard(page, "#2##");

  await width.fill("１６");
  await height.fill(" 080 ");
  await mines.fill("1,000");
  await mines.press("Enter");
  await expectSize(page, 16, 80);
  await expect(width).toBeHidden();

  await button(page, "Beginner").click();
  const place = await page.getByRole("grid").boundingBox();
  await button(page, "Custom").click();
  await expect(height).toHaveValue("80");
  expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  await height.press("Escape");
  await expect(height).toBeHidden();
});

test("nothing in the page tells a mine from a safe cell", async ({ page }) => {
  const pages = [];
  for (const grid of ["*..*./.....", "..*../....*"]) {
    await seedStorage(page, {});
    await page.goto(`#/minesweeper?mbf=${mbf(grid)}`);
    await mark(page, 3, 0);
    await dig(page, 1, 1);
    await mark(page, 3, 0);
    pages.push((await page.locator("#app").innerHTML()).replace(/\d\d:\d\d/, ""));
  }
  expect(pages[0]).toBe(pages[1]);
});

test("neither the clock nor a dialog touches the grid", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    window.changes = 0;
    const count = (records) => (window.changes += records.length);
    window.grid = document.querySelector("[role=grid]");
    new MutationObserver(count).observe(window.grid, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await page.clock.runFor(2_000);
  await expect(timer(page)).not.toHaveText("00:00");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("How to play");
  expect(await page.evaluate(() => [window.changes, window.grid.isConnected])).toEqual([0, true]);
});

test("a large board draws only what is in view, wherever that is", async ({ page }) => {
  const rows = Array(100).fill(".".repeat(100));
  await page.goto(`#/minesweeper?mbf=${mbf(rows.with(99, `${".".repeat(99)}*`).join("/"))}`);
  await expectSize(page, 100, 100);
  expect(await page.getByRole("gridcell").count()).toBeLessThan(1_500);
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(9_999, 9_999));
  await dig(page, 98, 98);
  await dig(page, 90, 90);
  await result(page);
  await button(page, "View board").click();
  await expect(cell(page, 99, 99)).toHaveAccessibleName(/^flag/);
  await expect(cell(page, 99, 99)).toBeInViewport();
});

test("a bad link's cause stays text, and follows the language", async ({ page }) => {
  await page.goto("#/minesweeper?mbf=<b>");
  await expect(page.getByRole("alert")).toContainText("“<” is not a hex digit");
  await button(page, "Settings").click();
  await button(page, "한국어").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("16진수");
});

test("no guessing is one step from the board, and the next game keeps it", async ({ page }) => {
  await page.goto("#/minesweeper");
  await button(page, "More").click();
  await page.getByRole("switch", { name: "No guessing" }).click();
  await page.keyboard.press("Escape");
  await button(page, "Expert").click();
  await expect(page.locator(".hud")).toContainText("No guessing");
});

test("a move is heard", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    OscillatorNode.prototype.start = () => {};
    OscillatorNode.prototype.stop = function () {
      window.notes.push(this.frequency.value);
    };
  });
  await openBoard(page, "*.*.");
  await mark(page, 0, 0);
  await expect.poll(() => page.evaluate(() => window.notes)).toEqual([660, 880]);
});
