// Every test runs against the release build under a sub-path, and fails on a console error or
// on a request that leaves the site's folder.

import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),

  /** A clock that runs, and that a test can wind forward instead of waiting. */
  context: async ({ context }, use) => {
    await context.clock.install();
    await use(context);
  },

  /** What went wrong in the browser. A test that causes an error on purpose checks and empties it. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        const isOurs = /^(blob:|http:\/\/(127\.0\.0\.1|localhost):\d+\/portfolio\/games\/)/.test(
          request.url(),
        );
        if (!isOurs) errors.push(`requested ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const dialog = (page) => page.getByRole("dialog").last();

/** The result modal, once the board has had its moment. */
export async function result(page) {
  await page.clock.runFor(750);
  await expect(button(page, "Play again")).toBeVisible();
  return dialog(page);
}

/** Lets enough time pass that the next press is not the second half of a double tap. */
export const rest = (page) => page.clock.runFor(500);

export async function toggleSetting(page, name) {
  await button(page, "Settings").click();
  await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

/** Returns a function that sends raw touches, each finger as [x, y]. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export async function middle(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function expectApart(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  const gaps = [a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height];
  expect(Math.max(...gaps)).toBeGreaterThanOrEqual(0);
}

export const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Empties the database and replaces the storage, from a page of the same origin that does not run the app. */
export async function seedStorage(page, values) {
  await page.route("blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon.svg">' }),
  );
  await page.goto("blank");
  await page.evaluate((values) => {
    indexedDB.deleteDatabase("game-world");
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  }, values);
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export const upload = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "file", mimeType: "", buffer: Buffer.from(content) });

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, name).click();
  await expect(page.getByText("Link copied").first()).toBeAttached();
  return page.evaluate(() => navigator.clipboard.readText());
}
