import { readFileSync } from "node:fs";
import {
  dig,
  digAll,
  expectBoard,
  fixEntropy,
  learnBoard,
  mark,
  openBoard,
  timer,
} from "../support/minesweeper.js";
import {
  button,
  dialog,
  download,
  expect,
  goTo,
  seedStorage,
  setHidden,
  stored,
  test,
  upload,
} from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

const GAME_KEY = "game-world:minesweeper.game";
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

test.describe("the clock", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await openBoard(page, "*.*.");
    await page.clock.pauseAt(Date.now() + 60_000);
    await dig(page, 1, 0);
    await page.clock.runFor(1_234);
  });
  test.afterEach(async ({ page }) => {
    await expectBoard(page, "#2##");
    await page.clock.runFor(1_000);
    await expect(timer(page)).toHaveText("00:02");
    await dig(page, 3, 0);
    await expect(dialog(page)).toContainText("00:02.234");
  });

  test("stops while the page is hidden", async ({ page }) => {
    await setHidden(page, true);
    await page.clock.runFor(60_000);
    await setHidden(page, false);
  });

  test("stops on another page", async ({ page }) => {
    await goTo(page, "Tic-tac-toe");
    await expectMarks(page, ".........");
    await page.clock.runFor(60_000);
    await goTo(page, "Minesweeper");
  });

  test("stops in a pause, which hides the board and survives a reload", async ({ page }) => {
    await button(page, "Pause").click();
    await page.clock.runFor(60_000);
    await page.reload();
    await expect(page.getByText("Paused")).toBeVisible();
    await expectBoard(page, "####");
    await button(page, "Resume").click();
  });

  test("ignores the system clock, and survives a reload", async ({ page }) => {
    await page.clock.setSystemTime(0);
    await page.reload();
  });
});

test("both games survive a closed tab", async ({ page, context }) => {
  await page.goto("#/tic-tac-toe");
  await play(page, "40");
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await mark(page, 0, 0);
  await page.close();

  const next = await context.newPage();
  await next.goto("#/minesweeper");
  await expectBoard(next, "F2##");
  await goTo(next, "Tic-tac-toe");
  await expectMarks(next, "O...X....");
});

test("an idle tab does not undo another tab's moves", async ({ page, context }) => {
  await openBoard(page, "*.*.*");
  await dig(page, 1, 0);
  const other = await context.newPage();
  await other.goto("#/minesweeper");
  await mark(other, 0, 0);
  await expectBoard(other, "F2###");
  await other.close();
  await expect(timer(page)).toHaveText("00:03");
  await page.reload();
  await expectBoard(page, "F2###");
});

test("two tabs with different games lose neither", async ({ page, context }) => {
  await openBoard(page, "*.*.*");
  const other = await context.newPage();
  await openBoard(other, "*.*/*..");
  for (const column of [0, 2]) {
    await mark(other, column, 0);
    await mark(page, column, 0);
  }
  await expectBoard(page, "F#F##");
  await other.reload();
  await expect(other.getByText("1 unfinished game was set aside")).toBeVisible();
  await button(other, "Restore").click();
  await expectBoard(other, "F#F/###");
});

for (const [state, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => decodeURI("%") }),
})) {
  test(`with storage ${state}, both games play and the page says so once`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openBoard(page, "*.*.");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await button(page, "Dismiss").click();
    await dig(page, 1, 0);
    await goTo(page, "Tic-tac-toe");
    await play(page, "4");
    await goTo(page, "Minesweeper");
    await expectBoard(page, "#2##");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const unreadable of ["1:1.not-a-game", "2:from the future", "{"]) {
  test(`"${unreadable}" is kept aside, and the rest is read`, async ({ page }) => {
    await seedStorage(page, { [GAME_KEY]: unreadable, "game-world:tic-tac-toe.game": "1:friend X 1 4" });
    await page.goto("#/minesweeper");
    await expect(page.getByRole("alert")).toContainText("kept aside");
    await dig(page, 0, 0);
    expect(Object.values(await stored(page))).toContain(unreadable);
    await goTo(page, "Tic-tac-toe");
    await expectMarks(page, "....X....");
  });
}

test("everything that version 1 stored still opens", async ({ page }) => {
  await seedStorage(page, JSON.parse(sample("storage-1.json")));
  await page.goto("#/minesweeper");
  await expectBoard(page, "F2?#/####");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Restore").click();
  await expectBoard(page, "#2##");
  await button(page, "Records").click();
  await expect(dialog(page)).toContainText("Played2Won1");
  await button(page, /^Watch replay of/).click();
  await button(page, "Last move").click();
  await expect(page.locator("[role=gridcell][aria-label^=flag]")).toHaveCount(10);

  await goTo(page, "Tic-tac-toe");
  await expectMarks(page, "..O.X....");
  await expect(button(page, /^Other branch/)).toBeVisible();
  await expect(page.locator(".facts")).toContainText("X wins1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the files of version 1 still open", async ({ page }) => {
  await page.goto("#/minesweeper");
  await button(page, "Records").click();
  await upload(page, sample("records-1.txt"));
  await expect(dialog(page)).toContainText("2 new games imported");
  await button(page, "Close").click();
  await button(page, "Share or open a board").click();
  await upload(page, sample("replay-1.txt"));
  await button(page, "Last move").click();
  await expect(page.locator("[role=gridcell][aria-label^=flag]")).toHaveCount(10);
});

test.describe("records", () => {
  let safeCells;
  test.beforeEach(async ({ page, context }) => {
    await fixEntropy(context);
    await page.goto("#/minesweeper");
    safeCells = await learnBoard(page);
  });
  const showRecords = async (page) => {
    await page.keyboard.press("Escape");
    await button(page, "Records").click();
  };

  test("two tabs both count, and only an unassisted win is a best time", async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto("#/minesweeper");
    await button(other, "Hint").click();
    await digAll(other, safeCells);
    await expect(dialog(other)).toContainText("Assisted");
    await expect(dialog(other)).not.toContainText("best time");

    await digAll(page, safeCells);
    await expect(dialog(page)).toContainText("New best time");
    await showRecords(page);
    await expect(dialog(page)).toContainText("Played3Won2Streak1Best streak1");
    await expect(dialog(page).getByRole("listitem")).toHaveCount(1);
    await expect(dialog(page).getByRole("figure")).toContainText("Last 1 win");
    await dialog(page).getByRole("switch", { name: "No guessing" }).click();
    await expect(dialog(page)).toContainText("Played0");
  });

  test("export, clear after confirming, and import twice", async ({ page }) => {
    await digAll(page, safeCells);
    await showRecords(page);
    const file = await download(page, "Export");
    await button(page, "Clear").click();
    await button(page, "Cancel").click();
    await expect(dialog(page)).toContainText("Played2");
    await button(page, "Clear").click();
    await button(page, "Clear all records").click();
    await expect(dialog(page)).toContainText("Played0");

    await upload(page, `${file}nonsense`);
    await expect(page.getByRole("alert")).toHaveText("Nothing was imported. Line 4 is not a record.");
    for (const added of [2, 0]) {
      await upload(page, file);
      await expect(dialog(page)).toContainText(`${added} new games imported`);
      await expect(dialog(page)).toContainText("Played2Won1");
    }
    await expect(button(page, /^Watch replay of/)).toBeEnabled();
  });
});
