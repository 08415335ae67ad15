// What a visitor sees while something is slow to arrive.

import { dig, expectBoard, openBoard, openShare } from "../support/minesweeper.js";
import { button, expect, test, upload } from "../support/test.js";
import { expectMarks, play, squares } from "../support/tictactoe.js";

test("a card tapped before the wasm shows life, and keeps the game, theme and language", async ({ page }) => {
  await page.goto("#/tic-tac-toe");
  await play(page, "40");
  await page.goto("#/?theme=dark&lang=ko");
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.reload({ waitUntil: "domcontentloaded" });
  await page.getByRole("link", { name: "틱택토" }).click();
  await expect(page.getByText("불러오는 중")).toBeVisible();
  await (await held).continue();
  await expect(page.getByRole("status")).toHaveText("다음 차례: X");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("#/tic-tac-toe");
  await expectMarks(page, "O...X....");
});

for (const [what, worker, begin, sign, expectDone] of [
  [
    "Ultimate's computer",
    "search",
    (page) => page.goto("#/tic-tac-toe?variant=ultimate&opponent=strong&moves=44"),
    "Thinking…",
    (page) => expect(squares(page).and(button(page, /^O,/))).toHaveCount(1),
  ],
  [
    "a lesson",
    "solver",
    (page) => page.goto("#/learn"),
    "Loading…",
    (page) => expect(page.getByRole("grid")).toBeVisible(),
  ],
  [
    "a hint",
    "solver",
    async (page) => {
      await openBoard(page, "*...");
      await dig(page, 1, 0);
      await button(page, "Hint").click();
    },
    "Thinking…",
    (page) => expect(page.locator(".beat")).toBeVisible(),
  ],
  [
    "a file",
    "reader",
    async (page) => {
      await page.goto("#/minesweeper");
      await openShare(page);
      await upload(page, "*..");
    },
    "Opening…",
    (page) => expectBoard(page, "###"),
  ],
]) {
  test(`a stalled download for ${what} shows work, then a message and Try again`, async ({ page }) => {
    const held = new Promise((resolve) => page.route(`**/${worker}_bg.wasm`, resolve));
    await begin(page);
    await held;
    await expect(page.getByText(sign).last()).toBeVisible();
    await page.clock.fastForward(16_000);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unroute(`**/${worker}_bg.wasm`);
    await button(page, "Try again").click();
    await expectDone(page);
  });
}
