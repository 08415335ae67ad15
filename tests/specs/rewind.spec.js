import { advice, cell, dig, expectBoard, mark, openBoard, openShare, timer } from "../support/minesweeper.js";
import { button, copied, dialog, expect, result, test } from "../support/test.js";

const GRID = "*...*./......";
const LOST = "X101*?/1101##";
const slider = (page) => page.getByRole("slider", { name: "Move" });

/** A blind first dig, a needless guess, a question mark and then a provable mine. */
async function lose(page, pause = async () => {}) {
  await dig(page, 2, 0);
  await pause();
  await dig(page, 0, 1);
  await pause();
  await mark(page, 5, 0);
  await mark(page, 5, 0);
  await dig(page, 0, 0);
  await result(page);
}

test.beforeEach(({ page }) => openBoard(page, GRID));

test("one tap goes back to before the fatal move, with its reason, and a move there plays on", async ({
  page,
}) => {
  await lose(page);
  await expect(dialog(page).getByRole("heading")).toHaveText("That mine could be found");
  await expect(dialog(page).getByRole("button")).toHaveCount(4);
  await button(page, "Rewind").click();
  await expect(page.getByRole("group", { name: "Explanation" })).toContainText("mine");
  await expectBoard(page, "#101#?/1101##");
  await expect(slider(page)).toBeFocused();
  await page.reload();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "Move 4 of 5, before a mistake");

  await dig(page, 5, 1);
  await expectBoard(page, "#101#?/1101#1");
  await expect(slider(page)).toBeHidden();
  await dig(page, 4, 1);
  await dig(page, 5, 0);
  await expect(await result(page)).toContainText("Assisted");
  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toHaveText([/Won/, /Lost/]);
});

test("the timeline goes further back by keys, judged and with odds, and Escape leaves it", async ({
  page,
}) => {
  await lose(page);
  await page.keyboard.press("r");
  await slider(page).press("Home");
  await expectBoard(page, "######/######");
  await expect(page.getByText("2 mistakes, 1 forced guess")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(advice(page)).toContainText("another cell was surely safe");
  await page.keyboard.press("ArrowRight");
  await expect(advice(page)).toContainText("A guess at 50%, while another cell was safe. row 2, column 1");
  await page.keyboard.press("o");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/100% risk/);
  await page.keyboard.press("Escape");
  await expect(button(page, "New game (you lost)")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await button(page, "Rewind").click();
  await expect(slider(page)).toHaveValue("4");
});

test("Back returns to a lost board", async ({ page }) => {
  await lose(page);
  await page.goto("#/learn");
  await page.goBack();
  await expectBoard(page, LOST);
});

test("a replay plays in real time, or faster", async ({ page }) => {
  await page.reload();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lose(page, () => page.clock.runFor(4_000));
  await button(page, "Rewind").click();
  await slider(page).press("Home");
  await button(page, "Play replay").click();
  await expect(button(page, "Pause replay")).toBeVisible();
  await page.clock.runFor(3_500);
  await expect(slider(page)).toHaveValue("1");
  await page.clock.runFor(600);
  await expect(slider(page)).toHaveValue("2");
  await expect(timer(page)).toHaveText("00:04");
  await button(page, "More").click();
  await button(page, "4×").click();
  await page.keyboard.press("Escape");
  await page.clock.runFor(1_100);
  await expect(slider(page)).toHaveValue("5");
  await expect(button(page, "Play replay")).toBeVisible();
});

test("links carry a challenge and a replay to someone else", async ({ page, browser }) => {
  await lose(page);
  await openShare(page);
  const board = await copied(page, "Copy link to board");
  await page.clock.runFor(2_000);
  await expect(page.getByText("Link copied")).toHaveCount(0);
  const replay = await copied(page, "Copy link to replay");

  const friend = await browser.newPage({ locale: "en-US" });
  await friend.goto(board);
  await expect(advice(friend)).toHaveText(
    "To beat: 70% of the board. Start at the marked cell. row 1, column 3",
  );
  await dig(friend, 2, 0);
  await friend.goto(replay.slice(0, -3));
  await expect(friend.getByRole("alert")).toContainText("cut off or edited");
  await friend.goto(replay);
  await friend.reload();
  await friend.getByRole("slider").press("End");
  await expectBoard(friend, LOST);
  await button(friend, "Close rewind").click();
  await friend.reload();
  await expectBoard(friend, "#101##/#101##");
  await friend.close();
});

test("a linked replay leaves with Back, and a new game from it keeps the hidden one", async ({ page }) => {
  await lose(page);
  await openShare(page);
  const replay = await copied(page, "Copy link to replay");
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await page.goto(replay);
  await expect(slider(page)).toBeVisible();
  await page.goBack();
  await expectBoard(page, "#2##");

  await page.goForward();
  await expect(slider(page)).toBeVisible();
  await page.keyboard.press("n");
  await button(page, "Restore").click();
  await expectBoard(page, "#2##");
});

test("the timeline draws the pace, and one button goes to each mistake and pause in turn", async ({
  page,
}) => {
  await page.clock.pauseAt(Date.now() + 60_000);
  await dig(page, 2, 0);
  await dig(page, 0, 1);
  await page.clock.runFor(5_000);
  await mark(page, 5, 0);
  await dig(page, 0, 0);
  await page.clock.resume();
  await result(page);
  await button(page, "Rewind").click();
  await expect(page.getByText("2 mistakes, 1 forced guess, 5 s in pauses")).toBeVisible();
  await expect(page.locator(".pace .pauses")).toBeVisible();
  await expect(slider(page)).toHaveValue("3");
  await button(page, "Next mistake").click();
  await expect(slider(page)).toHaveValue("1");
  await button(page, "Next pause").click();
  await expect(advice(page)).toContainText("5 s");
});
