import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { dig, expectHint, mbf } from "../support/minesweeper.js";
import { DIST, serve } from "../support/server.js";
import { button, expect, test } from "../support/test.js";
import { expectMarks } from "../support/tictactoe.js";

const content = (page, selector) => page.locator(`meta${selector}`).getAttribute("content");

test("the owner's settings sign the site and its previews, as text", async ({ page }) => {
  const [footer, author] = [page.getByRole("contentinfo"), "The <b>owner</b> & co"];
  await page.goto("#/tic-tac-toe");
  await expect(footer).toHaveText(`By ${author} · Rust and WebAssembly · Source`, { useInnerText: true });
  await expect(footer.getByRole("link", { name: author })).toHaveAttribute(
    "href",
    "https://example.com/?a=1&b=2",
  );
  await expect(footer).toBeInViewport({ ratio: 1 });
  expect(await content(page, '[property="og:title"]')).toBe(`Game World, by ${author}`);
  expect(await content(page, '[property="og:image"]')).toBe("https://example.com/games/preview.png");
  await page.goto("#/");
  await expect(page.locator("h1 + p")).toHaveText(`By ${author}`);
  await page.goto("#/?lang=ko");
  await expect(footer.getByRole("link", { name: "소스 코드" })).toBeVisible();
  await page.goto("#/?embed=1");
  await expect(footer).toBeHidden();
});

test("the owner's defaults hold from the first paint, until the visitor chooses", async ({ page, site }) => {
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace("theme=system", "theme=dark")
      .replace("language=auto", "language=ko");
    await route.fulfill({ contentType: "text/html", body });
  });
  const look = () =>
    page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto("#/");
  expect(await look()).toEqual(["ko", "dark"]);
  await (await held).continue();
  await button(page, "설정").click();
  expect(await look()).toEqual(["ko", "dark"]);
  await button(page, "시스템").click();
  await button(page, "English").click();
  await page.route("**/*.wasm", () => {});
  await page.reload();
  expect(await look()).toEqual(["en", "light"]);
});

test("the app takes the site's title from the page", async ({ page, site }) => {
  await page.route(site.url, async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll('"Game World"', '"Ada’s Arcade"');
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.goto("#/");
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada’s Arcade");
  await expect(page.locator("#app")).not.toContainText("Game World");
  await page.goto("#/learn");
  await expect(page).toHaveTitle("Learn · Ada’s Arcade");
});

test("the browser's colour follows the theme, linked or chosen", async ({ page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--paper").trim());
  await page.goto("#/?theme=dark");
  const dark = await paper();
  expect(await content(page, "[name=theme-color]")).toBe(dark);
  await button(page, "Settings").click();
  await button(page, "Light").click();
  await expect.poll(() => content(page, "[name=theme-color]")).not.toBe(dark);
  expect(await content(page, "[name=theme-color]")).toBe(await paper());
});

test("an old browser is told so, and downloads nothing more", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("#/minesweeper");
  await expect(page.getByRole("alert")).toContainText("too old");
  await expect(page.getByText("Loading")).toBeHidden();
  expect(requests.filter((url) => /\.(js|wasm)$/.test(url))).toEqual([]);
});

test("the twentieth game asks the browser, once, to keep the storage", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("#/tic-tac-toe");
  for (let game = 1; game <= 22; game++) {
    if (game === 19) expect(await page.evaluate(() => window.asked)).toBe(0);
    await page.goto(`#/tic-tac-toe?moves=${game % 9}`);
    await expectMarks(page, "X".padStart((game % 9) + 1, ".").padEnd(9, "."));
  }
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("the archive works unpacked anywhere", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("unpacked");
  execFileSync("unzip", ["-q", join(DIST, "../game-world.zip"), "-d", folder]);
  const host = await serve(folder);
  await page.goto(`${host.url}index.html#/minesweeper?lang=en&mbf=${mbf("*...")}`);
  await dig(page, 1, 0);
  await expectHint(page);
  host.close();
});
