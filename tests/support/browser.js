// scripts/tools.sh sets CHROMIUM; without it, Playwright uses its own copy.
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
