// Scenes that ask what a full library costs. Each returns its times in milliseconds.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { seedStorage } from "../support/test.js";
import { openOne } from "./scenes.js";
import { treeStep } from "./tree.js";

let code;

/** A game of 300 moves. */
function expertCode() {
  code ??= execFileSync(process.env.PEERS, ["replay", "30", "16", "99", "300"], { encoding: "utf8" }).split(
    "\n",
  )[1];
  return code;
}

/** Expert games of one level, a third of them won, so that each new win has all of them to beat. */
const summaries = (count) =>
  Array.from({ length: count }, (_, index) => [
    index.toString(16).padStart(16, "0"),
    `minesweeper ${1_790_000_000_000 - index} 300.0 30x16/99 ${index % 3 ? "lost" : "won"} ranked 300 ${200_000 + index} 170`,
  ]);

/** Writes `count` games straight into the database, as docs/formats.md describes it. */
async function seed(page, count, storage = {}) {
  await seedStorage(page, storage);
  await page.evaluate(
    async ([games, code]) => {
      const request = indexedDB.open("game-world", 3);
      request.onupgradeneeded = () => request.result.createObjectStore("library");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      for (let number = 0; games.length > 0; number++) {
        const store = request.result.transaction("library", "readwrite").objectStore("library");
        const onPage = games.splice(0, 250);
        for (const [id, summary] of onPage) store.put(`${number} ${summary} ${code}`, `game.${id}`);
        store.put(
          onPage.map((game) => `${game.join(" ")}\n`).join(""),
          `page.${String(number).padStart(6, "0")}`,
        );
        store.put(String(number), "last-page");
        await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
      }
    },
    [summaries(count), expertCode()],
  );
}

export async function move(page, count) {
  await seed(page, count);
  return openOne(page, [30, 16, 99]);
}

/** Up to the end of the game on the board. With the entropy fixed, one loss shows every later game's mines. */
export async function finish(page, count) {
  await seed(page, count);
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(7);
  });
  await page.goto("#/minesweeper?width=30&height=16&mines=99");
  await page.locator('[aria-colcount="30"]').waitFor();
  return page.evaluate(async () => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const isCovered = (cell) => cell.ariaLabel.startsWith("covered");
    const dig = async (cell) => {
      stopwatch.dig(cell);
      await stopwatch.settled();
    };
    const playAgain = async () => {
      document.querySelector(".face").click();
      await stopwatch.settled();
    };
    for (const cell of cells) if (isCovered(cell)) await dig(cell);
    const safe = cells.filter((cell) => !/mine/.test(cell.ariaLabel));
    const times = [];
    for (let round = 0; round < 10; round++) {
      await playAgain();
      for (const cell of safe) {
        if (!isCovered(cell)) continue;
        const isLast = cell === safe.findLast(isCovered);
        if (isLast)
          times.push(
            await stopwatch.timed(
              () => stopwatch.dig(cell),
              () => !isCovered(cell),
            ),
          );
        else await dig(cell);
      }
    }
    if (times.length < 10) throw new Error("a game ended before its last safe cell");
    return times;
  });
}

export async function openList(page, count) {
  await seed(page, count);
  await page.goto("#/tic-tac-toe");
  await page.locator(".noughts").waitFor();
  return page.evaluate(async () => {
    const [away, list] = ["tic-tac-toe", "games"].map((path) =>
      document.querySelector(`nav [href="#/${path}"]`),
    );
    const times = [];
    for (let round = 0; round < 10; round++) {
      times.push(
        await stopwatch.timed(
          () => list.click(),
          () => document.querySelectorAll(".about").length === 50,
        ),
      );
      await stopwatch.timed(
        () => away.click(),
        () => document.querySelector(".noughts"),
      );
    }
    return times;
  });
}

/** From the start of the navigation, with the files in the browser's cache. */
export async function loadList(page, count) {
  await seed(page, count);
  await page.unrouteAll();
  await page.goto("#/games");
  const times = [];
  for (let round = 0; round < 5; round++) {
    await page.reload({ waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelectorAll(".about").length === 50 && performance.now(),
    );
    times.push(await shown.jsonValue());
  }
  return times;
}

export const noughtsStep = (page, count) => treeStep(page, 5, (page, values) => seed(page, count, values));

/** From the start of the navigation until a dig shows, with the files in the browser's cache. */
export async function firstMove(page, count) {
  await seed(page, count);
  await page.unrouteAll();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const cell = stopwatch.cell(4, 4);
      if (!cell || window.movedAt) return;
      if (cell.ariaLabel.startsWith("covered")) stopwatch.dig(cell);
      else window.movedAt = performance.now();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const times = [];
  for (let round = 0; round < 8; round++) {
    await page.goto("about:blank");
    await page.goto("#/minesweeper?width=9&height=9&mines=10");
    times.push(await (await page.waitForFunction(() => window.movedAt)).jsonValue());
  }
  return times;
}

/** How many games have their moves read when the site is loaded at Your games. */
export async function gamesRead(page, count) {
  await seed(page, count);
  await page.addInitScript(() => {
    window.gamesRead = 0;
    for (const name of ["get", "getAll"]) {
      const original = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (query, ...rest) {
        const request = original.call(this, query, ...rest);
        if (String(query.lower ?? query).startsWith("game."))
          request.addEventListener("success", () => {
            window.gamesRead += [request.result].flat().length;
          });
        return request;
      };
    }
  });
  await page.goto("#/games");
  await page.locator(".about").nth(49).waitFor();
  await page.waitForTimeout(1_000);
  return page.evaluate(() => window.gamesRead);
}

/** Seconds for an import and an export, the longest frame meanwhile in milliseconds, and the peak memory in MB. */
export async function backup(page, count) {
  const session = await page.context().newCDPSession(page);
  await page.goto("#/games");
  await page.locator(".nothing").waitFor();
  const lines = summaries(count).map(([id, summary]) => `game.${id} ${summary} ${expertCode()}\n`);
  const path = join(mkdtempSync(join(tmpdir(), "backup-")), "backup.txt");
  writeFileSync(path, `Game World backup, version 3\n${lines.join("")}End of backup.\n`);
  await page.evaluate(() => {
    window.longestFrame = 0;
    const watch = (last) => (now) => {
      window.longestFrame = Math.max(window.longestFrame, now - last);
      requestAnimationFrame(watch(now));
    };
    requestAnimationFrame(watch(performance.now()));
  });

  let peak = 0;
  const secondsUntil = async (done) => {
    const start = Date.now();
    while (!(await Promise.race([done.then(() => true), page.waitForTimeout(100)]))) {
      const heap = await session.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(() => stopwatch.memory.buffer.byteLength);
      peak = Math.max(peak, heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize + wasm);
    }
    return (Date.now() - start) / 1_000;
  };
  await page.locator("input[type=file]").setInputFiles(path);
  const importing = await secondsUntil(
    page.getByText(`${count} new games imported.`).waitFor({ timeout: 0 }),
  );
  const download = page.waitForEvent("download", { timeout: 0 });
  await page.getByRole("button", { name: "Export" }).click();
  const exporting = await secondsUntil(download);
  rmSync(dirname(path), { recursive: true });
  return [importing, exporting, await page.evaluate(() => window.longestFrame), peak / 1e6];
}
