import { button, expect, result, test } from "../support/test.js";
import { squares } from "../support/tictactoe.js";

const ULTIMATE = "#/tic-tac-toe?variant=ultimate";
/** O wins with 81. */
const NEARLY_OVER =
  "8330077337777662255886611778855112277223366008800228888771111624400118844445555335544626755005";

const square = (page, move) => squares(page).nth(9 * Number(move[0]) + Number(move[1]));
const playable = (page) => page.locator(".square:not([aria-disabled])");
const status = (page) => page.getByRole("status");

test("the playable board is lit, and pointing shows where a square sends the other side", async ({
  page,
}) => {
  await page.goto(ULTIMATE);
  await expect(playable(page)).toHaveCount(81);
  await square(page, "42").hover();
  await expect(page.locator(".board").nth(2)).toHaveClass(/destination/);
  await expect(square(page, "42")).toHaveAccessibleName(/^empty, centre board.*sends to the top right board/);
  await square(page, "42").click();
  await expect(playable(page)).toHaveCount(9);
  await expect(page.locator(".board.lit")).toHaveCount(1);
  await expect(page.locator(".board").nth(2)).toHaveClass(/lit/);
});

test("a tap in a wrong board shows the sending rule again", async ({ page }) => {
  await page.goto(`${ULTIMATE}&moves=4001122335`);
  await expect(playable(page)).toHaveCount(9);
  await expect(page.locator(".sending")).toHaveCount(0);
  await square(page, "88").click({ force: true });
  await expect(page.locator(".note")).toContainText(
    "X took the right square, so O plays in the right board.",
  );
  await expect(page.locator(".sending rect")).toHaveCSS("--to", "200px,100px");
});

test("arrows cross the small boards, and the focus follows the game", async ({ page }) => {
  await page.goto(ULTIMATE);
  await square(page, "02").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(square(page, "13")).toHaveAccessibleName(/^X/);
  await expect(square(page, "30")).toBeFocused();
});

test("the strong level replies from a worker, and again after a reload", async ({ page }) => {
  await page.goto(`${ULTIMATE}&opponent=strong`);
  await square(page, "44").click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.reload();
  await expect(button(page, /^Go to move #2 O, centre board/)).toBeVisible();
  await expect(status(page)).toHaveText("Next player: X");
});

test("leaving the position ends a search", async ({ page }) => {
  await page.route("**/search_bg.wasm", () => {});
  await page.goto(`${ULTIMATE}&opponent=strong&moves=44`);
  await expect.poll(() => page.workers().length).toBe(2);
  await button(page, "Previous move").click();
  await page.clock.runFor(1_000);
  // The one that is left draws the graph.
  await expect.poll(() => page.workers().length).toBe(1);
});

test("without its worker the page says so, and two players can still play", async ({ page, errors }) => {
  await page.route("**/search_bg.wasm", (route) => route.abort());
  await page.goto(`${ULTIMATE}&opponent=easy&moves=44`);
  await expect(page.getByRole("alert")).toContainText("The computer could not be loaded");
  await button(page, "Two players").click();
  await square(page, "40").click();
  await expect(status(page)).toHaveText("Next player: O");
  expect(errors.splice(0).filter((error) => !/Failed to (load resource|fetch)/.test(error))).toEqual([]);
});

test("the result leads to a review with a graph and a better move", async ({ page }) => {
  await page.goto(`${ULTIMATE}&moves=${NEARLY_OVER}`);
  await square(page, "81").click();
  await expect(await result(page)).toContainText("Winner: O");
  await button(page, "Rewind").click();
  await expect(button(page, /the better move/)).toBeFocused({ timeout: 20_000 });
  await expect(page.locator(".note")).toContainText(/the star/i);
  await expect(page.getByRole("img", { name: /Who was winning/ })).toBeVisible();
  const { width } = await page.locator(".graph").boundingBox();
  await page.locator(".graph").click({ position: { x: width / 2, y: 10 } });
  await expect(page.locator(".headline")).toHaveText("Move 24 of 48");
});
