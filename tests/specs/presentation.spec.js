import { readFileSync } from "node:fs";
import axe from "axe-core";
import { advice, cell, dig, mark, openBoard, openShare } from "../support/minesweeper.js";
import { button, expect, expectApart, goTo, result, seedStorage, test } from "../support/test.js";
import { play } from "../support/tictactoe.js";

const EVERY_NUMBER = "***.***.*****/*.*.*.*.*.*../***.**......./............./***.***.*..../*.*.*........";
const RACE = readFileSync(new URL("../samples/race-1.txt", import.meta.url), "utf8").trim();

/** Visits every page, dialog and state, and calls `check` on each. */
async function tour(page, check) {
  const open = async (name) => {
    await button(page, name).click();
    await check(name);
    await page.keyboard.press("Escape");
  };
  await seedStorage(page, {
    "game-world:minesweeper.record.1790000000000 beginner classic won 9000 12": "1:",
    "game-world:minesweeper.record.1790100000000 beginner classic lost 2000 12": "1:",
  });
  await page.goto("#/");
  await expect(page.getByRole("navigation")).toBeVisible();
  await check("menu");
  await page.goto("#/nowhere");
  await check("not found");

  await openBoard(page, EVERY_NUMBER);
  for (const [column, row] of [
    [1, 1],
    [5, 1],
    [3, 1],
    [9, 1],
    [1, 5],
    [3, 4],
    [12, 5],
    [3, 2],
  ])
    await dig(page, column, row);
  await mark(page, 0, 0);
  await mark(page, 3, 0);
  await button(page, "Custom").click();
  await page.getByRole("textbox", { name: "Width" }).fill("x");
  await button(page, "Start").click();
  await page.goto("#/minesweeper?mbf=x");
  await check("form and alert");
  await button(page, "Dismiss").click();
  await button(page, "Custom").click();
  await button(page, "Hint").click();
  await expect(advice(page)).toContainText("row");
  await check("hint");
  await open("More");
  await page.keyboard.press("o");
  await expect(page.locator("[data-shade]").first()).toBeAttached();
  await check("odds");
  await button(page, "Pause").click();
  await check("pause");
  await page.keyboard.press("p");
  await open("Settings");
  await open("More");
  await page.keyboard.press("?");
  await check("rules");
  await page.keyboard.press("Escape");
  await openShare(page);
  await page.getByText("Save, open or paste").click();
  await check("share");
  await page.keyboard.press("Escape");
  await dig(page, 1, 0);
  await expect(await result(page)).toContainText("could be found");
  await button(page, "More").click();
  await check("a loss");
  await button(page, "Rewind").click();
  await expect(page.locator(".beat")).toBeVisible();
  await check("the past");
  await open("More");
  await openBoard(page, "*..");
  await dig(page, 2, 0);
  await result(page);
  await check("a win");
  await page.goto("#/minesweeper?daily=today");
  await check("the daily board");

  await page.goto(`#/minesweeper?board=${RACE}`);
  await dig(page, 0, 14);
  await check("a race");
  await dig(page, 2, 0);
  await result(page);
  await check("the end of a race");

  await page.goto("#/learn?lesson=1-2");
  await dig(page, 0, 0);
  await expect(advice(page)).toContainText("Wrong");
  await check("a lesson");

  await page.goto("#/tic-tac-toe?moves=48");
  await page.goto("#/tic-tac-toe?moves=032");
  await button(page, "Previous move").click();
  await play(page, "14");
  await button(page, "More").click();
  await page.getByRole("switch", { name: "Show analysis" }).click();
  await check("tic-tac-toe's More");
  await button(page, "Close").click();
  await check("tic-tac-toe");
  await play(page, "2");
  await result(page);
  await check("tic-tac-toe result");
  await button(page, "Rewind").click();
  await expect(page.locator(".star")).toBeVisible();
  await check("tic-tac-toe rewound");
  await page.goto("#/tic-tac-toe?variant=ultimate&moves=444004");
  await check("ultimate");

  await page.goto("#/games");
  await button(page, /^Delete/)
    .first()
    .click();
  await check("your games");
  await button(page, /^Beginner/).click();
  await check("a level's figures");
}

test("axe finds nothing, in either theme", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(axe.source);
  await tour(page, async (state) => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      const options = {
        resultTypes: ["violations"],
        ...(colorScheme === "dark" && { runOnly: "color-contrast" }),
      };
      const faults = await page.evaluate(async (options) => {
        const { violations } = await window.axe.run(options);
        return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      }, options);
      expect.soft(faults, `${state}, ${colorScheme}`).toEqual([]);
    }
  });
});

/** Sideways scrolling, controls that are cut or spill their words, and icons that do not exist. */
function layoutFaults() {
  const spills = (box) => box.scrollWidth > box.clientWidth + 1;
  const controls = [...document.querySelectorAll(".button, .segment, .icon-button")];
  const isCut = (control) => {
    const { left, right, width } = control.getBoundingClientRect();
    return width > 0 && (left < 0 || right > innerWidth + 1);
  };
  return [
    ...[document.documentElement, ...document.querySelectorAll("dialog")]
      .filter(spills)
      .map((box) => box.tagName),
    ...controls
      .filter((control) => isCut(control) || spills(control))
      .map((control) => control.ariaLabel ?? control.textContent),
    ...[...document.querySelectorAll("use")]
      .map((use) => use.href.baseVal)
      .filter((id) => !document.querySelector(id)),
  ];
}

for (const [fontSize, sizes] of [
  [16, ["360x740", "375x553", "740x300", "820x1180", "320x300", "760x640"]],
  [32, ["360x740"]],
]) {
  test(`everything fits, with a ${fontSize} px font, at ${sizes.join(", ")}`, async ({ page }) => {
    test.slow();
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    const faults = [];
    await tour(page, async (state) => {
      for (const size of [...sizes, "1280x1200"]) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        // A dialog is placed, and the board fitted, by the frame after a resize.
        await page.evaluate(
          () => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)),
        );
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${state} at ${size}: ${fault}`));
      }
    });
    expect(faults).toEqual([]);
  });
}

test("the menu's cards move, unless motion is unwelcome", async ({ page }) => {
  await page.goto("#/");
  await expect(page.getByRole("navigation")).toBeVisible();
  const frames = new Set();
  for (const seconds of [0, 1, 2, 3, 4]) {
    await page.evaluate((seconds) => {
      for (const loop of document.getAnimations())
        Object.assign(loop, { currentTime: 1_000 * seconds }).pause();
    }, seconds);
    for (const picture of await page.locator(".picture").all())
      frames.add((await picture.screenshot()).toString("base64"));
  }
  expect(frames.size).toBeGreaterThanOrEqual(9);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(page.getByRole("navigation")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("nothing shifts while a page loads or a game is played", async ({ page }) => {
  await page.addInitScript(() => {
    window.shifted = [];
    const note = (list) =>
      window.shifted.push(
        ...list
          .getEntries()
          // The tree makes room for its own moves.
          .filter(
            (shift) => shift.value > 0.001 && !shift.sources.every(({ node }) => node?.closest?.(".tree")),
          )
          .map((shift) => shift.sources[0]?.node?.outerHTML),
      );
    new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
  });
  await page.goto("#/");
  await goTo(page, "Tic-tac-toe");
  await play(page, "01243576");
  await goTo(page, "Minesweeper");
  await dig(page, 4, 4);
  await button(page, "Hint").click();
  await expect(advice(page)).toContainText("row");
  expect(await page.evaluate(() => window.shifted)).toEqual([]);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 1280, height: 720 },
]) {
  test(`a notice neither moves nor hides a board at ${viewport.width}x${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const [path, fault] of [
      ["minesweeper", "width=0"],
      ["tic-tac-toe", "moves=9"],
      ["tic-tac-toe", "theme=pink"],
      ["learn", "theme=grey"],
    ]) {
      await page.goto(`#/${path}?${fault}`);
      const [board, notice] = [page.locator("[data-board]"), page.locator(".notice")];
      await expect(notice).toBeInViewport({ ratio: 0.99 });
      await expectApart(board, notice);
      const place = await board.boundingBox();
      // Later than a double click on the last notice's button would be.
      await page.clock.runFor(500);
      await button(page, "Dismiss").click();
      await expect(notice).toBeHidden();
      expect(await board.boundingBox()).toEqual(place);
    }
  });
}

test("without colour, every state of a cell still looks different", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openBoard(page, "***......./..........");
  for (const column of [1, 3, 4, 4, 6]) await mark(page, column, 0);
  for (const row of [0, 1]) await mark(page, 7, row);
  await dig(page, 9, 0);
  await dig(page, 0, 0);
  await result(page);
  await button(page, "View board").click();
  await page.mouse.move(0, 0);
  const looks = new Set();
  for (const column of [0, 1, 2, 3, 4, 5, 9])
    looks.add((await cell(page, column, 0).screenshot()).toString("base64"));
  expect(looks.size).toBe(7);
});

test("a chosen theme is there before the wasm is", async ({ page }) => {
  await page.goto("#/");
  await button(page, "Settings").click();
  await button(page, "Dark").click();
  await page.route("**/*.{js,wasm}", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("names, hints and errors are Korean, until English is chosen", async ({ page }) => {
    await page.goto("#/minesweeper?width=0");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.getByRole("alert")).toContainText("가로는 1부터 100까지");
    await expect(cell(page, 0, 0)).toHaveAccessibleName("닫힘, 1행 1열");
    await button(page, "힌트").click();
    await expect(advice(page)).toContainText(/여기서 시작하세요.*4행 4열/);

    await button(page, "설정").click();
    await button(page, "English").click();
    await expect(cell(page, 0, 0)).toHaveAccessibleName(/^covered/);
    await page.reload();
    await expect(page).toHaveTitle("Minesweeper · Game World");
  });
});

test("lang= follows the visitor, and a bad one is named", async ({ page }) => {
  await page.goto("#/tic-tac-toe?moves=4&lang=ko");
  await expect(page.getByRole("status")).toHaveText("다음 차례: O");
  await goTo(page, "지뢰찾기");
  await page.reload();
  await expect(page).toHaveTitle("지뢰찾기 · Game World");
  await page.goto("#/?lang=xx");
  await expect(page.getByRole("alert")).toContainText("can be en or ko");
});

test("each number has a colour of its own, unlike its cell's", async ({ page }) => {
  await openBoard(page, "***./....");
  for (const column of [0, 1, 3]) await dig(page, column, 1);
  const colours = await page
    .getByRole("gridcell", { name: /^\d/ })
    .evaluateAll((cells) => [...cells, cells[0].parentElement].map((cell) => getComputedStyle(cell).color));
  expect(new Set(colours).size).toBe(4);
});
