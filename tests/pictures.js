// Plays the release site, and lays out what it shows as the link preview and the README's picture.
// It also draws the icons for installing from icon.svg.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { dig, mark, mbf } from "./support/minesweeper.js";
import { serve } from "./support/server.js";
import { button } from "./support/test.js";
import { play } from "./support/tictactoe.js";

const BOARD = "*.*...*../........./*..*...../..*....../.......*./.*......./........./....*...*/.........";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const inProject = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/** A phone's screen after `act`, as the source of an image. */
async function shoot(address, colorScheme, act) {
  const viewport = { width: 390, height: 720 };
  const page = await browser.newPage({
    viewport,
    colorScheme,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
  });
  await page.goto(`${site.url}#${address}&lang=en`);
  await act(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

async function compose(file, [width, height], title, screens) {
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
    ${title}${screens.map((screen) => `<img src="${screen}">`).join("")}`);
  await page.screenshot({ path: inProject(file) });
}

async function lose(page) {
  await dig(page, 5, 4);
  await mark(page, 3, 2);
  await mark(page, 7, 4);
  await dig(page, 2, 3);
  await page.getByText("That mine could be found").first().waitFor();
}

const lost = await shoot(`/minesweeper?mbf=${mbf(BOARD)}`, "light", lose);
const rewound = await shoot(`/minesweeper?mbf=${mbf(BOARD)}`, "light", async (page) => {
  await lose(page);
  await button(page, "Rewind").click();
  await page.getByRole("group", { name: "Explanation" }).waitFor();
});
const tree = await shoot("/tic-tac-toe?opponent=perfect&moves=4081", "dark", async (page) => {
  await play(page, "6");
  await button(page, "Rewind").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

const title = "<div><h1>Game World</h1><p>Two classics you can <b>rewind</b>.</p></div>";
await compose("src/static/preview.png", [1200, 630], title, [rewound, tree]);
await compose("docs/screenshot.png", [1280, 720], "", [lost, rewound, tree]);

for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<body style="margin: 0; line-height: 0">${readFileSync(inProject("src/static/icon.svg"))}`,
  );
  await page.screenshot({ path: inProject(`src/static/icon-${side}.png`), omitBackground: true });
}

await browser.close();
site.close();
