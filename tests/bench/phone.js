// Measures a slow phone, up to the paint. Given the folder of another build, it plays that one too.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { serve } from "../support/server.js";
import { button, fingers, PHONE } from "../support/test.js";
import { close, ISOLATED, ratio, row, run, summary, table } from "./harness.js";
import { layout, open } from "./scenes.js";

const DEVICE = { ...PHONE, deviceScaleFactor: 2 };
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

async function taps(page, seed) {
  const rows = layout(EXPERT, seed);
  await open(page, rows);
  await slowDown(page);
  return tapAll(page, safeCells(rows));
}

async function start(page) {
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

async function flood(page) {
  const rows = Array.from({ length: 16 }, (_, y) =>
    Array.from({ length: 30 }, (_, x) => x === 29 && y === 15),
  );
  await slowDown(page);
  const times = [];
  for (let round = 0; round < 10; round++) {
    await open(page, rows);
    await page.waitForFunction(() => stopwatch.cell(0, 0).ariaLabel.startsWith("covered"));
    times.push(...(await tapAll(page, [[0, 0]])));
  }
  return times;
}

const watchFrames = (page) =>
  page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => {
      window.frameTimes.push(time);
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });

const frameLengths = (page) =>
  page.evaluate(() => window.frameTimes.slice(1).map((time, index) => time - window.frameTimes[index]));

/** The time from one frame to the next, while the fingers move. */
async function pinch(page) {
  await open(page, layout(EXPERT));
  await slowDown(page);
  const touch = await fingers(page);
  await touch("touchStart", [170, 400], [220, 400]);
  await watchFrames(page);
  for (let reach = 26; reach < 75; reach++) await touch("touchMove", [195 - reach, 400], [195 + reach, 400]);
  return frameLengths(page);
}

/** The time from one frame to the next, while a won Expert game runs back to its start. */
async function rewind(page) {
  const rows = layout(EXPERT);
  await open(page, rows);
  await tapAll(page, safeCells(rows));
  await button(page, "Rewind").waitFor();
  await slowDown(page);
  await button(page, "Rewind").tap();
  await watchFrames(page);
  await page.waitForTimeout(1_000);
  return frameLengths(page);
}

async function zoomedOut(page) {
  await page.addInitScript(() => localStorage.setItem("game-world:minesweeper.cell-size", "1:16"));
  const rows = layout([100, 100, 2000]);
  await open(page, rows);
  await slowDown(page);
  return tapAll(
    page,
    safeCells(rows).filter(([x, y]) => x < 20 && y < 8),
  );
}

const folder = process.argv[2];
if (folder && !existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no built site`);
const other = folder && (await serve(resolve(folder), ISOLATED));

table("Phone with the CPU slowed 4x: input to paint, ms", "This build", ...(other ? [folder, "Ratio"] : []));
// Enough rounds for 200 samples, so that a p99 is not just the worst one.
for (const [name, scene, rounds] of [
  ["A tap, over whole Expert games", taps, 2],
  ["Start Expert", start, 20],
  ["Flood Expert (1 mine)", flood, 20],
]) {
  // In turns, so that a slow spell of the machine falls on both builds.
  const [ours, theirs] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    ours.push(...(await run(scene, round, DEVICE)));
    if (other) theirs.push(...(await run(scene, round, { ...DEVICE, baseURL: other.url })));
  }
  const comparison = other ? [summary(theirs), `${ratio(ours, theirs)} / ${ratio(ours, theirs, 99)}`] : [];
  row(name, summary(ours), ...comparison);
}
row("A frame of a pinch", summary(await run(pinch, 0, DEVICE)));
row("A frame of a rewind", summary(await run(rewind, 0, DEVICE)));
row("A tap on 100x100, zoomed right out", summary(await run(zoomedOut, 0, DEVICE)));

if (other) other.close();
await close();
