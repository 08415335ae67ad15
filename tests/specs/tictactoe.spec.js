import { button, copied, dialog, expect, PHONE, result, test } from "../support/test.js";
import { expectMarks, play, squares } from "../support/tictactoe.js";

const status = (page) => page.getByRole("status");
const history = (page) => page.getByRole("button", { name: /^Go to/ });
const note = (page) => page.locator(".note p").first();

test("a win is shown and counted once, however often it is revisited", async ({ page }) => {
  await page.goto("#/tic-tac-toe");
  await play(page, "00");
  await expect(status(page)).toHaveText("Next player: O");
  await play(page, "3142");
  await expect(await result(page)).toContainText("Winner: X");
  await button(page, "View board").click();
  await play(page, "8");
  await expectMarks(page, "XXXOO....");

  await button(page, "Previous move").click();
  await button(page, "Next move").click();
  await page.reload();
  await expect(status(page)).toHaveText("Winner: X");
  await expect(dialog(page)).toBeHidden();
  await expect(note(page)).toHaveText("X 1 · Draws 0 · O 0");
});

test("a full board is a draw, unless the ninth move makes a line or two", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=01243576");
  await play(page, "8");
  await expect(await result(page)).toContainText("Draw");
  await button(page, "Play again").click();
  await expectMarks(page, ".........");

  await page.goto("#/tic-tac-toe?moves=012563874");
  await expect(status(page)).toHaveText("Winner: X");
  await expect(button(page, /winning line/)).toHaveCount(5);
  await expect(page.locator(".strikes path")).toHaveCount(2);
});

test("the tree jumps, branches, survives a reload and is walked by keys", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=4081");
  await expect(history(page).nth(3)).toHaveAccessibleName("Go to move #3 X, row 3, column 3");
  await button(page, /^Go to move #1/).click();
  await expect(status(page)).toHaveText("Next player: O");
  await expect(history(page).nth(1)).toHaveAttribute("aria-current", "step");
  await play(page, "2");
  await expect(history(page)).toHaveCount(3);
  await page.reload();

  await button(page, "Other branch at move 2: O, row 1, column 1").click();
  await page.keyboard.press("ArrowDown");
  await expectMarks(page, "..O.X....");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Home");
  await expectMarks(page, ".........");
  await page.keyboard.press("End");
  await expectMarks(page, "OO..X...X");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Go to move #4/);
});

test("pointing at a position previews it, and changes nothing", async ({ page }) => {
  const drawn = page.locator(".square .mark");
  await page.goto("#/tic-tac-toe?moves=4081");
  await button(page, /^Go to move #1/).hover();
  await expect(drawn).toHaveCount(1);
  await expectMarks(page, "OO..X...X");
  await page.mouse.move(0, 0);
  await expect(drawn).toHaveCount(4);
});

test("a double click deletes one branch, and it comes back", async ({ page }) => {
  await page.goto("#/tic-tac-toe?tree=2-2-0-4081-1-2-1-3");
  await button(page, "Delete this branch").dblclick({ delay: 30 });
  await expect(page.locator(".node")).toHaveCount(6);
  await button(page, "Undo").click();
  await expect(page.locator(".node")).toHaveCount(7);
  await expectMarks(page, "..O.X....");
});

test("the timeline replays from the start and stops at the end", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=408");
  await button(page, "Play replay").click();
  await expect(button(page, "Pause replay")).toBeVisible();
  await page.clock.runFor(2_100);
  await expect(button(page, "Play replay")).toBeVisible();
  await expectMarks(page, "O...X...X");
  await page.getByRole("slider", { name: "Move" }).fill("1");
  await expectMarks(page, "....X....");
});

test("arrows move between squares without wrapping", async ({ page }) => {
  await page.goto("#/tic-tac-toe");
  await squares(page).first().focus();
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("X, row 2, column 3");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Move between squares");
});

test("the analysis rates each square, and the result leads to the first mistake", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=0314");
  await play(page, "2");
  await result(page);
  await button(page, "Rewind").click();
  await expect(page.getByRole("switch", { name: "Show analysis" })).toBeChecked();
  await expect(note(page)).toContainText("O threw away a draw here");
  await expect(page.locator(":focus")).toHaveAccessibleName(/row 2, column 2.*the better move/);
  await button(page, "Next move").click();
  await expect(squares(page).nth(1)).toHaveAccessibleName("empty, row 1, column 2, Win in 5");
  await expect(squares(page).nth(6)).toHaveText("Draw in 7");
});

test("a link is copied, or shown if the clipboard is refused", async ({ page, site }) => {
  await page.goto("#/tic-tac-toe?moves=4081");
  await button(page, "Previous move").click();
  expect(await copied(page, "Copy link")).toBe(`${site.url}#/tic-tac-toe?moves=408`);
  await page.evaluate(() =>
    Object.assign(Clipboard.prototype, { writeText: () => Promise.reject(new Error("refused")) }),
  );
  await button(page, "Copy link").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(/moves=408$/);
});

test("the menu leads to the computer, which replies, and says when it is waiting in the past", async ({
  page,
}) => {
  await page.goto("#/");
  await page.getByRole("main").getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(page.locator(".headline")).toHaveText("Your move (X)");
  await play(page, "4");
  await page.clock.runFor(500);
  await expectMarks(page, /O/);
  await button(page, "Previous move").click();
  await expect(page.locator(".note")).toContainText("This was the computer’s turn");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  for (const link of ["tree=3-2-0-40812-2-2-1-1", "variant=ultimate&moves=44400441"]) {
    test(`the board and the tree are in view together: ${link}`, async ({ page }) => {
      await page.goto(`#/tic-tac-toe?${link}`);
      for (const part of [".noughts", ".tree", ".node[aria-current]", ".timeline"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
  }
});
