// Plays a short game of each kind in another engine: node play.js webkit, or firefox.

import { expect } from "@playwright/test";
import { mbf } from "../support/minesweeper.js";
import { serve } from "../support/server.js";

const engine = process.argv[2];
const site = await serve();
const page = await (await import(`./${engine}.js`)).launch();

/** Tries again through a page that is still loading. */
const until = (script, argument, check) =>
  expect(async () => check(expect(await page.evaluate(script, argument)))).toPass({ timeout: 20_000 });
const expectText = (selector, text) =>
  until(
    (selector) => document.querySelector(selector).textContent,
    selector,
    (found) => found.toContain(text),
  );
const expectLabel = (selector, start) =>
  until(
    (selector) => document.querySelector(selector).getAttribute("aria-label"),
    selector,
    (found) => found.toMatch(new RegExp(`^${start}`)),
  );

/** A style that the engine drops leaves a box without size or paint. */
const expectDrawn = (selector, paint) =>
  until(
    ([selector, paint]) => {
      const element = document.querySelector(selector);
      const isPainted = !["none", "rgba(0, 0, 0, 0)"].includes(getComputedStyle(element)[paint]);
      return isPainted ? element.getBoundingClientRect().width : 0;
    },
    [selector, paint],
    (width) => width.toBeGreaterThan(15),
  );

async function reload() {
  await page.evaluate(() => document.body.classList.add("stale"));
  await page.reload();
  await until(
    () => document.body.className,
    null,
    (found) => found.toBe(""),
  );
}

const cell = (column) => `[role=gridcell][aria-colindex="${column}"]`;
const square = (index) =>
  `.square[aria-label*="row ${Math.floor(index / 3) + 1}, column ${(index % 3) + 1}"]`;

async function minesweeper() {
  await page.goto(`${site.url}#/minesweeper?lang=en&mbf=${mbf("*...")}`);
  await expectDrawn(".ground", "backgroundColor");
  await page.click(cell(2));
  await expectLabel(cell(2), "1");
  await reload();
  await expectLabel(cell(2), "1");
  await page.click(".tools button");
  await expectText(".advice", "The whole board has only 1 mine");
  await page.click(cell(4));
  await expectLabel("dialog[open]", "You won");
  await page.click(".result-choices button");
  await expectLabel(cell(2), "covered");
}

async function ticTacToe() {
  await page.evaluate(() => {
    location.hash = "#/tic-tac-toe?lang=en";
  });
  await expectDrawn(".four-lines", "stroke");
  for (const [turn, index] of [0, 3, 1, 4, 2].entries()) {
    if (turn === 2) await reload();
    await expectLabel(square(index), "empty");
    await page.click(square(index));
    await expectLabel(square(index), turn % 2 ? "O" : "X");
  }
  await expectText("[role=status]", "Winner: X");
  await expectText("dialog[open]", "Play again");
}

/** Once the storage has let go of a game, only the database has it. */
async function library() {
  await until(
    () => Object.keys(localStorage).filter((key) => key.includes(":game.")),
    null,
    (keys) => keys.toEqual([]),
  );
  await reload();
  await expectLabel(square(2), "X");
}

async function offline() {
  await until(
    () => Boolean(navigator.serviceWorker.controller),
    null,
    (found) => found.toBe(true),
  );
  site.folder = null;
  await reload();
  await expectLabel(square(2), "X");
}

try {
  await minesweeper();
  await ticTacToe();
  await library();
  await offline();
  console.log(`Both games play in ${engine}.`);
} finally {
  await page.close();
  site.close();
}
