import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dig, expectBoard, expectHint, mbf } from "../support/minesweeper.js";
import { serve, TESTED } from "../support/server.js";
import { button, expect, goTo, test } from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

const appOf = (page) => page.locator("meta[name=app]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const untilControlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

/** A copy of the release in which, as after a real change, every hashed name is different. */
function anotherBuild(id) {
  const folder = test.info().outputPath(id);
  const at = (file) => join(folder, file);
  const rename = (text) => text.replace(/(game-world|solver|reader|search)-[0-9a-f]{16}/g, `$1-${id}`);
  cpSync(TESTED, folder, { recursive: true });
  for (const name of readdirSync(folder)) renameSync(at(name), at(rename(name)));
  const list = JSON.parse(rename(readFileSync(at("build.json"), "utf8")));
  writeFileSync(
    at("index.html"),
    rename(readFileSync(at("index.html"), "utf8")).replace(list.id, `id-${id}`),
  );
  writeFileSync(at("build.json"), JSON.stringify({ ...list, id: `id-${id}` }));
  return folder;
}

const LASTING = { "cache-control": "max-age=600" };
const halfUploaded = (response, bytes) =>
  response.writeHead(200, LASTING).end(bytes.subarray(0, bytes.length / 2));
const errorPage = (response) =>
  response.writeHead(200, { ...LASTING, "content-type": "text/html" }).end("<p>Busy");
const missing = (response) => response.writeHead(404).end();
const stalled = (response, bytes) => response.writeHead(200).write(bytes.subarray(0, 20));

const sending = (change) => (response, bytes) =>
  response.writeHead(200, { ...LASTING, "content-type": "text/html" }).end(change(bytes));

async function reloadAndPlay(page) {
  await page.reload();
  await expectBoard(page, "#1##");
  await expectHint(page);
  return appOf(page);
}

test.use({ serviceWorkers: "allow" });
let host;
test.beforeEach(async () => {
  host = await serve();
});
test.afterEach(() => host.close());

test("a first visit that meets a broken file is mended by a reload", async ({ page, errors }) => {
  host.fault = [
    /game-world.*wasm/,
    (response, bytes) => {
      host.fault = null;
      halfUploaded(response, bytes);
    },
  ];
  await page.goto(`${host.url}#/tic-tac-toe`);
  await untilControlled(page);
  await button(page, "Reload").click();
  await expectMarks(page, ".........");
  expect(errors.splice(0).join()).toContain("CompileError");
});

test("a host that serves the folder without its slash works, offline too", async ({ page, errors }) => {
  await page.goto(`${host.url.slice(0, -1)}#/minesweeper?mbf=${mbf("*...")}`);
  await dig(page, 1, 0);
  expect(errors.splice(0)).toEqual([`requested ${host.url.slice(0, -1)}`]);
  // The page began outside the worker's folder, so only the next load is in its care.
  const state = () => navigator.serviceWorker.getRegistration().then((found) => found?.active?.state);
  await expect.poll(() => page.evaluate(state)).toBe("activated");
  host.folder = null;
  await reloadAndPlay(page);
});

for (const [what, fault] of [
  [
    "adds a script to the page",
    [/index\.html/, sending((page) => `${page}<script src="stats.js" type="text/plain"></script>`)],
  ],
  ["recompresses an icon", [/\.png/, halfUploaded]],
  ["never sends an icon", [/icon-512/, stalled]],
]) {
  test(`on a host that ${what}, updates arrive and the site works offline`, async ({ page }) => {
    host.fault = fault;
    await page.goto(`${host.url}#/minesweeper?mbf=${mbf("*...")}`);
    await dig(page, 1, 0);
    await untilControlled(page);
    host.folder = anotherBuild("next");
    await expect.poll(() => reloadAndPlay(page), { timeout: 20_000 }).toBe("game-world-next");
    host.folder = null;
    expect(await reloadAndPlay(page)).toBe("game-world-next");
  });
}

test.describe("after one visit", () => {
  let first;
  test.beforeEach(async ({ page }) => {
    await page.goto(`${host.url}#/minesweeper?mbf=${mbf("*...")}`);
    await dig(page, 1, 0);
    await untilControlled(page);
    first = await appOf(page);
  });

  test("the site has a sound manifest, and works offline, workers and all", async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const manifest = await session.send("Page.getAppManifest");
    expect([manifest.errors, JSON.parse(manifest.data).display]).toEqual([[], "standalone"]);

    host.folder = null;
    await session.send("Network.clearBrowserCache");
    await reloadAndPlay(page);
    await goTo(page, "Tic-tac-toe");
    await play(page, "4");
    await expectMarks(page, "....X....");
    await page.goto(`${host.url}#/tic-tac-toe?variant=ultimate&opponent=easy&as=o`);
    await expect(button(page, /^Go to move #1 X/)).toBeVisible();
    await page.goto(`${host.url}#/learn`);
    await expect(page.getByRole("grid")).toBeVisible();
  });

  test("an update leaves a running game and other sites' caches alone", async ({ page, context }) => {
    await page.evaluate(() => caches.open("another site"));
    host.folder = anotherBuild("next");
    const second = await context.newPage();
    await second.goto(`${host.url}#/`);
    await expect.poll(() => cacheNames(page)).toHaveLength(3);

    // The old solver is gone from the host, yet the old page still finds it.
    await expectHint(page);
    expect(await appOf(page)).toBe(first);

    host.folder = null;
    await expect.poll(() => reloadAndPlay(page)).toBe("game-world-next");
    expect(await cacheNames(page)).toContain("another site");
  });

  test("old builds go, and one that is published again comes back", async ({ page }) => {
    const builds = Object.fromEntries(["second", "third", "fourth"].map((id) => [id, anotherBuild(id)]));
    for (const id of ["second", "third", "fourth", "third"]) {
      host.folder = builds[id];
      await expect.poll(() => reloadAndPlay(page), { timeout: 20_000 }).toBe(`game-world-${id}`);
    }
    expect(await cacheNames(page)).toHaveLength(3);
  });

  for (const [what, fault] of [
    ["wasm is half uploaded", [/game-world.*wasm/, halfUploaded]],
    ["wasm is answered by a page", [/game-world.*wasm/, errorPage]],
    ["solver is missing", [/solver_bg/, missing]],
    ["wasm stalls", [/game-world.*wasm/, stalled]],
    ["page stalls after its headers", [/index\.html/, stalled]],
    ["page is half uploaded", [/index\.html/, halfUploaded]],
    ["page is still empty", [/index\.html/, (response) => response.writeHead(200).end()]],
    ["page is missing", [/index\.html/, missing]],
    ["page is still the old one", [/index\.html/, sending(() => readFileSync(join(TESTED, "index.html")))]],
    ["host is down", [/./, (response) => response.writeHead(503).end("<p>Back soon")]],
    ["list of files is answered by a page", [/build\.json/, errorPage]],
    ["every file stalls", [/./, stalled]],
  ]) {
    test(`while the new build's ${what}, the last whole one plays`, async ({ page }) => {
      host.folder = anotherBuild("next");
      host.fault = fault;
      expect(await reloadAndPlay(page)).toBe(first);
      host.fault = null;
      await expect.poll(() => reloadAndPlay(page), { timeout: 20_000 }).toBe("game-world-next");
    });
  }

  const NEW_PAGE = '<!doctype html><link rel="icon" href="data:,"><h1>My new page</h1>';
  for (const [what, replace] of [
    [
      "page is replaced, and its other files are left",
      () => (host.fault = [/index\.html/, sending(() => NEW_PAGE)]),
    ],
    [
      "folder is replaced",
      () => {
        host.folder = test.info().outputPath("replaced");
        mkdirSync(host.folder, { recursive: true });
        writeFileSync(join(host.folder, "index.html"), NEW_PAGE);
      },
    ],
    [
      "folder is removed",
      () =>
        (host.fault = [
          /./,
          (response) => response.writeHead(404, { "content-type": "text/html" }).end(NEW_PAGE),
        ]),
    ],
  ]) {
    test(`once the site's ${what}, visitors see that and the worker is gone`, async ({ page, errors }) => {
      replace();
      await page.reload();
      await expect(page.getByRole("heading")).toHaveText("My new page");
      expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(
        0,
      );
      expect(await cacheNames(page)).toEqual([]);
      expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
    });
  }

  test("a cache that another project deletes fills again", async ({ page }) => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await reloadAndPlay(page);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
    host.folder = null;
    await reloadAndPlay(page);
  });
});
