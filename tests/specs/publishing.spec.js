import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { advice, cell, dig, expectBoard, mbf } from "../support/minesweeper.js";
import { DIST, serve } from "../support/server.js";
import { button, dialog, expect, goTo, test } from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const untilControlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(advice(page)).toContainText("is safe");
}

/** A copy of the release in which, as after a real change, every hashed name is different. */
function nextBuild(folder, build) {
  cpSync(DIST, folder, { recursive: true });
  const solver = readdirSync(folder).find((name) => name.startsWith("solver-"));
  renameSync(join(folder, solver), join(folder, "solver-next"));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(
      file,
      readFileSync(file, "utf8").replaceAll(solver, "solver-next").replaceAll(build, "next"),
    );
  }
  return folder;
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  let host;
  test.beforeEach(async ({ page }) => {
    host = await serve();
    await page.goto(`${host.url}#/minesweeper?mbf=${mbf("*...")}`);
    await dig(page, 1, 0);
    await untilControlled(page);
  });
  test.afterEach(() => host.close());

  test("the site is installable, and after one visit works offline, solver and all", async ({
    page,
    context,
  }) => {
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    host.folder = null;
    await session.send("Network.clearBrowserCache");
    await page.reload();
    await expectHint(page);
    await goTo(page, "Tic-tac-toe");
    await play(page, "4");
    await expectMarks(page, "....X....");
  });

  test("an update leaves a running game and other sites' caches alone", async ({
    page,
    context,
  }, testInfo) => {
    const first = await buildOf(page);
    await page.evaluate(() => caches.open("another site"));
    host.folder = nextBuild(testInfo.outputPath("next"), first);

    const second = await context.newPage();
    await second.goto(`${host.url}#/`);
    expect(await buildOf(second)).toBe("next");
    await second.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => second.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");

    // The old solver is gone from the host, yet the old page still finds it.
    await expectHint(page);
    expect(await buildOf(page)).toBe(first);

    await second.close();
    await page.goto("about:blank");
    await expect
      .poll(() =>
        context
          .serviceWorkers()
          .at(-1)
          .evaluate(() => caches.keys()),
      )
      .toHaveLength(2);
    host.folder = null;
    await page.goto(`${host.url}#/minesweeper`);
    await expectBoard(page, "#1##");
    await expectHint(page);
    expect(await buildOf(page)).toBe("next");
    expect(await cacheNames(page)).toContain("another site");
  });
});

test("the archive works unpacked anywhere", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("unpacked");
  execFileSync("unzip", ["-q", join(DIST, "../game-world.zip"), "-d", folder]);
  const host = await serve(folder);
  await page.goto(`${host.url}index.html#/minesweeper?mbf=${mbf("*...")}`);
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
  const host = `${site.url.replace("127.0.0.1", "localhost")}host`;
  const iframe = `<iframe title="Game" src="${site.url}#/minesweeper?embed=1&mbf=${mbf("*...")}" width="400" height="600"></iframe>`;
  const body = `<link rel="icon" href="icon.svg"><input autofocus><div style="height:1000px"></div>${iframe}<div style="height:1000px"></div>`;
  await page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.context().grantPermissions(["local-network-access"]);
  await page.goto(host);

  const frame = page.frameLocator("iframe");
  await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([
    400, 600,
  ]);

  await page.evaluate(() => scrollTo(0, 950));
  await dig(frame, 1, 0);
  await expectHint(frame);
  await cell(frame, 0, 0).click();
  // Playwright itself scrolls if it has to wait for a link to take the pointer.
  await expect(dialog(frame)).toHaveCSS("pointer-events", "auto");
  await dialog(frame).getByRole("link", { name: "Menu" }).click();
  await expect(frame.getByRole("heading", { name: "Game World" })).toBeVisible();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await frame.getByRole("link", { name: "Tic-tac-toe" }).dispatchEvent("click");
  await expectMarks(frame, ".........");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(600);
  expect(await page.evaluate(() => scrollY)).toBe(950);
});
