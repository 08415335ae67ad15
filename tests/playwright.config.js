import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testDir: "specs",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  reporter: "dot",
  // The offline tests turn the service worker back on; elsewhere it would hide requests.
  use: { launchOptions, locale: "en-US", serviceWorkers: "block", actionTimeout: 10_000 },
});
