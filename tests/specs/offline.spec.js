import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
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
  const page = rename(readFileSync(at("index.html"), "utf8"));
  const { files } = JSON.parse(rename(readFileSync(at("build.json"), "utf8")));
  files["index.html"] = `sha256-${createHash("sha256").update(page).digest("base64")}`;
  writeFileSync(at("index.html"), page);
  writeFileSync(at("build.json"), JSON.stringify({ id, files }));
  return folder;
}

const LASTING = { "cache-control": "max-age=600" };
const halfUploaded = (response, bytes) =>
  response.writeHead(200, LASTING).end(bytes.subarray(0, bytes.length / 2));
const errorPage = (response) =>
  response.writeHead(200, { ...LASTING, "content-type": "text/html" }).end("<p>Busy");
const missing = (response) => response.writeHead(404).end();
const stalled = (response, bytes) => response.writeHead(200).write(bytes.subarray(0, 20));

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

  test("a cache that another project deletes fills again", async ({ page }) => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await reloadAndPlay(page);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
    host.folder = null;
    await reloadAndPlay(page);
  });
});
