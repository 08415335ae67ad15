// A step through a tic-tac-toe tree. It returns its times in milliseconds.

import { seedStorage } from "../support/test.js";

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

export async function treeStep(page, moves, seed = seedStorage) {
  await seed(page, {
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
