// What the browser's own storage and events add to the rules of keeping, which are tested natively.

import { readFileSync } from "node:fs";
import { dig, expectBoard, mark, openBoard, timer } from "../support/minesweeper.js";
import { button, dialog, download, expect, goTo, seedStorage, setHidden, test } from "../support/test.js";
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
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => decodeURI("%") });
  },
  full: () => {
    Storage.prototype.setItem = () => decodeURI("%");
    IDBObjectStore.prototype.put = function () {
      // The second of two adds under one key fails, and aborts the transaction.
      this.add("", "twice");
      return this.add("", "twice");
    };
  },
})) {
  test(`with storage ${state}, both games play and a phone is offered Export once`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.addInitScript(sabotage);
    await page.goto("#/tic-tac-toe");
    await expectMarks(page, ".........");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await play(page, "4");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    expect(String(await download(page, "Export"))).toContain("friend X 1 4");
    await button(page, "Dismiss").click();
    await openBoard(page, "*.*.");
    await dig(page, 1, 0);
    await goTo(page, "Tic-tac-toe");
    await expectMarks(page, "....X....");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a game is kept though another site on the origin fills the storage, or clears it", async ({
  page,
  context,
}) => {
  await seedStorage(page, {});
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  const other = await context.newPage();
  await other.goto("#/games");
  await expect(games(other)).toHaveCount(1);
  await page.reload();
  await expectBoard(page, "#2##");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await other.evaluate(() => localStorage.clear());
  await other.goto("#/minesweeper");
  await other.reload();
  await expectBoard(other, "#2##");
});

test("the last move survives a tab that is closed before the database has it", async ({ page, context }) => {
  await page.goto("#/tic-tac-toe");
  await expectMarks(page, ".........");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => decodeURI("%");
  });
  await play(page, "4");
  await page.close();
  const next = await context.newPage();
  await next.goto("#/tic-tac-toe");
  await expectMarks(next, "....X....");
});

test("a profile that version 2 wrote moves to the database whole", async ({ page }) => {
  const profile = JSON.parse(sample("profile-2.json"));
  await seedStorage(page, profile);
  await page.goto("#/games");
  const gameKeys = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game.")));
  await expect.poll(gameKeys).toEqual([]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  const backup = String(await download(page, "Export"));
  for (const [key, value] of Object.entries(profile).filter(([key]) => key.includes(":game.")))
    expect(backup).toContain(`${key.split(":")[1]} ${value.slice(2)}\n`);
  await expect(page.getByRole("img", { name: /^2026-12-25: Lost/ })).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await goTo(page, "Minesweeper");
  await expectBoard(page, "F2##");
});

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
