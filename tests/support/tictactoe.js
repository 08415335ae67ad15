import { expect } from "@playwright/test";

export const squares = (page) => page.getByRole("group", { name: "Board", exact: true }).getByRole("button");

export async function play(page, moves) {
  for (const square of moves) await squares(page).nth(Number(square)).click();
}

export async function marks(page) {
  const labels = await squares(page).evaluateAll((all) => all.map((square) => square.ariaLabel));
  return labels.map((label) => (label.startsWith("empty") ? "." : label[0])).join("");
}

/** `expected` is the nine marks, with "." for an empty square, or a pattern. */
export const expectMarks = (page, expected) => expect.poll(() => marks(page)).toMatch(expected);
