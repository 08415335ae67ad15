// Scenes on a slow phone, timed up to the paint. The first three also run on version 1.0.

import { button, fingers, PHONE } from "../support/test.js";
import { layout, open } from "./scenes.js";

export const DEVICE = { ...PHONE, deviceScaleFactor: 2 };
const EXPERT = [30, 16, 99];

async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Taps each of `cells` that is still covered, whichever way up the board stands. */
const tapAll = (page, cells) =>
  page.evaluate(async (cells) => {
    const isTurned = document.querySelector("[role=grid]").ariaColCount === "16";
    const times = [];
    for (const [x, y] of cells) {
      const cell = isTurned ? stopwatch.cell(y, x) : stopwatch.cell(x, y);
      const isOpen = () => !cell.ariaLabel.startsWith("covered");
      if (isOpen()) continue;
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
      await stopwatch.nextFrame();
      times.push(await stopwatch.painted(() => stopwatch.tap(cell), isOpen));
    }
    return times;
  }, cells);

const safeCells = (rows) => rows.flatMap((row, y) => row.flatMap((mine, x) => (mine ? [] : [[x, y]])));

export async function taps(page, seed) {
  const rows = layout(EXPERT, seed);
  await open(page, rows);
  await slowDown(page);
  return tapAll(page, safeCells(rows));
}

export async function start(page) {
  await page.goto("#/minesweeper");
  await button(page, "Expert").waitFor();
  await slowDown(page);
  return page.evaluate(async () => {
    const [beginner, , expert] = document.querySelectorAll(".segment");
    const hasCells = (count) => () => document.querySelectorAll("[role=gridcell]").length === count;
    const times = [];
    for (let round = 0; round < 10; round++) {
      times.push(await stopwatch.painted(() => expert.click(), hasCells(480)));
      await stopwatch.painted(() => beginner.click(), hasCells(81));
    }
    return times;
  });
}

export async function flood(page) {
  const rows = Array.from({ length: 16 }, (_, y) =>
    Array.from({ length: 30 }, (_, x) => x === 29 && y === 15),
  );
  await slowDown(page);
  const times = [];
  for (let round = 0; round < 10; round++) {
    await open(page, rows);
    await page.waitForFunction(() => !document.querySelector("[role=gridcell].open"));
    times.push(...(await tapAll(page, [[0, 0]])));
  }
  return times;
}

/** The time from one frame to the next, while the fingers move. */
export async function pinch(page) {
  await open(page, layout(EXPERT));
  await slowDown(page);
  const touch = await fingers(page);
  await touch("touchStart", [170, 400], [220, 400]);
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => {
      window.frameTimes.push(time);
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
  for (let reach = 26; reach < 75; reach++) await touch("touchMove", [195 - reach, 400], [195 + reach, 400]);
  return page.evaluate(() =>
    window.frameTimes.slice(1).map((time, index) => time - window.frameTimes[index]),
  );
}

export async function zoomedOut(page) {
  await page.addInitScript(() => localStorage.setItem("game-world:minesweeper.cell-size", "1:16"));
  const rows = layout([100, 100, 2000]);
  await open(page, rows);
  await slowDown(page);
  return tapAll(
    page,
    safeCells(rows).filter(([x, y]) => x < 20 && y < 8),
  );
}
