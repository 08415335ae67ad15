import { dig, expectBoard, openBoard } from "../support/minesweeper.js";
import { button, dialog, expect, goTo, result, test } from "../support/test.js";
import { expectMarks, play } from "../support/tictactoe.js";

test("the menu leads to both games, and back, forward and reload work", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Game World" })).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Minesweeper" }).click();
  await expect(page).toHaveTitle("Minesweeper · Game World");
  await goTo(page, "Tic-tac-toe");
  await page.reload();
  await expect(page).toHaveTitle("Tic-tac-toe · Game World");
  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await page.goBack();
  await expect(page).toHaveTitle("Game World");
  await page.goForward();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a link to the page on show adds no step to Back", async ({ page }) => {
  await page.goto("#/minesweeper");
  const steps = await page.evaluate(() => history.length);
  await goTo(page, "Minesweeper");
  await button(page, "Settings").click();
  await page.getByRole("link", { name: "Records" }).click();
  await expect(page.getByRole("heading", { name: "Beginner" })).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("another page begins at its top, on its board, and is announced", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto("#/");
  // The first screen is plain HTML, which has no Settings.
  await expect(button(page, "Settings")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Tic-tac-toe" }).press("Enter");
  await expect(button(page, "empty, row 1, column 1")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.getByRole("link", { name: "Minesweeper" }).press("Enter");
  await expect(page.getByRole("gridcell").first()).toBeFocused();
  await expect(page.locator("main > [aria-live]")).toHaveText("Minesweeper");
});

test("a dialog and a pause are spoken", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await page.keyboard.press("p");
  await expect(page.locator("[aria-live]", { hasText: "Paused" })).toBeAttached();
  await button(page, "Settings").click();
  await expect(dialog(page)).toBeVisible();
  await page.clock.runFor(450);
  await expect(dialog(page).locator("[aria-live]")).toHaveText("Settings");
});

test("a translated page stays live", async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    });
  await page.goto("#/tic-tac-toe");
  await play(page, "0314");
  await translate();
  await play(page, "2");
  await expect(page.getByRole("status")).toHaveText("Winner: X");
  await expect(page.locator(".note")).toContainText("X 1");

  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await translate();
  await page.clock.runFor(61_000);
  await expect(page.getByRole("timer")).toContainText("01:0");
  await page.keyboard.press("n");
  await expect(page.getByRole("grid")).toHaveText("");
});

test("switching games keeps each, and the menu offers to continue", async ({ page }) => {
  await openBoard(page, "*.*.");
  await dig(page, 1, 0);
  await goTo(page, "Tic-tac-toe");
  await play(page, "40");
  await goTo(page, "Minesweeper");
  await expectBoard(page, "#2##");
  await goTo(page, "Tic-tac-toe");
  await expectMarks(page, "O...X....");
  await page.getByRole("link", { name: "Game World" }).click();
  await expect(page.locator(".cards").getByText("Continue")).toHaveCount(2);
});

test("any unknown address shows the not-found page, on arrival or later", async ({ page }) => {
  for (const hash of ["#/chess", "#main", "#//", "#/\\", "#//example.org", "#/%E0%A4%A", "#/minesweeper/x"]) {
    await page.goto(hash);
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    await page.reload();
    await page.getByRole("link", { name: "Back to the menu" }).click();
    await expect(page.getByRole("heading", { name: "Game World" })).toBeVisible();
  }
  await goTo(page, "Minesweeper");
  await page.evaluate(() => {
    location.hash = "";
  });
  await expect(page).toHaveTitle("Game World");
});

test("the first screen needs nothing but the page, and a failed wasm offers a reload", async ({
  page,
  errors,
}) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Game World" })).toBeVisible();

  await (await held).abort();
  await expect(page.getByRole("alert")).toContainText("failed to load");
  await page.unroute("**/*.wasm");
  await button(page, "Reload").click();
  await expect(page.getByRole("navigation")).toBeVisible();
  expect(errors.splice(0)).not.toEqual([]);
});

test("a panic offers a reload, after which the game goes on", async ({ page, errors }) => {
  await page.goto("#/tic-tac-toe");
  await play(page, "4");
  await page.evaluate(() => {
    Element.prototype.setAttribute = () => {
      throw new Error("broken on purpose");
    };
  });
  await play(page, "0");
  await button(page, "Reload").click();
  await expectMarks(page, "O...X....");
  expect(errors.splice(0).join()).toMatch(/unreachable|panicked/);
});

test("the policy forbids scripts that are not the site's own", async ({ page, errors }) => {
  await page.goto("#/");
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => errors.splice(0).join()).toContain("Content Security Policy");
});

test.describe("the result modal", () => {
  test("traps focus, closes on Escape and gives focus back", async ({ page }) => {
    await page.goto("#/tic-tac-toe?moves=0314");
    await play(page, "2");
    await result(page);
    for (const key of ["Shift+Tab", ...Array(6).fill("Tab")]) {
      await page.keyboard.press(key);
      await expect(dialog(page).locator(":focus")).toHaveCount(1);
    }
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await expect(button(page, /^X, row 1, column 3/)).toBeFocused();
  });

  test("is not answered by the key that ended the game", async ({ page }) => {
    for (const key of ["Enter", "Space"]) {
      await openBoard(page, "*.*.");
      await page.getByRole("gridcell").first().focus();
      await page.keyboard.down(key);
      await result(page);
      for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      await expect(dialog(page)).toHaveAccessibleName("You lost");
    }
  });

  test("waits for the settings to close", async ({ page }) => {
    await openBoard(page, "*.*.");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2_000));
    await dig(page, 0, 0);
    await button(page, "Settings").click();
    await page.clock.runFor(1_000);
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Settings");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveAccessibleName("You lost");
  });

  test("leads to the menu", async ({ page }) => {
    await page.goto("#/tic-tac-toe?moves=0314");
    await play(page, "2");
    await result(page);
    await button(page, "More").click();
    await dialog(page).getByRole("link", { name: "Menu" }).click();
    await expect(page).toHaveTitle("Game World");
    await goTo(page, "Tic-tac-toe");
    await expectMarks(page, ".........");
  });
});
