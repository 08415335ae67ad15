import { cell, dig, expectBoard, mark, mbf, openBoard, picture, timer } from "../support/minesweeper.js";
import { button, dialog, expect, seedStorage, test } from "../support/test.js";

const expectSize = async (page, columns, rows) => {
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", String(columns));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", String(rows));
};

test("a win flags the mines and gives the figures", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, "..*..");
  await page.clock.pauseAt(Date.now() + 60_000);
  await dig(page, 0, 0);
  await page.clock.runFor(2_500);
  await dig(page, 0, 0);
  await dig(page, 4, 0);
  await expect(dialog(page)).toContainText(
    /You won.*Assisted.*Time00:02\.500.*3BV2.*3BV\/s0\.80.*Clicks3.*Efficiency67%/,
  );
  await expect(dialog(page)).not.toContainText("best time");
  await page.clock.resume();
  await button(page, "View board").click();
  await expectBoard(page, "01F10");
  await expect(page.locator(".counter")).toHaveText("Mines left: 0");
  await expect(button(page, "New game (you won)")).toBeVisible();
});

test("a loss shows the mines, takes no more moves, and can be explored by keyboard", async ({ page }) => {
  await openBoard(page, "***...");
  await mark(page, 1, 0);
  await mark(page, 3, 0);
  await dig(page, 0, 0);
  await button(page, "View board").click();
  await page.keyboard.press("End");
  await expect(cell(page, 5, 0)).toBeFocused();
  await page.keyboard.press("Enter");
  await mark(page, 4, 0);
  await expectBoard(page, "XF*W##");
  await expect(dialog(page)).toBeHidden();
});

test("marks cycle, count against the mines and start no clock", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, "*...");
  await mark(page, 0, 0);
  await mark(page, 2, 0);
  await page.clock.runFor(3_000);
  await expect(page.locator(".counter")).toHaveText("Mines left: -1");
  await expect(timer(page)).toHaveText("00:00");
  await mark(page, 0, 0);
  await expectBoard(page, "?#F#");

  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Question marks" }).click();
  await button(page, "Close").click();
  await mark(page, 2, 0);
  await mark(page, 0, 0);
  await expectBoard(page, "####");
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

  for (const typed of ["", "0", "-3", "2.5", "abc", "101", "9".repeat(20)]) {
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
});

test("a link starts its game once, and sets an unfinished one aside", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await page.goto("#/minesweeper?width=7&height=5&mines=6");
  await expectSize(page, 7, 5);
  await mark(page, 0, 0);
  await page.reload();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/^flag/);
  await button(page, "Restore").click();
  await expectBoard(page, "#2##");
  await button(page, "Discard").click();
  await expect(button(page, "Restore")).toBeHidden();
});

test("a bad link names the cause and leaves the game", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  for (const [query, cause] of [
    ["width=101&height=5&mines=3", "Width must be"],
    ["width=5&mines=3", "Height must be"],
    ["width=5&height=5&mines=25", "from 1 to 24"],
    ["width=5&height=5&mines=3&mode=easy", "“mode” must be"],
    ["mbf=<b>", "“<” is not a hex digit"],
    ["mbf=04030002000003", "cut off"],
    ["mbf=0403000200000402", "row 3, column 5 is outside"],
    ["mbf=0403000201010101", "listed twice"],
    ["board=1.AAAAAAAA", "cut off or edited"],
    ["replay=9.AAAA", "newer version"],
  ]) {
    await page.goto(`#/minesweeper?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectBoard(page, "#2##");
  }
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
  await expect(timer(page)).toHaveText("00:02");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Rules and keys");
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
  await button(page, "View board").click();
  await expect(cell(page, 99, 99)).toHaveAccessibleName(/^flag/);
  await expect(cell(page, 99, 99)).toBeInViewport();
});

test("moves have their own sounds, and none once muted", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    OscillatorNode.prototype.stop = function () {
      window.notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.start = () => {};
  });
  const heard = async (move) => {
    await move();
    return page.evaluate(
      () => new Promise((resolve) => setTimeout(() => resolve(window.notes.splice(0).join()), 50)),
    );
  };
  const playTwoGames = async () => {
    await openBoard(page, "*.*.");
    const tunes = [
      await heard(() => dig(page, 1, 0)),
      await heard(() => mark(page, 0, 0)),
      await heard(() => mark(page, 0, 0)),
      await heard(() => dig(page, 3, 0)),
    ];
    await button(page, "Retry this board").click();
    tunes.push(await heard(() => dig(page, 0, 0)));
    await page.keyboard.press("Escape");
    return new Set(tunes);
  };
  const tunes = await playTwoGames();
  expect([tunes.size, tunes.has("")]).toEqual([5, false]);
  await button(page, "Mute").click();
  await page.reload();
  expect(await playTwoGames()).toEqual(new Set([""]));
});
