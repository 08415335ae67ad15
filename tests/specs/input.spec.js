import { cell, centre, dig, expectBoard, mark, openBoard, picture } from "../support/minesweeper.js";
import { button, dialog, expect, fingers, result, setHidden, test, toggleSetting } from "../support/test.js";

const GRID = "*../.../.../**.";
const COVERED = "###/###/###/###";
const CHORDED = "F10/110/221/###";
const pressed = (page) => page.locator("[data-accent=pressed]");
const moveTo = async (page, column, row) => page.mouse.move(...(await centre(page, column, row)));

test.describe("mouse", () => {
  test.beforeEach(({ page }) => openBoard(page, GRID));

  test("the press follows the pointer, and the release opens", async ({ page }) => {
    await moveTo(page, 0, 0);
    await page.mouse.down();
    await expect(pressed(page)).toHaveAccessibleName(/row 1, column 1/);
    await moveTo(page, 1, 1);
    await expect(pressed(page)).toHaveAccessibleName(/row 2, column 2/);
    await expectBoard(page, COVERED);
    await page.mouse.up();
    await expectBoard(page, "###/#1#/###/###");
  });

  test("a release outside the board does nothing, then or later", async ({ page }) => {
    await moveTo(page, 0, 0);
    await page.mouse.down();
    await page.mouse.move(5, 300);
    await page.mouse.up();
    await moveTo(page, 0, 0);
    await expect(pressed(page)).toHaveCount(0);
    await mark(page, 1, 0);
    await expectBoard(page, "#F#/###/###/###");
  });

  test("the very corner of a cell is part of it", async ({ page }) => {
    const { x, y } = await cell(page, 1, 1).boundingBox();
    await page.mouse.click(x + 1, y + 1);
    await expectBoard(page, "###/#1#/###/###");
  });

  test("the right button and Control mark on the way down, with no menu", async ({ page }) => {
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => (window.menuShown = !event.defaultPrevented)),
    );
    await moveTo(page, 0, 0);
    await page.mouse.down({ button: "right" });
    await expectBoard(page, "F##/###/###/###");
    await page.mouse.up({ button: "right" });
    expect(await page.evaluate(() => window.menuShown)).toBe(false);
    await cell(page, 1, 0).click({ modifiers: ["Control"] });
    await expectBoard(page, "FF#/###/###/###");
  });

  for (const buttons of [["left"], ["middle"], ["left", "right"], ["right", "left"]]) {
    test(`${buttons.join(" and ")} on a number chords`, async ({ page }) => {
      await dig(page, 1, 1);
      await mark(page, 0, 0);
      await moveTo(page, 1, 1);
      for (const button of buttons) await page.mouse.down({ button });
      await expect(pressed(page)).toHaveCount(7);
      for (const button of buttons) await page.mouse.up({ button });
      await expectBoard(page, CHORDED);
    });
  }

  test("the 1.5 click flags and then chords", async ({ page }) => {
    await dig(page, 1, 1);
    await moveTo(page, 0, 0);
    await page.mouse.down({ button: "right" });
    await moveTo(page, 1, 1);
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.up({ button: "right" });
    await expectBoard(page, CHORDED);
  });

  test("a pen's barrel button flags", async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const [x, y] = await centre(page, 0, 0);
    for (const [type, buttons] of [
      ["mousePressed", 2],
      ["mouseReleased", 0],
    ])
      await session.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        buttons,
        button: "right",
        clickCount: 1,
        pointerType: "pen",
      });
    await expectBoard(page, "F##/###/###/###");
  });

  test("a click without a pointer, as from a screen reader, digs", async ({ page }) => {
    await cell(page, 1, 1).evaluate((element) => element.click());
    await expectBoard(page, "###/#1#/###/###");
  });
});

test.describe("keyboard", () => {
  test("the grid is one tab stop, does not wrap, and says what each move did", async ({ page }) => {
    await openBoard(page, GRID);
    await button(page, "Pause").focus();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "ArrowLeft", "ArrowUp", "f");
    await expect(page.locator(":focus")).toHaveAccessibleName("flag, row 1, column 1");
    await expect(page.getByText("Flag placed, 2 mines left")).toBeAttached();
    await press("ArrowDown", "ArrowRight", "Space", "Enter");
    await expectBoard(page, CHORDED);
    await expect(page.locator("[aria-live]", { hasText: "7 cells opened" })).toBeAttached();
    await press("Tab");
    await expect(button(page, "Hint")).toBeFocused();
  });

  test("the focused cell stays in view on the largest board", async ({ page }) => {
    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    await cell(page, 0, 0).focus();
    for (const [key, column, row] of [
      ["End", 99, 0],
      ["PageDown", 99, 10],
      ["Control+End", 99, 99],
      ["Home", 0, 99],
      ["PageUp", 0, 89],
    ]) {
      await page.keyboard.press(key);
      await expect(cell(page, column, row)).toBeFocused();
      await expect(cell(page, column, row)).toBeInViewport({ ratio: 0.9 });
    }
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(9_999, 0));
    await expect(cell(page, 90, 3)).toBeInViewport();
    await expect(cell(page, 0, 89)).toBeFocused();
  });

  test("Space and F act on the cell under the mouse, and never on one out of view", async ({ page }) => {
    await openBoard(page, GRID);
    await mark(page, 0, 3);
    await moveTo(page, 0, 0);
    await page.keyboard.press("f");
    await moveTo(page, 1, 1);
    await page.keyboard.press("Space");
    await expectBoard(page, "F##/#1#/###/F##");

    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    await mark(page, 0, 0);
    await page.mouse.move(0, 0);
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 9_999));
    await expect(cell(page, 5, 99)).toBeAttached();
    await page.keyboard.press("f");
    await expect(cell(page, 0, 0)).toBeInViewport();
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/^flag/);
  });

  test("the focus stays on the board however quickly the keys come", async ({ page }) => {
    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    await cell(page, 0, 0).focus();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
    await Promise.all(Array.from({ length: 9 }, () => page.keyboard.press("PageDown")));
    await expect(cell(page, 0, 90)).toBeFocused();
  });

  test("with results as a line, Space starts the next game and digs nothing", async ({ page }) => {
    await openBoard(page, GRID);
    await toggleSetting(page, "Results as a line");
    await dig(page, 0, 0);
    await page.clock.runFor(750);
    await expect(page.locator(".advice")).toContainText(/You had to guess.*Space starts the next game/s);
    await expect(dialog(page)).toBeHidden();
    await page.keyboard.press("Space");
    await expectBoard(page, COVERED);
  });

  test("the keys pick a level, pause and resume, and go on working after a reload", async ({ page }) => {
    await page.goto("#/minesweeper");
    await cell(page, 0, 0).waitFor();
    await page.keyboard.press("3");
    await expect(page.getByRole("gridcell")).toHaveCount(480);
    for (const key of ["ArrowRight", "Enter", "p"]) await page.keyboard.press(key);
    await expect(button(page, "Paused")).toBeVisible();
    for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
    await expect(cell(page, 2, 0)).toBeFocused();
    await page.reload();
    await expect(cell(page, 1, 0)).toHaveAttribute("tabindex", "0");
    await page.keyboard.press("ArrowDown");
    await expect(cell(page, 1, 1)).toBeFocused();
  });

  test("the cursor stays in view through zooming and a new game", async ({ page }) => {
    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    await cell(page, 0, 0).focus();
    for (const key of ["Control+End", "+", "+", "n"]) {
      await page.keyboard.press(key);
      await expect(page.locator("[role=gridcell]:focus")).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("N starts again, even from the result", async ({ page }) => {
    await openBoard(page, GRID);
    await dig(page, 0, 0);
    await result(page);
    await page.keyboard.press("n");
    await expectBoard(page, COVERED);
    await expect(dialog(page)).toBeHidden();
  });
});

test.describe("touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  const LONGER_THAN_A_HOLD = 700;

  test("a tap digs, and a long press marks once while the finger is down", async ({ page }) => {
    await openBoard(page, GRID);
    const touch = await fingers(page);
    await cell(page, 1, 1).tap();
    await touch("touchStart", await centre(page, 0, 0));
    await page.clock.runFor(LONGER_THAN_A_HOLD);
    await expectBoard(page, "F##/#1#/###/###");
    expect((await page.locator(".halo").boundingBox()).width).toBeGreaterThan(20);
    await cell(page, 0, 0).dispatchEvent("contextmenu");
    await page.clock.runFor(LONGER_THAN_A_HOLD);
    await touch("touchEnd");
    await expect(page.locator(".halo")).toBeHidden();
    await expectBoard(page, "F##/#1#/###/###");
    expect(await page.evaluate(() => String(getSelection()))).toBe("");
  });

  test("a pan, a pinch, a cancelled touch and a hidden page make no move", async ({ page }) => {
    await page.goto("#/minesweeper?width=40&height=40&mines=99");
    const touch = await fingers(page);
    const [x, y] = await centre(page, 5, 5);
    const interruptions = [
      async () => {
        for (const step of [15, 30, 60]) await touch("touchMove", [x - step, y]);
      },
      () => touch("touchStart", [x, y], [x + 60, y + 60]),
      () => setHidden(page, true),
    ];
    for (const interrupt of interruptions) {
      await touch("touchStart", [x, y]);
      await interrupt();
      await page.clock.runFor(LONGER_THAN_A_HOLD);
      await touch("touchEnd");
    }
    await touch("touchStart", [x, y]);
    await touch("touchCancel");
    await page.clock.runFor(LONGER_THAN_A_HOLD);
    expect(await picture(page)).toMatch(/^[#/]+$/);
    expect(await page.locator(".scroller").evaluate((scroller) => scroller.scrollLeft)).toBeGreaterThan(0);
  });

  test("two thumbs that overlap make two moves", async ({ page }) => {
    await openBoard(page, GRID);
    const [touch, left, right] = [await fingers(page), await centre(page, 0, 1), await centre(page, 2, 3)];
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
    await touch("touchStart", left);
    await page.clock.runFor(40);
    await touch("touchStart", left, right);
    await touch("touchEnd");
    await expectBoard(page, "###/1##/###/##1");
  });

  test("flag mode is remembered: a tap flags and a long press digs on lifting", async ({ page }) => {
    await openBoard(page, GRID);
    expect((await button(page, "Flag mode").boundingBox()).y).toBeGreaterThan(600);
    await button(page, "Flag mode").tap();
    await page.reload();
    await cell(page, 0, 0).tap();
    const touch = await fingers(page);
    await touch("touchStart", await centre(page, 1, 1));
    await page.clock.runFor(LONGER_THAN_A_HOLD);
    await expectBoard(page, "F##/###/###/###");
    await touch("touchEnd");
    await expectBoard(page, "F##/#1#/###/###");
    await cell(page, 1, 1).tap();
    await expectBoard(page, CHORDED);
  });
});
