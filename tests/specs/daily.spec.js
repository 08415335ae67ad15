import { cell, dig, picture } from "../support/minesweeper.js";
import { button, copied, expect, result, test } from "../support/test.js";

// Two in the morning of the 25th in Seoul, and still the 24th in UTC.
const NOW = new Date("2026-12-24T17:00:00Z");
const LINE = /^Daily minesweeper 2026-12-25 · Hit a mine at \d+%/;

test.use({ timezoneId: "Asia/Seoul" });
test.beforeEach(({ page }) => page.clock.setSystemTime(NOW));

async function lose(page) {
  await page.goto("#/minesweeper?daily=today");
  await dig(page, 0, 14);
  await dig(page, 2, 0);
  await result(page);
  await button(page, "More").click();
}

/** Gives the browser a share sheet, which fails with the error of that name if there is one. */
const fakeShareSheet = (page, errorName) =>
  page.addInitScript((errorName) => {
    navigator.share = async (data) => {
      window.shared = data;
      if (errorName) throw new DOMException("", errorName);
    };
  }, errorName);

test("the menu leads to the board of the visitor's own date", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Daily board" }).click();
  await expect(page.getByText("Daily 2026-12-25")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Daily board" })).toBeVisible();
  await button(page, "Start").click();
  // The same board as games/minesweeper/tests/daily.rs has, now dealt by 32-bit wasm.
  await expect(cell(page, 0, 14)).toHaveAccessibleName(/^empty/);
  expect((await picture(page)).split("/")[13]).toMatch(/^1111#/);

  await page.goto("#/minesweeper?daily=2026-12-26");
  await expect(page.getByRole("alert")).toContainText("2026-12-26 is still in the future");
});

test("without a share sheet, the result is copied as one line with its link", async ({ page, site }) => {
  await lose(page);
  const line = await copied(page, "Share daily");
  expect(line).toMatch(LINE);
  expect(line.split(" ").at(-1)).toBe(`${site.url}#/minesweeper?daily=2026-12-25`);
});

test("the share sheet gets the result, and closing it offers to copy instead", async ({ page, site }) => {
  await fakeShareSheet(page, "AbortError");
  await lose(page);
  await button(page, "Share daily").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringMatching(LINE), url: `${site.url}#/minesweeper?daily=2026-12-25` });
  await expect(page.getByText("Link copied")).toHaveCount(0);
  expect(await copied(page, "Copy")).toMatch(LINE);
  await expect(page.getByRole("dialog")).toHaveCount(1);
});

test("a share sheet that is refused gives way to the clipboard", async ({ page }) => {
  await fakeShareSheet(page, "NotAllowedError");
  await lose(page);
  expect(await copied(page, "Share daily")).toMatch(LINE);
});
