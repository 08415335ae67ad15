// The play screen: what is in view, zooming, and where the result goes.

import { cell, centre, dig, mbf, openBoard, picture } from "../support/minesweeper.js";
import { button, expect, expectApart, fingers, middle, PHONE, result, test } from "../support/test.js";
import { play } from "../support/tictactoe.js";

const EXPERT = "#/minesweeper?width=30&height=16&mines=99";
const cellSize = async (page) => {
  const [box, columns] = [
    await page.getByRole("grid").boundingBox(),
    await page.getByRole("grid").getAttribute("aria-colcount"),
  ];
  return Math.round(box.width / columns);
};

function testResultPlacement() {
  test("the result waits for the end, covers no board, and has Play again in one place", async ({ page }) => {
    const places = [];
    const expectResult = async () => {
      await result(page);
      await page
        .getByRole("dialog")
        .evaluate((modal) => Promise.all(modal.getAnimations().map((motion) => motion.finished)));
      await expectApart(page.getByRole("dialog"), page.locator(".field, .noughts"));
      places.push(await button(page, "Play again").boundingBox());
    };
    await page.goto("#/tic-tac-toe?moves=0314");
    await page.clock.pauseAt(Date.now() + 60_000);
    await play(page, "2");
    await expect(page.locator(".strikes path")).toBeAttached();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expectResult();
    await page.clock.resume();

    await openBoard(page, "*.");
    await dig(page, 1, 0);
    await expectResult();
    await page.goto(`#/minesweeper?mbf=${mbf(Array(16).fill("*".repeat(30)).join("/").replace("**", "*."))}`);
    await page.getByRole("gridcell").nth(479).click();
    await expectResult();
    await button(page, "More").click();
    places.push(await button(page, "Play again").boundingBox());
    expect(places).toEqual(Array(4).fill(places[0]));

    await page.setViewportSize({ width: 568, height: 320 });
    await page.getByRole("link", { name: "Menu" }).scrollIntoViewIfNeeded();
    for (const part of [page.getByRole("link", { name: "Menu" }), button(page, "Play again")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  testResultPlacement();

  test("every level shows its whole width, with at most 12 roomy controls beside it", async ({ page }) => {
    await page.goto("#/minesweeper");
    for (const viewport of [{ width: 360, height: 740 }, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      for (const [level, columns] of [
        ["Beginner", 9],
        ["Intermediate", 16],
        ["Expert", 16],
      ]) {
        await button(page, level).tap();
        await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", String(columns));
        for (const column of [0, columns - 1])
          await expect(cell(page, column, 0)).toBeInViewport({ ratio: 1 });
        await expect(button(page, "More")).toBeInViewport({ ratio: 1 });
      }
    }
    await expect(page.locator(".field")).toHaveClass(/more-below/);
    const controls = page.locator(":is(a, button:not(.segment), .segmented):visible");
    const boxes = await controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect()));
    expect(boxes.length).toBeLessThanOrEqual(12);
    expect(boxes.filter(({ width, height }) => Math.min(width, height) < 44)).toEqual([]);

    await button(page, "Settings").tap();
    await button(page, "How to play").tap();
    await expect(page.getByRole("dialog")).toContainText("Pinch");
    await expect(page.getByRole("dialog")).not.toContainText("Enter");
  });

  test("the zoom slider starts from the size on the screen", async ({ page }) => {
    await page.goto(EXPERT);
    await button(page, "Settings").tap();
    const fitted = await cellSize(page);
    await expect(page.getByRole("slider")).toHaveValue(String(fitted));
    await page.getByRole("slider").press("ArrowLeft");
    await expect.poll(() => cellSize(page)).toBe(fitted - 1);
  });

  test("a long proof and the timeline fit the smallest screens, and do not move the board", async ({
    page,
  }) => {
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      await openBoard(
        page,
        "...*.*.../........./........./........./........./........./........./........./.........",
      );
      await cell(page, 8, 8).tap();
      const place = await page.getByRole("grid").boundingBox();
      await cell(page, 3, 0).tap();
      await result(page);
      await button(page, "Rewind").tap();
      // Longer than any beat of the coach.
      await page.locator(".beat > p").evaluate((sentence) => {
        sentence.textContent =
          "Their mines would already satisfy this 3, whose remaining covered cells are therefore certainly safe here. Known as 1-2-2-1.";
      });
      await expectApart(page.locator(".beat"), page.getByRole("slider"));
      const rows = await page
        .locator(".tools button:visible")
        .evaluateAll((all) => all.map((tool) => tool.getBoundingClientRect().bottom));
      expect(new Set(rows).size).toBe(1);
      expect(rows[0]).toBeLessThanOrEqual(viewport.height);
      expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    }
  });

  test("upright Expert is Expert, and turns with the phone", async ({ page }) => {
    await page.goto(EXPERT);
    await cell(page, 2, 20).tap();
    await expect(cell(page, 2, 20)).toHaveAccessibleName("empty, row 21, column 3");
    await expect(button(page, "Expert")).toHaveAttribute("aria-pressed", "true");
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(cell(page, 20, 2)).toHaveAccessibleName("empty, row 3, column 21");
    for (const part of [cell(page, 29, 15), page.getByRole("timer"), button(page, "Flag mode")])
      await expect(part).toBeInViewport({ ratio: 0.9 });
  });

  test("a pinch zooms the board around the fingers, without drawing a cell, and is remembered", async ({
    page,
  }) => {
    await page.goto(EXPERT);
    const [before, [x, y]] = [await cellSize(page), await centre(page, 9, 12)];
    await page.evaluate(() => {
      window.changes = 0;
      const options = { subtree: true, childList: true, attributes: true };
      new MutationObserver((records) => (window.changes += records.length)).observe(
        document.querySelector("[role=grid]"),
        options,
      );
    });
    const touch = await fingers(page);
    await touch("touchStart", [x - 30, y], [x + 30, y]);
    for (const reach of [40, 50, 60]) await touch("touchMove", [x - reach, y], [x + reach, y]);
    await expect.poll(() => cellSize(page)).toBe(2 * before);
    expect(await page.evaluate(() => window.changes)).toBe(0);
    await touch("touchEnd");

    await expect(page.locator(".field")).toHaveClass(/more-left more-right more-above more-below/);
    const [newX, newY] = await centre(page, 9, 12);
    expect(Math.hypot(newX - x, newY - y)).toBeLessThan(4);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await picture(page)).toMatch(/^[#/]+$/);
    await expect(page.locator(".scroller")).toHaveCSS("overscroll-behavior", "contain");
    await page.reload();
    await expect.poll(() => cellSize(page)).toBe(2 * before);
  });
});

test.describe("on a desktop", () => {
  testResultPlacement();

  test("a small board grows, there is no flag mode, and the wheel and the keys zoom down to 16 px", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto("#/minesweeper");
    await expect.poll(() => cellSize(page)).toBeGreaterThanOrEqual(50);
    await page.goto(EXPERT);
    await expect(page.getByRole("gridcell")).toHaveCount(480);
    const fitted = await cellSize(page);
    await expect(button(page, "Flag mode")).toHaveCount(0);
    await page.mouse.move(...(await middle(page.getByRole("grid"))));
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await expect.poll(() => cellSize(page)).toBe(Math.round(1.2 * fitted));
    await page.clock.runFor(200);
    for (let presses = 0; presses < 7; presses++) await page.keyboard.press("-");
    await expect.poll(() => cellSize(page)).toBe(16);
    await page.keyboard.press("+");
    await expect.poll(() => cellSize(page)).toBe(19);
  });

  test("a reload comes back to where the player was", async ({ page }) => {
    await openBoard(page, "*.*.");
    await page.goto("#/minesweeper?width=100&height=100&mines=2000");
    await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "100");
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(9_999, 9_999));
    await dig(page, 97, 96);
    await page.reload();
    await expect(cell(page, 97, 96)).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("n");
    await expect(cell(page, 0, 0)).toBeInViewport({ ratio: 1 });
    await button(page, "Restore").click();
    await expect(cell(page, 97, 96)).toBeInViewport({ ratio: 1 });
  });
});
