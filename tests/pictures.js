// Plays the release site, and lays out what it shows as the link preview and the README's picture.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { dig, expectHint, mbf } from "./support/minesweeper.js";
import { serve } from "./support/server.js";

const BOARD = "........./........*/........./.......*./*..*...../.*...*..*/........./..*...*../*........";
const ULTIMATE =
  "833007733777766225588661177885511227722336600880022888877111162440011884444555533554462675500581";

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** A phone's screen after `act`, as the source of an image. */
async function shoot(address, colorScheme, act) {
  const viewport = { width: 390, height: 800 };
  const page = await browser.newPage({
    viewport,
    colorScheme,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
  });
  await page.goto(`${site.url}#${address}&lang=en`);
  await act(page);
  await page.mouse.move(0, 0);
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

async function compose(file, [width, height], title, screens) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`
    <style>
      body { display: flex; gap: 28px; align-items: center; justify-content: center; height: 100vh; margin: 0;
             background: #f4eee2; color: #1f2233; font: 28px/1.35 system-ui, sans-serif }
      div { width: 400px }
      h1 { margin: 0; font-size: 96px; line-height: 1; letter-spacing: -0.035em }
      img { height: 88vh; border-radius: 22px; box-shadow: 0 0 0 1px #d9d0bc }
    </style>
    ${title}${screens.map((screen) => `<img src="${screen}">`).join("")}`);
  await page.screenshot({ path: fileURLToPath(new URL(`../${file}`, import.meta.url)) });
}

const opened = (act) => async (page) => {
  await dig(page, 1, 1);
  await act(page);
};
const hint = await shoot(
  `/minesweeper?mbf=${mbf(BOARD)}`,
  "light",
  opened(async (page) => {
    await expectHint(page);
    await page.getByRole("button", { name: "Hint" }).click();
  }),
);
const tree = await shoot("/tic-tac-toe?tree=4-2-0-40812-2-2613", "light", (page) =>
  page.locator(".tree").waitFor(),
);
const analysis = await shoot(`/tic-tac-toe?variant=ultimate&moves=${ULTIMATE}`, "dark", async (page) => {
  await page.getByRole("switch", { name: "Show analysis" }).click();
  await page
    .getByRole("button", { name: /a mistake/ })
    .first()
    .waitFor();
  await page.getByRole("slider").fill("0");
  await page.getByRole("button", { name: "Next mistake" }).click();
  await page.evaluate(() => scrollTo(0, 0));
});

const title = "<div><h1>Game World</h1><p>Two classics you can rewind, replay and understand.</p></div>";
await compose("src/static/preview.png", [1200, 630], title, [hint, analysis]);
await compose("docs/screenshot.png", [1280, 720], "", [hint, tree, analysis]);

await browser.close();
site.close();
