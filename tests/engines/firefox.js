// The system's Firefox, which Puppeteer can drive and Playwright cannot.

import puppeteer from "puppeteer-core";

export async function launch() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 800 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.evaluate(() => location.reload()),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}
