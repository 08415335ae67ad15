import { advice, dig, openBoard } from "../support/minesweeper.js";
import { button, copied, dialog, expect, result, test } from "../support/test.js";

const lane = (page, name) => page.getByRole("progressbar", { name, exact: true });

test("a friend sees what to beat, races it, and sends the result back", async ({ page }) => {
  await openBoard(page, ".*.*.*.");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const column of [0, 2, 4, 6]) {
    await page.clock.runFor(3_000);
    await dig(page, column, 0);
  }
  await expect(await result(page)).not.toContainText("Assisted");
  await button(page, "More").click();
  await dialog(page).getByRole("button", { name: "Share" }).click();
  await page.goto(await copied(page, "Copy link to board"));
  await page.clock.runFor(1_000);
  await expect(advice(page)).toContainText("Time to beat: 00:09.000");

  await dig(page, 0, 0);
  await expect(lane(page, "Friend")).toHaveAttribute("value", "25");
  await page.clock.runFor(6_500);
  await expect(lane(page, "Friend")).toHaveAttribute("value", "75");
  await expect(lane(page, "You")).toHaveAttribute("value", "25");
  for (const column of [2, 4, 6]) await dig(page, column, 0);
  await expect(await result(page)).toContainText("You won the race by 2.500 s");
  await expect(dialog(page)).toContainText("Challenge");
  await expect(dialog(page)).not.toContainText("Assisted");

  await page.goto(await copied(page, "Send back"));
  await expect(advice(page)).toContainText("Time to beat: 00:06.500");
  await expect(button(page, "Play again")).toBeHidden();

  for (const column of [0, 2, 4, 6]) {
    await page.clock.runFor(3_000);
    await dig(page, column, 0);
  }
  await expect(await result(page)).toHaveAccessibleName("Race over");
  await expect(page).toHaveURL(/result=/);
});
