import { advice, cell, dig, expectBoard, mark, mbf, openBoard, timer } from "../support/minesweeper.js";
import { button, copied, dialog, download, expect, result, test, upload } from "../support/test.js";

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

test("a finished game can be stepped through, judged and seen with odds", async ({ page }) => {
  await lose(page);
  await dialog(page).getByRole("button", { name: "Watch replay" }).click();
  await expect(page.locator(".timeline .primary")).toBeFocused();
  await page.keyboard.press("Home");
  await expectBoard(page, "######/######");
  await expect(advice(page)).toHaveText("0 proven safe, 1 forced guess, 2 avoidable risks.");
  await button(page, "Next move").click();
  await expect(advice(page)).toContainText("A forced guess at 17%");
  await button(page, "Odds").click();
  await expect(cell(page, 0, 0)).toHaveText("50");
  await page.getByRole("button", { name: "Next move" }).press("ArrowRight");
  await expect(cell(page, 0, 0)).toHaveText("100");
  await expect(advice(page)).toContainText("A needless guess at 50%");

  await dig(page, 5, 1);
  await expectBoard(page, "#101##/1101##");
  await slider(page).press("End");
  await expect(advice(page)).toContainText("A provable mine");
  await expect(dialog(page)).toBeHidden();
  await button(page, "Close replay").click();
  await expect(button(page, "New game (you lost)")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
});

test("a replay plays in real time, or faster", async ({ page }) => {
  await page.reload();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lose(page, () => page.clock.runFor(4_000));
  await page.keyboard.press("Escape");
  await button(page, "Watch replay").click();
  await expect(button(page, "Pause replay")).toBeVisible();
  await page.clock.runFor(3_500);
  await expect(slider(page)).toHaveValue("1");
  await page.clock.runFor(600);
  await expect(slider(page)).toHaveValue("2");
  await expect(timer(page)).toHaveText("00:04");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4×");
  await page.clock.runFor(1_100);
  await expect(slider(page)).toHaveValue("5");
  await expect(button(page, "Play replay")).toBeVisible();
});

test("links carry a challenge and a replay to someone else", async ({ page, browser }) => {
  await lose(page);
  await dialog(page).getByRole("button", { name: "Share" }).click();
  const board = await copied(page, "Copy link to board");
  await page.clock.runFor(2_000);
  await expect(page.getByText("Link copied")).toHaveCount(0);
  const replay = await copied(page, "Copy link to replay");

  const friend = await browser.newPage({ locale: "en-US" });
  await friend.goto(board);
  await expect(advice(friend)).toHaveText(
    "To beat: 70% of the board. Start at the marked cell, row 1, column 3.",
  );
  await dig(friend, 2, 0);
  await friend.goto(replay.slice(0, -3));
  await expect(friend.getByRole("alert")).toContainText("cut off or edited");
  await friend.goto(replay);
  await friend.reload();
  await friend.getByRole("slider").press("End");
  await expectBoard(friend, LOST);
  await button(friend, "Close replay").click();
  await friend.reload();
  await expectBoard(friend, "#101##/#101##");
  await friend.close();
});

test("a linked replay leaves with Back, and a new game from it keeps the hidden one", async ({ page }) => {
  await lose(page);
  await dialog(page).getByRole("button", { name: "Share" }).click();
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

test("a board is saved as MBF, and opened from a file or pasted text", async ({ page }) => {
  const open = async () => {
    await button(page, "Share").click();
    await page.getByText("Save, open or paste").click();
  };
  await open();
  const saved = await download(page, "Save board (.mbf)");
  expect(saved.toString("hex")).toBe(mbf(GRID));

  await page.getByRole("textbox").fill("My board\n\n*.* \n");
  await button(page, "Open").click();
  await expectBoard(page, "###");
  await open();
  await upload(page, Buffer.from("\ufeff*.\r\n..\r\n", "utf16le"));
  await expectBoard(page, "##/##");
  await open();
  await upload(page, saved);
  await dig(page, 2, 0);

  await open();
  await upload(page, Buffer.alloc(4_200_000));
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 4 MB");
  await upload(page, "*..\n..");
  await expect(page.getByRole("alert")).toContainText("Line 2 is not as long");
  await expectBoard(page, "#101##/#101##");
});

test("a file pasted on the page opens, but not the picture that comes with copied cells", async ({
  page,
}) => {
  const isTaken = (type) =>
    page.getByRole("grid").evaluate((grid, type) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["b=43&m=g08"], "board", { type }));
      return !grid.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, type);
  await page.goto("#/minesweeper");
  expect(await isTaken("image/png")).toBe(false);
  expect(await isTaken("")).toBe(true);
  await expectBoard(page, "####/####/####");
});

test("a file dropped on the page opens", async ({ page }) => {
  await page.goto("#/minesweeper");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["*,.,.\n.,.,."], "board.csv"));
    return data;
  });
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer, cancelable: true });
  await expectBoard(page, "###/###");
});
