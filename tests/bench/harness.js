// Runs scenes on the release build in Chromium, and prints their times as Markdown.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serve, TESTED } from "../support/server.js";

// An isolated page gets a clock precise to 5 microseconds instead of 100.
export const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
const site = await serve(TESTED, ISOLATED);
const browser = await chromium.launch(launchOptions);

export async function run(scene, size, options = {}) {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    serviceWorkers: "block",
    ...options,
  });
  await page.addInitScript({ path: fileURLToPath(new URL("stopwatch.js", import.meta.url)) });
  const result = await scene(page, size);
  await page.close();
  return result;
}

const percentile = (times, percent) =>
  times.toSorted((a, b) => a - b)[Math.ceil((times.length * percent) / 100) - 1];
export const summary = (times) => `${percentile(times, 50).toFixed(2)} / ${percentile(times, 99).toFixed(2)}`;
export const ratio = (times, base, percent = 50) =>
  `${(percentile(times, percent) / percentile(base, percent)).toFixed(2)}x`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}

export async function close() {
  await browser.close();
  site.close();
}
