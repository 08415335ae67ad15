// The site inside someone else's page.

import { readFileSync } from "node:fs";
import { cell, dig, expectBoard, expectHint, mbf } from "../support/minesweeper.js";
import { button, dialog, expect, expectApart, PHONE, result, test } from "../support/test.js";
import { expectMarks, play, squares } from "../support/tictactoe.js";

/** Opens a page that holds `body`. It is of another origin, unless `name` is the site's. */
async function openHost(page, site, body, name = "localhost") {
  const host = `${site.url.replace("127.0.0.1", name)}host`;
  const head =
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="icon.svg">';
  await page.route(host, (route) => route.fulfill({ contentType: "text/html", body: head + body }));
  await page.context().grantPermissions(["local-network-access"]);
  await page.goto(host);
  return page.locator("iframe").first().contentFrame();
}

const frameOf = (site, address) =>
  `<iframe title="Game" src="${site.url}#${address}" width="400" height="600"></iframe>`;

for (const [device, options] of [
  ["a mouse", {}],
  ["a finger", PHONE],
]) {
  test.describe(`with ${device}`, () => {
    test.use(options);
    test("the manual's iframe shows a whole board at every width", async ({ page, site }) => {
      const manual = readFileSync(new URL("../../docs/publishing.md", import.meta.url), "utf8");
      const iframe = manual.match(/<iframe.*?<\/iframe>/s)[0].replace("https://example.com/games/", site.url);
      await page.setViewportSize({ width: 320, height: 1000 });
      const frame = await openHost(page, site, `<body style="margin: 0">${iframe}`);
      const expectWhole = async (cells) => {
        for (const width of [320, 360, 480, 545, 600, 700, 760, 800, 1200]) {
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
      await button(frame, "Ultimate").click();
      await expect(squares(frame)).toHaveCount(81);
      await expectWhole(squares(frame));
      for (const width of [545, 736, 800]) {
        await page.setViewportSize({ width, height: 1000 });
        const size = () => frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
        await expect.poll(size).toEqual([width, 800]);
      }
    });
  });
}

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
  await button(frame, "More").click();
  await dialog(frame).getByRole("link", { name: "Menu" }).click();
  await expect(frame.getByRole("heading", { name: "Game World" })).toBeVisible();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await frame.getByRole("link", { name: "Tic-tac-toe" }).dispatchEvent("click");
  await expectMarks(frame, ".........");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(600);
  expect(await page.evaluate(() => scrollY)).toBe(950);
});

test("a frame never takes the focus from someone who is typing in the host", async ({ page, site }) => {
  const frame = await openHost(
    page,
    site,
    `<input>${frameOf(site, "/minesweeper?embed=1&daily=2026-12-25")}`,
    "127.0.0.1",
  );
  const typeAround = async (event) => {
    await page.getByRole("textbox").fill("");
    await page.keyboard.type("a");
    await event();
    await expect(button(frame, "Play again")).toBeVisible();
    await page.keyboard.type("n");
    await expect(page.getByRole("textbox")).toHaveValue("an");
  };
  await dig(frame, 0, 14);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
  await dig(frame, 2, 0);
  await typeAround(() => page.clock.runFor(1_000));

  await page.clock.resume();
  const held = new Promise((resolve) => page.route("**/game-world-*.wasm", resolve, { times: 1 }));
  await page.reload({ waitUntil: "domcontentloaded" });
  await typeAround(async () => (await held).continue());
});

test("two frames keep their own games when the host is reloaded", async ({ page, site }) => {
  const frames = ["*.*.", "*.*.*"].map((grid) => frameOf(site, `/minesweeper?embed=1&mbf=${mbf(grid)}`));
  const first = await openHost(page, site, frames.join(""), "127.0.0.1");
  const second = page.locator("iframe").last().contentFrame();
  for (const frame of [first, second]) await dig(frame, 1, 0);
  await page.reload();
  await expectBoard(first, "#2##");
  await expectBoard(second, "#2###");
});

test("the full page has the frame's game, look and language", async ({ page, site, context }) => {
  const frame = await openHost(
    page,
    site,
    frameOf(site, `/minesweeper?embed=1&theme=dark&lang=ko&mbf=${mbf("*.*.")}`),
  );
  await dig(frame, 1, 0);
  const [full] = await Promise.all([
    context.waitForEvent("page"),
    frame.getByRole("link", { name: "전체 페이지" }).click(),
  ]);
  await expect(cell(full, 1, 0)).toHaveAccessibleName("2, 1행 2열");
  await expect(full.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(full.getByRole("navigation")).toBeVisible();
});

test("nothing in a frame adds a step to the host's Back button, before the wasm or after", async ({
  page,
  site,
}) => {
  const held = new Promise((resolve) => page.route("**/game-world-*.wasm", resolve, { times: 1 }));
  const frame = await openHost(page, site, frameOf(site, "/?embed=1"));
  const steps = await page.evaluate(() => history.length);
  await frame.getByRole("link", { name: "Minesweeper" }).click();
  await (await held).continue();
  await frame.getByRole("link", { name: "Menu" }).click();
  await frame.getByRole("link", { name: "Tic-tac-toe" }).click();
  await play(frame, "4");
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("a frame the size of a card has a whole game of each kind, and its result beside it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await page.goto(`#/minesweeper?embed=1&mbf=${mbf(Array(9).fill("*........").join("/"))}`);
  for (const part of [cell(page, 0, 0), cell(page, 8, 8), button(page, "Hint"), button(page, "New game")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThanOrEqual(9 * 24);
  await dig(page, 0, 0);
  await expectApart(await result(page), page.getByRole("grid"));

  await page.goto("#/tic-tac-toe?embed=1");
  await play(page, "0314");
  for (const part of [squares(page).first(), squares(page).last()])
    await expect(part).toBeInViewport({ ratio: 1 });
  await play(page, "2");
  await expectApart(await result(page), page.locator("[data-board]"));
});
