// Your games.

import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dig, expectBoard, openBoard, openShare } from "../support/minesweeper.js";
import { button, download, expect, goTo, test, upload } from "../support/test.js";
import { play } from "../support/tictactoe.js";

const games = (page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");

/** Won games of tic-tac-toe. */
function backup(count) {
  const line = (index) =>
    `game.${index + 1} tic-tac-toe ${1_790_000_000_000 - index} 5.0 friend won ranked 5 0 0 friend X 5 03142\n`;
  return `Game World backup, version 3\n${Array.from({ length: count }, (_, index) => line(index)).join("")}End of backup.\n`;
}

test("it continues, filters, resets and deletes with undo, and makes a backup", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await goTo(page, "Tic-tac-toe");
  await play(page, "03142");
  await page.goto("#/games");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  await expect(games(page)).toHaveText([/Two players.*X won 5 moves.*Replay/, /4×1, 2 mines.*Continue/]);
  const file = String(await download(page, "Export"));

  await button(page, /^Two players/).click();
  await expect(games(page)).toHaveCount(1);
  await button(page, "Reset score").click();
  await expect(button(page, /^Two players/)).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(button(page, /^Two players/)).toContainText("1 – 0 – 0");

  await button(page, /^All games/).click();
  await button(page, /^Delete: 4×1/).click();
  await expect(games(page)).toHaveCount(1);
  await expect(button(page, "Undo")).toBeFocused();
  await upload(page, file.replace("End of", "game.1 nonsense\nEnd of"));
  await expect(page.getByText("1 new game imported, 1 already here, 1 damaged.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Line 4 is damaged");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expectBoard(page, "#2##");
});

test("a long backup in UTF-16 is imported from Share, and Back returns to the row that was opened", async ({
  page,
}) => {
  await page.goto("#/minesweeper");
  await openShare(page);
  await upload(page, Buffer.from(`\ufeff${backup(3_000)}`, "utf16le"));
  await expect(page.getByText("3000 new games imported.")).toBeVisible({ timeout: 30_000 });

  await button(page, /^Two players/).click();
  await button(page, /^Show more/).click();
  const link = games(page).nth(70).getByRole("link");
  await link.click();
  await expect(page.getByRole("status")).toHaveText("Winner: X");
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
  await expect(button(page, /^Two players/)).toHaveAttribute("aria-pressed", "true");
});

test("a file past the limit is refused without being read", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "backup-"));
  const path = join(folder, "huge.txt");
  writeFileSync(path, backup(1));
  truncateSync(path, 401 << 20);
  await page.goto("#/games");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 400 MB");
  rmSync(folder, { recursive: true });
});
