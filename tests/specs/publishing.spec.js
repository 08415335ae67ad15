import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cell, dig, expectHint, mbf, openBoard } from "../support/minesweeper.js";
import { DIST, serve } from "../support/server.js";
import { button, dialog, expect, PHONE, result, test } from "../support/test.js";
import { expectMarks, play, squares } from "../support/tictactoe.js";

const content = (page, selector) => page.locator(`meta${selector}`).getAttribute("content");

/** Opens a page of another origin that holds `body`. */
async function openHost(page, site, body) {
  const host = `${site.url.replace("127.0.0.1", "localhost")}host`;
  const head =
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="icon.svg">';
  await page.route(host, (route) => route.fulfill({ contentType: "text/html", body: head + body }));
  await page.context().grantPermissions(["local-network-access"]);
  await page.goto(host);
  return page.frameLocator("iframe");
}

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

test("the browser's colour follows the theme, linked or chosen", async ({ page }) => {
  await page.goto("#/?theme=dark");
  expect(await content(page, "[name=theme-color]")).toBe("#13151d");
  await button(page, "Settings").click();
  await button(page, "Light").click();
  await expect.poll(() => content(page, "[name=theme-color]")).toBe("#fffbf4");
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

test("a finished game asks the browser, once, to keep the storage", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("#/tic-tac-toe");
  await play(page, "0314");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await play(page, "2");
  await openBoard(page, "*...");
  await dig(page, 0, 0);
  await result(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [device, options] of [
  ["a mouse", {}],
  ["a finger", PHONE],
]) {
  test.describe(`with ${device}`, () => {
    test.use(options);
    test("the manual's iframe shows a whole board at every width", async ({ page, site }) => {
      const manual = readFileSync(join(DIST, "../docs/publishing.md"), "utf8");
      const iframe = manual.match(/<iframe.*?<\/iframe>/s)[0].replace("https://example.com/games/", site.url);
      await page.setViewportSize({ width: 320, height: 1000 });
      const frame = await openHost(page, site, `<body style="margin: 0">${iframe}`);
      const expectWhole = async (cells) => {
        for (const width of [320, 360, 480, 545, 600, 700, 760, 1200]) {
          await page.setViewportSize({ width, height: 1000 });
          for (const corner of [cells.first(), cells.last()])
            await expect(corner, `at ${width}`).toBeInViewport({ ratio: 0.98 });
        }
      };
      for (const level of ["Beginner", "Intermediate", "Expert"]) {
        await button(frame, level).click();
        await expectWhole(frame.getByRole("gridcell"));
      }
      await expect(frame.getByRole("link", { name: "Open the full page" })).toHaveAttribute(
        "href",
        `${site.url}#/minesweeper`,
      );
      await frame.getByRole("link", { name: "Menu" }).click();
      await frame.getByRole("link", { name: "Tic-tac-toe" }).click();
      await expectWhole(squares(frame));
    });
  });
}

test("the archive works unpacked anywhere", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("unpacked");
  execFileSync("unzip", ["-q", join(DIST, "../game-world.zip"), "-d", folder]);
  const host = await serve(folder);
  await page.goto(`${host.url}index.html#/minesweeper?lang=en&mbf=${mbf("*...")}`);
  await dig(page, 1, 0);
  await expectHint(page);
  host.close();
});

test("embedded in another origin with no storage, it fits, is muted and leaves the host alone", async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => decodeURI("%") }),
  );
  const iframe = `<iframe title="Game" src="${site.url}#/minesweeper?embed=1&mbf=${mbf("*...")}" width="400" height="600"></iframe>`;
  const body = `<input autofocus><div style="height:1000px"></div>${iframe}<div style="height:1000px"></div>`;
  const frame = await openHost(page, site, body);
  await expect(frame.getByRole("grid")).toBeAttached();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([
    400, 600,
  ]);

  await page.evaluate(() => scrollTo(0, 950));
  await button(frame, "Settings").click();
  await expect(frame.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await page.keyboard.press("Escape");
  await dig(frame, 1, 0);
  await expectHint(frame);
  await cell(frame, 0, 0).click();
  await expect(button(frame, "Play again")).toBeVisible();
  await dialog(frame).getByRole("link", { name: "Menu" }).click();
  await expect(frame.getByRole("heading", { name: "Game World" })).toBeVisible();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await frame.getByRole("link", { name: "Tic-tac-toe" }).dispatchEvent("click");
  await expectMarks(frame, ".........");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(600);
  expect(await page.evaluate(() => scrollY)).toBe(950);
});
