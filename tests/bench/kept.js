// Measures what a large library costs the release build in Chromium, and prints Markdown.

import { close, ratio, row, run, summary, table } from "./harness.js";
import * as library from "./library.js";

const MANY = 50_000;

table("Kept games, ms", "Few", "50,000", "Ratio of medians");
for (const [name, scene, few] of [
  ["Load the site and make a move, against no games", library.firstMove, 0],
  ["A move on Expert, against no games", library.move, 0],
  ["The winning move, against no games", library.finish, 0],
  ["A step in tic-tac-toe, against no games", library.noughtsStep, 0],
  ["Open Your games from another page, against 50", library.openList, 50],
  ["Load the site at Your games, against 50", library.loadList, 50],
]) {
  // In turns, so that a slow spell of the machine falls on both.
  const [small, large] = [[], []];
  for (let round = 0; round < 2; round++) {
    small.push(...(await run(scene, few)));
    large.push(...(await run(scene, MANY)));
  }
  row(name, summary(small), summary(large), ratio(large, small));
}
console.log(`\nYour games read the moves of ${await run(library.gamesRead, MANY)} of the 50,000 games.`);

table("A backup of Expert games", "5,000", "50,000", "Ratio");
const [small, large] = [await run(library.backup, MANY / 10), await run(library.backup, MANY)];
for (const [index, name] of ["Import, s", "Export, s", "Longest frame, ms", "Peak memory, MB"].entries())
  row(name, small[index].toFixed(1), large[index].toFixed(1), `${(large[index] / small[index]).toFixed(1)}x`);

await close();
