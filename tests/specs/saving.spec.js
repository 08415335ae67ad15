// What the browser's own storage and events add to the rules of keeping, which are tested natively.

import { readFileSync } from "node:fs";
import { dig, expectBoard, mark, openBoard, timer } from "../support/minesweeper.js";
import {
  button,
  dialog,
  download,
  expect,
  goTo,
  seedStorage,
  setHidden,
  test,
  upload,
} from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const games = (page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");

test("the clock stops when the page is hidden, left or reloaded, and ignores the system's", async ({
  page,
}) => {
  await openBoard(page, "*.*.");
  await page.clock.pauseAt(Date.now() + 60_000);
  await dig(page, 1, 0);
  await page.clock.runFor(1_200);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(30);
  await goTo(page, "Tic-tac-toe");
  await expectMarks(page, ".........");
  await page.clock.runFor(60_000);
  await goTo(page, "Minesweeper");
  await expectBoard(page, "#2##");
  await page.clock.runFor(4);
  await page.clock.setSystemTime(0);
  await page.reload();
  await expectBoard(page, "#2##");
  await page.clock.runFor(1_000);
  await expect(timer(page)).toHaveText("00:02");
  await dig(page, 3, 0);
  await page.clock.runFor(2_000);
  await expect(dialog(page)).toContainText("2.234 s");
});

test("a second tab shows the same game, until it starts its own", async ({ page, context }) => {
  await openBoard(page, "*.*.*");
  await dig(page, 1, 0);
  const other = await context.newPage();
  await other.goto("#/minesweeper");
  await mark(other, 0, 0);
  await expectBoard(page, "F2###");

  await openBoard(other, "*.*/*..");
  await mark(other, 0, 0);
  for (const tab of [page, other]) await tab.reload();
  await expectBoard(page, "F2###");
  await expectBoard(other, "F##/###");
});

test("Restore moves nothing on the page, and passes", async ({ page }) => {
  for (const [path, move, parts] of [
    ["#/minesweeper", () => mark(page, 0, 0), "[role=grid], .hud, .tools"],
    ["#/tic-tac-toe", () => play(page, "4"), ".noughts, .turn > .icon-button, .note"],
  ]) {
    const places = () =>
      page.locator(parts).evaluateAll((all) => all.map((part) => part.getBoundingClientRect()));
    await page.goto(path);
    await move();
    const before = await places();
    await page.keyboard.press("n");
    await expect(button(page, "Restore")).toBeInViewport();
    expect(await places()).toEqual(before);
    await page.clock.runFor(15_000);
    await expect(button(page, "Restore")).toBeHidden();
  }
});

for (const [state, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => decodeURI("%") }),
})) {
  test(`with storage ${state}, both games play and a phone is told so once`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.addInitScript(sabotage);
    await page.goto("#/tic-tac-toe");
    await expectMarks(page, ".........");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await play(page, "4");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await button(page, "Dismiss").click();
    await openBoard(page, "*.*.");
    await dig(page, 1, 0);
    await goTo(page, "Tic-tac-toe");
    await expectMarks(page, "....X....");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("what version 1 stored is continued, restored and replayed", async ({ page }) => {
  await seedStorage(page, JSON.parse(sample("storage-1.json")));
  await page.goto("#/minesweeper");
  await expectBoard(page, "F2?#/####");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Restore").click();
  await expectBoard(page, "#2##");
  await goTo(page, "Tic-tac-toe");
  await expectMarks(page, "..O.X....");
  await expect(page.locator(".note")).toContainText("X 1");

  await goTo(page, "Your games");
  await expect(games(page)).toHaveCount(6);
  await page.getByRole("link", { name: /^Replay/ }).click();
  await page.getByRole("slider").press("End");
  await expect(page.locator("[role=gridcell][aria-label^=flag]")).toHaveCount(10);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Your games continues, filters, deletes with undo, and makes a backup", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await goTo(page, "Tic-tac-toe");
  await play(page, "03142");
  await page.goto("#/games");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  await expect(games(page)).toHaveText([
    /Two players.*X won 5 moves.*Replay/,
    /4×1, 2 mines.*Unfinished.*Continue/,
  ]);
  const backup = await download(page, "Export");

  await button(page, "Scores").click();
  await button(page, /^Reset score/).click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("listitem")).toContainText("X won 1");
  await page.keyboard.press("Escape");

  await button(page, "Minesweeper").click();
  await button(page, /^Delete/).click();
  await expect(games(page)).toHaveCount(0);
  await expect(button(page, "Undo")).toBeFocused();
  await upload(page, `${backup}nonsense`);
  await expect(page.getByText("1 new game imported.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Line 4 is damaged");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expectBoard(page, "#2##");
});
