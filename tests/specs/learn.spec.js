import { advice, cell, dig, finishExplanation, mark } from "../support/minesweeper.js";
import { button, expect, PHONE, test } from "../support/test.js";

const syllabus = (page) => page.getByRole("combobox", { name: "Lesson" });

test("the menu offers the lessons, where a wrong dig is explained and taken back", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByText("A number counts the mines")).toBeVisible();
  await dig(page, 1, 0);
  await expect(advice(page)).toContainText("so the red cell is a mine");
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/^covered/);
  for (const column of [0, 5]) await dig(page, column, 0);
  await expect(advice(page)).toHaveText("That’s right.");

  await button(page, "Next").click();
  await expect(page.getByText("Put a flag on each")).toBeVisible();
  await mark(page, 1, 0);
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/^flag/);
  await expect(syllabus(page).getByRole("option").first()).toHaveText("1/10 · Counting ✓");
});

test("the list follows the lesson, and a lesson is played by keys in Korean", async ({ page }) => {
  await page.goto("#/learn?lang=ko");
  const list = page.getByRole("combobox");
  for (const index of [5, 4]) await list.selectOption({ index });
  await button(page, "다음").click();
  await expect(list).toHaveValue("6/10 · 1-2-1");
  await expect(page.getByText("두 1의 바로 위가 지뢰")).toBeVisible();
  await cell(page, 0, 0).focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(advice(page)).toHaveText("정답입니다.");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("a position to practise on is whole, and its hint leads to the answer", async ({ page }) => {
    await page.goto("#/learn?lesson=practice");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await button(page, "Hint").tap();
    await finishExplanation(page);
    await page.getByRole("gridcell", { name: "proven safe" }).first().tap();
    await expect(advice(page)).toHaveText("That’s right.");
  });
});
