// Scenes that ask what a full library costs. Each returns its times in milliseconds.

import { execFileSync } from "node:child_process";
import { seedStorage } from "../support/test.js";
import { openOne } from "./scenes.js";

/** As many as fit in the library beside 5,000 summaries. */
const REPLAYS = 900;

/** Expert games in one category, a third of them won, so that each new win has all of them to beat. */
function expertGames(count) {
  const code = execFileSync(process.env.PEERS, ["replay", "30", "16", "99", "300"], {
    encoding: "utf8",
  }).split("\n")[1];
  const game = (index) => [
    `game-world:game.${index.toString(16).padStart(16, "0")}`,
    `2:minesweeper ${1_790_000_000_000 - index} 300.0 30x16/99 ${index % 3 ? "lost" : "won"} ranked 300 ${200_000 + index} 170${index < REPLAYS ? ` ${code}` : ""}`,
  ];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => game(index)));
}

export async function move(page, count) {
  await seedStorage(page, expertGames(count));
  return openOne(page, [30, 16, 99]);
}

/** Up to the end of the game on the board. With the entropy fixed, one loss shows every later game's mines. */
export async function finish(page, count) {
  await seedStorage(page, expertGames(count));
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
  await seedStorage(page, expertGames(count));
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
  await seedStorage(page, expertGames(count));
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

/** Lines of four moves, which no game can have ended in, and as many fifth moves as it takes. */
function treeLines(moves) {
  const lines = [];
  let total = 0;
  const grow = (line) => {
    if (line.length === 5) lines.push(line);
    for (const square of "012345678") {
      if (line.length < 5 && !line.includes(square) && (total < moves || lines.length === 0)) {
        total++;
        grow(line + square);
      }
    }
  };
  grow("");
  return lines;
}

export const noughtsStep = (page, count) => treeStep(page, 5, count);

export async function treeStep(page, moves, otherGames = 0) {
  await seedStorage(page, {
    ...expertGames(otherGames),
    "game-world:game.00000000000f0000": `2:tic-tac-toe 1790000000000 0.0 friend unfinished ranked 5 0 0 friend X 3 ${treeLines(moves)}`,
  });
  await page.goto("#/tic-tac-toe?game=f0000");
  await page.locator(".noughts .mark").first().waitFor();
  return page.evaluate(async () => {
    const slider = document.querySelector("[type=range]");
    const times = [];
    for (let round = 0; round < 40; round++) {
      const [name, step] = round % 2 ? ["Next move", "3"] : ["Previous move", "2"];
      const button = document.querySelector(`[aria-label="${name}"]`);
      times.push(
        await stopwatch.timed(
          () => button.click(),
          () => slider.value === step,
        ),
      );
    }
    return times;
  });
}
