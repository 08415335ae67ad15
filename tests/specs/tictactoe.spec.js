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
  const drawn = page.locator(".square:has(.mark)");
  await page.goto("#/tic-tac-toe?moves=4081");
  await button(page, /^Go to move #1/).hover();
  await expect(drawn).toHaveCount(1);
  await expectMarks(page, "OO..X...X");
  await page.mouse.move(0, 0);
  await expect(drawn).toHaveCount(4);
});

test("a double click deletes one branch, and it comes back", async ({ page }) => {
  await page.goto("#/tic-tac-toe?tree=2-2-0-4081-1-2-1-3");
  await button(page, "More").click();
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

test("Rewind draws the threat, and the game is won on a second try", async ({ page }) => {
  await page.goto("#/tic-tac-toe?opponent=perfect&moves=4081");
  await play(page, "6");
  await page.clock.runFor(500);
  await expect(await result(page)).toContainText("You lost");
  await button(page, "Rewind").click();
  await expect(note(page)).toHaveText("O threatens the top row. Play the star to block it.");
  await expect(page.locator(":focus")).toHaveAccessibleName("empty, row 1, column 3, the better move");
  await expect(squares(page).nth(6)).toHaveAccessibleName("empty, row 3, column 1, played next");
  await expect(page.locator(".is-past .reason.o")).toHaveAttribute("d", "M0 0L2 0");
  await expect(page.locator(".square .badge")).toHaveCount(0);

  await button(page, /You could win$/).click();
  await page.clock.runFor(2_000);
  await expect(status(page)).toHaveText("Winner: X");
  await button(page, "Previous move").click();
  await play(page, "6");
  await expect(await result(page)).toContainText("Second try");
  await expect(page.locator(".ending")).toHaveText(["You lost", "You won"]);

  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toContainText("Lost");
  await expect(page.locator(".miniature .struck")).toHaveClass("struck o");
});

test("a button that is in view behind the result acts on one press, and a hidden one does not", async ({
  page,
}) => {
  const pressBehindResult = async (selector) => {
    await page.goto("#/tic-tac-toe?moves=0314");
    await play(page, "2");
    await result(page);
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(dialog(page)).toBeHidden();
  };
  await pressBehindResult(".node.start");
  await expectMarks(page, ".........");
  await pressBehindResult(".transport button");
  await expectMarks(page, "XXXOO....");
});

test("the values of the squares appear when asked for", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=03");
  await button(page, "More").click();
  await page.getByRole("switch", { name: "Show analysis" }).click();
  await button(page, "Close").click();
  await expect(squares(page).nth(1)).toHaveAccessibleName("empty, row 1, column 2, Win in 5");
  await expect(squares(page).nth(6)).toHaveText("Draw in 7");
});

test("every row that is in view is drawn, on a tall screen too", async ({ page }) => {
  await page.setViewportSize({ width: 1080, height: 1800 });
  const lines = "0-1-0-01-1-2-1-3-1-4-1-5-1-6-1-7-1-8-0-10-1-2-1-3-1-4-1-5-1-6-1-7-1-8-0-20-1-1-1-3";
  await page.goto(`#/tic-tac-toe?tree=${lines}`);
  const lowest = page.locator(".node").last();
  const bottom = async (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
  await expect
    .poll(async () => (await bottom(lowest)) - (await bottom(page.locator(".tree"))))
    .toBeGreaterThan(0);
  await page.locator(".tree").evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
  await expect(lowest).toHaveAccessibleName(/O, row 2, column 1, Left here/);
});

test("a link is copied, or shown if the clipboard is refused", async ({ page, site }) => {
  await page.goto("#/tic-tac-toe?moves=4081");
  await button(page, "Previous move").click();
  await button(page, "More").click();
  expect(await copied(page, "Copy link")).toBe(`${site.url}#/tic-tac-toe?count=4&tree=3-1-0-4081`);
  await page.evaluate(() =>
    Object.assign(Clipboard.prototype, { writeText: () => Promise.reject(new Error("refused")) }),
  );
  await button(page, "Copy link").click();
  await expect(page.getByRole("textbox")).toHaveValue(/tree=3-1-0-4081$/);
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
  await expect(page.locator(".note")).toContainText("The computer moved next");
  await expect(page.locator(".headline")).toHaveText("Move 1 of 2");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("before a move there is only the game, and the first moves nothing", async ({ page }) => {
    await page.goto("#/tic-tac-toe");
    const board = await page.locator(".noughts").boundingBox();
    const controls = page.locator(":is(a, button, input):not(.square, .skip):visible");
    expect(await controls.count()).toBeLessThanOrEqual(12);
    await play(page, "4");
    await expect(page.locator(".tree")).toBeVisible();
    expect(await page.locator(".noughts").boundingBox()).toEqual(board);
  });

  test("the result covers neither the board nor the tree of a lost game", async ({ page }) => {
    await page.goto("#/tic-tac-toe?moves=0314");
    await play(page, "2");
    const { y: top } = await (await result(page)).boundingBox();
    await expect(page.locator(".ending")).toHaveText(["X won", "O could draw"]);
    for (const part of await page.locator(".miniature, .ending").all()) {
      const { x, y, width, height } = await part.boundingBox();
      expect([x >= 0, x + width <= 360, y + height <= top + 1]).toEqual([true, true, true]);
    }
  });

  for (const link of ["tree=3-2-0-40812-2-2-1-1", "variant=ultimate&tree=4-2-0-4440044114-2-0113"]) {
    test(`the board and every branch are in view together: ${link}`, async ({ page }) => {
      await page.goto(`#/tic-tac-toe?${link}`);
      await expect(page.locator(".node[aria-current]")).toBeVisible();
      for (const part of await page.locator(".noughts, .miniature, .timeline").all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  }
});
