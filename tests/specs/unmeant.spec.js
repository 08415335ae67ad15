// Input that nobody meant. The rule is tested natively; these show that real gestures reach it.

import { cell, centre, dig, expectBoard, mark, openBoard, picture } from "../support/minesweeper.js";
import { button, dialog, expect, fingers, middle, PHONE, result, test } from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

const WALL = Array(30).fill("*".repeat(16)).join("/").replace("*", ".");
const expectUntouched = async (page) => expect(await picture(page)).toMatch(/^[#/]+$/);

/** With the clock held, so that a slow machine cannot turn a double tap into two. */
async function holdClock(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
}

for (const [device, options, pressTwice] of [
  ["mouse", { viewport: PHONE.viewport }, (page, [x, y]) => page.mouse.dblclick(x, y, { delay: 30 })],
  [
    "finger",
    PHONE,
    async (page, [x, y]) => {
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x + 4, y + 3);
    },
  ],
]) {
  test.describe(`pressing twice with a ${device}`, () => {
    test.use(options);
    const twice = async (page, control) => {
      await holdClock(page);
      await pressTwice(page, await middle(control));
      await page.clock.runFor(1_000);
    };

    test("on Play again, a dialog's X or Paused digs nothing", async ({ page }) => {
      await openBoard(page, WALL);
      await dig(page, 8, 1);
      await result(page);
      await twice(page, button(page, "Play again"));
      await expectUntouched(page);

      await button(page, "Settings").click();
      await twice(page, button(page, "Close"));
      await expect(dialog(page)).toBeHidden();
      await expectUntouched(page);

      await openBoard(page, "*.*./****");
      await dig(page, 1, 0);
      await twice(page, button(page, "Pause"));
      await twice(page, button(page, "Paused"));
      await expectBoard(page, "#5##/####");
    });

    test("on a button that gives way to another acts once", async ({ page }) => {
      await openBoard(page, "*.*.");
      await dig(page, 1, 0);
      await dig(page, 0, 0);
      await result(page);
      await page.keyboard.press("Escape");
      await twice(page, button(page, "Rewind"));
      await expectBoard(page, "#2##");
      await twice(page, button(page, "Close rewind"));
      await expectBoard(page, "X2*#");

      await button(page, "Rewind").click();
      await page.clock.runFor(1_000);
      await twice(page, cell(page, 3, 0));
      await expectBoard(page, "F2F1");
      await openBoard(page, "*.*.");
      await dig(page, 1, 0);
      await openBoard(page, "*..");
      await mark(page, 0, 0);
      await twice(page, button(page, "Restore"));
      await expectBoard(page, "#2##");
    });

    test("on a cell digs once, and a later press chords", async ({ page }) => {
      await openBoard(page, "*.../..../...*");
      await mark(page, 1, 0);
      await twice(page, cell(page, 1, 1));
      await expectBoard(page, "#F##/#1##/####");
      await dig(page, 1, 1);
      await expect(cell(page, 0, 0)).toHaveAccessibleName(/^exploded/);
    });

    test("on a card or on Delete acts once", async ({ page }) => {
      await page.goto("#/");
      await expect(page.getByRole("navigation")).toBeVisible();
      await twice(page, page.locator(".card").last());
      await expectMarks(page, ".........");
      await page.goto("#/tic-tac-toe?variant=classic");
      for (const square of "04") {
        await page.keyboard.press("n");
        await play(page, square);
      }
      await page.goto("#/games");
      await twice(page, button(page, /^Delete/).first());
      await expect(page.getByRole("listitem")).toHaveCount(1);
    });
  });
}

test("a press that ended off the board is not finished by a later click on a backdrop", async ({ page }) => {
  await openBoard(page, WALL);
  const point = await centre(page, 0, 29);
  await page.mouse.move(...point);
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await button(page, "Settings").click();
  await page.mouse.click(...point);
  await expect(dialog(page)).toBeHidden();
  await expectUntouched(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap outside a dialog only closes it", async ({ page }) => {
    await page.goto("#/minesweeper");
    const beneath = await middle(button(page, "Expert"));
    await button(page, "More").tap();
    await expect(dialog(page)).toBeVisible();
    await page.touchscreen.tap(...beneath);
    await expect(dialog(page)).toBeHidden();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
  });

  test("a double tap in flag mode leaves a flag", async ({ page }) => {
    await openBoard(page, "*.*.");
    await button(page, "Flag mode").tap();
    await holdClock(page);
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...(await centre(page, 0, 0)));
    await expectBoard(page, "F###");
  });

  test("a tap on a gliding board only stops it", async ({ page }) => {
    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    const [touch, [x, y]] = [await fingers(page), await centre(page, 5, 14)];
    await holdClock(page);
    await touch("touchStart", [x, y]);
    for (const distance of [40, 120, 240]) await touch("touchMove", [x, y - distance]);
    await touch("touchEnd");
    await expect(cell(page, 5, 1)).not.toBeInViewport();
    await page.touchscreen.tap(x, y);
    await expectUntouched(page);
  });
});
