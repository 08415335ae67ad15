// Each scene plays on a fresh page and returns its times in milliseconds.

import { execFileSync } from "node:child_process";
import { mbf, openShare } from "../support/minesweeper.js";
import { button, upload } from "../support/test.js";

/** A seeded layout, as rows of booleans. */
export function layout([width, height, mines], seed = 1) {
  const cells = Array(width * height).fill(false);
  for (let state = seed, laid = 0; laid < mines; ) {
    state = (state * 48_271) % 2_147_483_647;
    if (!cells[state % cells.length]) laid++;
    cells[state % cells.length] = true;
  }
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

export async function open(page, rows) {
  await page.goto(
    `#/minesweeper?mbf=${mbf(rows.map((row) => row.map((mine) => (mine ? "*" : ".")).join("")).join("/"))}`,
  );
  await page.locator(`[aria-colcount="${rows[0].length}"], [aria-rowcount="${rows[0].length}"]`).waitFor();
}

async function openReplay(page, size) {
  await page.goto("#/minesweeper");
  await openShare(page);
  await upload(page, execFileSync(process.env.PEERS, ["replay", ...size.map(String), "5000"]));
}

/** Each round is a new visit, so it includes starting the readers and the solver. */
export async function review(page, size) {
  const file = execFileSync(process.env.PEERS, ["replay", ...size.map(String), "5000"]);
  const times = [];
  for (let round = 0; round < 10; round++) {
    await page.goto("#/minesweeper");
    await page.reload();
    await openShare(page);
    const start = performance.now();
    await upload(page, file);
    await page.waitForFunction(() => document.querySelector(".track .mistakes")?.getAttribute("d"));
    times.push(performance.now() - start);
  }
  return times;
}

/** The cells that both boards have in view, with the mines around each. */
function inView(rows) {
  const around = (x, y) =>
    [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => rows[y + dy]?.[x + dx])).length;
  return rows
    .slice(0, 16)
    .flatMap((row, y) => row.slice(0, 30).map((mine, x) => ({ x, y, mine, number: around(x, y) })));
}

const singleMoves = (wanted, move) => async (page, size) => {
  const rows = layout(size);
  await open(page, rows);
  return page.evaluate(
    async ([cells, move]) => {
      const times = [];
      for (const { x, y } of cells) times.push(await stopwatch[move](x, y));
      return times;
    },
    [inView(rows).filter(wanted).slice(0, 200), move],
  );
};

export const openOne = singleMoves(({ mine, number }) => !mine && number > 0, "timeDig");
export const markOne = singleMoves(() => true, "timeMark");

/** From a Beginner game, so that the board is really built. */
export async function start(page, size) {
  await page.goto("#/minesweeper");
  const times = [];
  for (let round = 0; round < 30; round++) {
    await button(page, "Beginner").click();
    await button(page, "Custom").click();
    for (const [index, value] of size.entries())
      await page.getByRole("textbox").nth(index).fill(String(value));
    times.push(
      await page.evaluate(() =>
        stopwatch.timed(
          () => document.forms[0].requestSubmit(),
          () => stopwatch.cell(29, 14),
        ),
      ),
    );
  }
  return times;
}

export async function flood(page, [width, height]) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => x === width - 1 && y === height - 1),
  );
  const times = [];
  for (let round = 0; round < 30; round++) {
    await open(page, rows);
    await page.waitForFunction(() => stopwatch.cell(0, 0).ariaLabel.startsWith("covered"));
    times.push(await page.evaluate(() => stopwatch.timeDig(0, 0)));
  }
  return times;
}

export async function seek(page, size) {
  await openReplay(page, size);
  await page.getByRole("slider").press("Home");
  await page.getByText(/(No|\d+) mistakes?/).waitFor({ timeout: 300_000 });
  return page.evaluate(async () => {
    const slider = document.querySelector("[type=range]");
    const times = [];
    for (let round = 1; round <= 100; round++) {
      const step = Math.round(((round * 0.618) % 1) * slider.max);
      const slide = () =>
        Object.assign(slider, { value: step }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      times.push(await stopwatch.timed(slide, () => slider.ariaValueText.startsWith(`Move ${step} `)));
    }
    return times;
  });
}

/** A jump of a whole window or more, as when a replay pans to a distant move. */
export async function pan(page, size) {
  await open(page, layout(size));
  return page.evaluate(async () => {
    const scroller = document.querySelector(".scroller");
    const times = [];
    for (let round = 1; round <= 30; round++) {
      const jump = () => {
        scroller.scrollTo(0, round % 2 ? scroller.scrollHeight : 0);
        scroller.dispatchEvent(new Event("scroll"));
      };
      times.push(await stopwatch.timed(jump, () => stopwatch.cell(5, round % 2 ? 99 : 5)));
    }
    return times;
  });
}

/** Every flag, dig and opening of whole games, the winning move included. */
export async function wholeGames(page, size) {
  const times = [];
  for (const seed of [1, 2, 3]) {
    const rows = layout(size, seed);
    await open(page, rows);
    const moves = await page.evaluate(async (cells) => {
      const times = [];
      for (const { x, y, mine } of cells) {
        if (stopwatch.cell(x, y).ariaLabel.startsWith("covered"))
          times.push(await (mine ? stopwatch.timeMark : stopwatch.timeDig)(x, y));
      }
      return times;
    }, inView(rows));
    times.push(...moves);
  }
  return times;
}

/** Round trips to the worker. The first, which starts it, is left out. */
export async function noGuess(page, [width, height, mines]) {
  await page.goto(`#/minesweeper?width=${width}&height=${height}&mines=${mines}&mode=no-guess`);
  await page.locator(`[aria-colcount="${width}"]`).waitFor();
  return page.evaluate(async () => {
    for (let round = 0; round <= 50; round++) {
      await stopwatch.timeDig(3, 3);
      document.querySelector(".face").click();
      await stopwatch.nextFrame();
    }
    return stopwatch.workerTimes.slice(1);
  });
}

export async function odds(page, size) {
  await openReplay(page, size);
  await page.getByRole("slider").fill("1");
  await page.keyboard.press("o");
  for (let step = 0; step < 200; step++) {
    await page.locator("[data-shade]").first().waitFor();
    await button(page, "Next move").dispatchEvent("click");
  }
  return page.evaluate(() => stopwatch.workerTimes.slice(2));
}
