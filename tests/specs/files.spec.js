import { dig, expectBoard, mbf, openBoard, openShare } from "../support/minesweeper.js";
import { button, download, expect, test, upload } from "../support/test.js";

const GRID = "*...*./......";

test.beforeEach(({ page }) => openBoard(page, GRID));

test("a board is saved as MBF, and opened from a file or pasted text", async ({ page }) => {
  const open = async () => {
    await openShare(page);
    await page.getByText("Save, open or paste").click();
  };
  await open();
  const saved = await download(page, "Save board (.mbf)");
  expect(saved.toString("hex")).toBe(mbf(GRID));

  await page.getByRole("textbox").fill("My board\n\n*.* \n");
  await button(page, "Open").click();
  await expectBoard(page, "###");
  await open();
  await upload(page, Buffer.from("\ufeff*.\r\n..\r\n", "utf16le"));
  await expectBoard(page, "##/##");
  await open();
  await upload(page, saved);
  await dig(page, 2, 0);

  await open();
  await upload(page, Buffer.alloc(4_200_000));
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 4 MB");
  await upload(page, "*..\n..");
  await expect(page.getByRole("alert")).toContainText("Line 2 is not as long");
  await expectBoard(page, "#101##/#101##");
});

test("a file pasted on the page opens, but not the picture that comes with copied cells", async ({
  page,
}) => {
  const isTaken = (type) =>
    page.getByRole("grid").evaluate((grid, type) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["b=43&m=g08"], "board", { type }));
      return !grid.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, type);
  await page.goto("#/minesweeper");
  expect(await isTaken("image/png")).toBe(false);
  expect(await isTaken("")).toBe(true);
  await expectBoard(page, "####/####/####");
});

test("a file dropped on the page opens", async ({ page }) => {
  await page.goto("#/minesweeper");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["*,.,.\n.,.,."], "board.csv"));
    return data;
  });
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer, cancelable: true });
  await expectBoard(page, "###/###");
});
