import { advice, cell, dig, finishExplanation, mark } from "../support/minesweeper.js";
import { button, dialog, expect, PHONE, test } from "../support/test.js";

test("the menu offers the lessons, where a wrong dig is explained and taken back", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(advice(page)).toContainText("Mines hide under covered cells");
  await expect(page.getByRole("gridcell")).toHaveCount(2);
  await dig(page, 1, 0);
  await button(page, "Go on").click();
  await dig(page, 2, 2);
  await button(page, "Go on").click();
  await dig(page, 2, 2);
  await expect(advice(page)).toContainText("Wrong: that is a mine");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/^covered/);
  await dig(page, 3, 2);
  await button(page, "Go on").click();
  await dig(page, 1, 0);
  await button(page, "Next lesson").click();

  await dig(page, 2, 2);
  await expect(advice(page)).toContainText("Right cell. Right-click to flag it");
  await mark(page, 2, 2);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/^flag/);
  await page.getByRole("button", { name: "Lesson 2 of 10" }).click();
  await expect(dialog(page).getByRole("button", { name: "done" })).toHaveText("Counting, done");
});

test("a lesson is chosen from the path, and played by keys in Korean", async ({ page }) => {
  await page.goto("#/learn?lang=ko");
  await page.getByRole("button", { name: "10단원 중 1단원" }).click();
  await dialog(page).getByRole("button", { name: "1-2-1", exact: true }).click();
  await expect(page).toHaveURL(/lesson=1-2-1/);
  await cell(page, 0, 0).focus();
  for (const key of ["ArrowRight", "ArrowRight", "f"]) await page.keyboard.press(key);
  await expect(advice(page)).toContainText("맞습니다.");
  await page.keyboard.press("Enter");
  await expect(advice(page)).toContainText("안전한 칸을 여세요");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("a position to practise on is whole, and its hint leads to the answer", async ({ page }) => {
    await page.goto("#/learn?lesson=practice");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await button(page, "Hint").tap();
    await finishExplanation(page);
    await page.getByRole("gridcell", { name: "proven safe" }).first().tap();
    await expect(advice(page)).toContainText("right");
  });
});
