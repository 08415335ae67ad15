// Plays the release site, and lays out what it shows as the link preview and the README's looping picture.
// It also draws the icons for installing from icon.svg.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { dig, mbf } from "./support/minesweeper.js";
import { serve } from "./support/server.js";
import { button } from "./support/test.js";
import { play } from "./support/tictactoe.js";

const BOARD = "*.*...*../........./*..*...../..*....../.......*./.*......./........./....*...*/.........";
/** How long each frame of the loop shows. The last is for every frame that has a reason to read. */
const FRAME_HUNDREDTHS = [120, 70, 130, 50, 30, 260];

const site = await serve();
const browser = await chromium.launch(launchOptions);
const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/**
 * A phone that is filmed a frame at a time. Its clock is stopped, so that a rewind takes the same steps in every run.
 * @param {string} address
 * @param {"light" | "dark"} colorScheme
 */
async function phone(address, colorScheme) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 720 },
    colorScheme,
    deviceScaleFactor: 2,
  });
  await page.clock.install();
  await page.goto(`${site.url}#${address}&lang=en`);
  await page.locator("[data-board]").waitFor();
  await page.clock.pauseAt(Date.now() + 5_000);
  /** @type {Buffer[]} */
  const frames = [];
  /** @param {number} millis How long the game's clock runs before the frame is taken. */
  async function film(millis) {
    await page.clock.runFor(millis);
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    frames.push(await page.screenshot({ animations: "disabled" }));
  }
  return { page, frames, film };
}

async function rewindMinesweeper() {
  const { page, frames, film } = await phone(`/minesweeper?mbf=${mbf(BOARD)}`, "light");
  await dig(page, 5, 4);
  await film(800);
  await dig(page, 2, 3);
  await film(0);
  await page.clock.runFor(800);
  await page.getByText("That mine could be found").first().waitFor();
  await film(0);
  await button(page, "Rewind").click();
  await film(0);
  await film(400);
  await page.getByRole("group", { name: "Explanation" }).waitFor();
  await film(400);
  while (await button(page, "Next step").isVisible()) {
    await button(page, "Next step").click();
    await film(600);
  }
  return frames;
}

async function rewindTicTacToe() {
  const { page, frames, film } = await phone("/tic-tac-toe?opponent=perfect&moves=4081", "dark");
  await film(0);
  await play(page, "6");
  await film(0);
  await film(500);
  await film(800);
  await button(page, "Rewind").click();
  await film(250);
  await film(1_000);
  return frames;
}

/**
 * @param {[number, number]} size
 * @param {string} title
 * @param {Buffer[]} screens
 */
async function compose([width, height], title, screens) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`
    <style>
      body { display: flex; gap: 28px; align-items: center; justify-content: center; height: 100vh; margin: 0;
             background: #f2ebda; color: #1b1f33; font: 30px/1.35 system-ui, sans-serif }
      div { width: 400px }
      h1 { margin: 0; font-size: 112px; font-weight: 800; line-height: 0.95; letter-spacing: -0.04em }
      b { color: #6d35dd }
      img { height: 90vh; border-radius: 24px; box-shadow: 0 0 0 1px #e0d6bf }
    </style>
    ${title}${screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}">`).join("")}`);
  return page.screenshot();
}

const films = [await rewindMinesweeper(), await rewindTicTacToe()];
const title = "<div><h1>Game World</h1><p>Two classics you can <b>rewind</b>.</p></div>";
const lastFrames = films.map((frames) => frames.at(-1));
writeFileSync(inProject("src/static/preview.png"), await compose([1200, 630], title, lastFrames));

const folder = mkdtempSync(join(tmpdir(), "pictures-"));
const gifArguments = [];
for (let index = 0; index < Math.max(...films.map((frames) => frames.length)); index++) {
  const file = join(folder, `${index}.png`);
  const screens = films.map((frames) => frames[index] ?? frames.at(-1));
  writeFileSync(file, await compose([800, 720], "", screens));
  gifArguments.push("-delay", `${FRAME_HUNDREDTHS[index] ?? FRAME_HUNDREDTHS.at(-1)}`, file);
}
execFileSync("convert", [
  ...gifArguments,
  "+dither",
  "-loop",
  "0",
  "-layers",
  "Optimize",
  inProject("docs/rewind.gif"),
]);
rmSync(folder, { recursive: true });

for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<body style="margin: 0; line-height: 0">${readFileSync(inProject("src/static/icon.svg"))}`,
  );
  await page.screenshot({ path: inProject(`src/static/icon-${side}.png`), omitBackground: true });
}

await browser.close();
site.close();
