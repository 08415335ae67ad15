import { advice, dig, openBoard } from "../support/minesweeper.js";
import { button, copied, dialog, expect, result, test } from "../support/test.js";

const lane = (page, name) => page.getByRole("progressbar", { name, exact: true });

test("a friend sees what to beat and races it, and the sender sees who won", async ({
  page,
  browser,
  baseURL,
}) => {
  await openBoard(page, ".*.*.*.");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const column of [0, 2, 4, 6]) {
    await page.clock.runFor(3_000);
    await dig(page, column, 0);
  }
  await expect(await result(page)).not.toContainText("Assisted");
  await button(page, "More").click();
  await dialog(page).getByRole("button", { name: "Share" }).click();
  const challenge = await copied(page, "Copy link to board");

  const friend = await browser.newPage({ baseURL, locale: "en-US" });
  await friend.clock.install();
  await friend.goto(challenge);
  await expect(advice(friend)).toContainText("Time to beat: 00:09.000");
  await friend.clock.pauseAt(Date.now() + 60_000);
  await dig(friend, 0, 0);
  await expect(lane(friend, "Friend")).toHaveAttribute("value", "25");
  await friend.clock.runFor(6_500);
  await expect(lane(friend, "Friend")).toHaveAttribute("value", "75");
  await expect(lane(friend, "You")).toHaveAttribute("value", "25");
  for (const column of [2, 4, 6]) await dig(friend, column, 0);
  await expect(await result(friend)).toContainText("You won the race by 2.500 s");
  await expect(dialog(friend)).not.toContainText("Assisted");
  const reply = await copied(friend, "Send back");
  await friend.close();

  await page.goto(reply);
  await expect(dialog(page)).toHaveAccessibleName("Race over");
  await expect(dialog(page)).toContainText(/You lost the race by 2.500 s.*You00:09.000Friend00:06.500/);
  await page.goto("#/games");
  await expect(page.getByRole("listitem").first()).toContainText("Lost the race");
});
