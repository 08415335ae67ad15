// Measures the release build in Chromium, and prints Markdown.

import { close, ratio, row, run, summary, table } from "./harness.js";
import * as scenes from "./scenes.js";
import { treeStep } from "./tree.js";

const EXPERT = [30, 16, 99];
const LARGEST = [100, 100, 2000];
const THREE_G = {
  offline: false,
  latency: 300,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 768_000 / 8,
};

async function memory(page) {
  const session = await page.context().newCDPSession(page);
  await page.goto("#/minesweeper?width=30&height=16&mines=99");
  await page.locator('[aria-colcount="30"]').waitFor();
  const bytesAfter = async (games) => {
    await page.evaluate(async (games) => {
      for (let game = 0; game < games; game++) {
        for (let index = 0; !document.querySelector(".exploded"); index++) {
          const [column, row] = [index % 30, Math.floor(index / 30)];
          if (stopwatch.cell(column, row).ariaLabel.startsWith("covered"))
            await stopwatch.timeDig(column, row);
        }
        await stopwatch.nextFrame();
        document.querySelector(".face").click();
        await stopwatch.nextFrame();
      }
    }, games);
    // Sounds and workers are let go only a moment after they end.
    await session.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(1_000);
    await session.send("HeapProfiler.collectGarbage");
    const heap = await session.send("Runtime.getHeapUsage");
    return (
      heap.usedSize +
      heap.embedderHeapUsedSize +
      (await page.evaluate(() => stopwatch.memory.buffer.byteLength))
    );
  };
  return [await bytesAfter(20), await bytesAfter(180)];
}

async function slowVisit(page, [path, target, done]) {
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", THREE_G);
  await page.goto(path, { waitUntil: "commit" });
  await page.waitForFunction(
    ([target, done]) => document.querySelector(done) ?? document.querySelector(target)?.click(),
    [target, done],
  );
  return page.evaluate(() => [
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.now(),
  ]);
}

table("Input to finished layout, ms", "Expert", "100x100", "Ratio of medians");
for (const [name, scene] of [
  ["Open one cell", scenes.openOne],
  ["Mark one cell", scenes.markOne],
  ["Start a game", scenes.start],
  ["Flood the board (1 mine)", scenes.flood],
  ["Seek in a replay (5,000 moves on 100x100)", scenes.seek],
]) {
  const [small, large] = [await run(scene, EXPERT), await run(scene, LARGEST)];
  row(name, summary(small), summary(large), ratio(large, small));
}
row("Any move of a whole game, saving included", summary(await run(scenes.wholeGames, EXPERT)), "", "");
row("Pan to the far side", "", summary(await run(scenes.pan, LARGEST)), "");

table("Tic-tac-toe tree, ms", "1,000 moves", "10,000 moves", "Ratio of medians");
const [bush, forest] = [await run(treeStep, 1_000), await run(treeStep, 10_000)];
row("A step, saving included", summary(bush), summary(forest), ratio(forest, bush));

const [early, late] = await run(memory);
table("Memory, MB", "After 20 games", "After 200", "Ratio");
row(
  "JavaScript heap, DOM heap and wasm",
  (early / 1e6).toFixed(2),
  (late / 1e6).toFixed(2),
  `${(late / early).toFixed(2)}x`,
);

table("In the worker, round trip, ms", "Ours");
for (const size of [EXPERT, [50, 50, 500], LARGEST, [30, 16, 170]])
  row(`No-guess ${size[0]}x${size[1]}/${size[2]}`, summary(await run(scenes.noGuess, size)));
row("Probabilities, Expert", summary(await run(scenes.odds, EXPERT)));

table("A replay file, ms", "Expert");
row("From choosing it until every dig is judged", summary(await run(scenes.review, EXPERT)));

table("First visit on 3G, ms", "First paint", "First move");
for (const [name, visit] of [
  ["Minesweeper", ["#/minesweeper", "[role=gridcell]", '[aria-label^="empty"]']],
  ["Tic-tac-toe", ["#/tic-tac-toe", ".square", ".square .mark"]],
]) {
  row(name, ...(await run(slowVisit, visit)).map(Math.round));
}

await close();
