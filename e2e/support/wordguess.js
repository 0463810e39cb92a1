import assert from "node:assert/strict";
import { eventually } from "./browser.js";

/** The played rows of a board, as in `GY---`. */
export function marks(page, board = 0) {
  return page.locator(".word-board").nth(board).locator(".word-row:not(.typing, .unplayed)").evaluateAll((rows) => {
    const mark = ({ classList }) => (classList.contains("correct") ? "G" : classList.contains("present") ? "Y" : "-");
    return rows.map((row) => [...row.querySelectorAll(".tile")].map(mark).join(""));
  });
}

export function assertMarks(page, expected, board = 0) {
  return eventually(async () => assert.deepEqual(await marks(page, board), expected));
}

export function typed(page) {
  return page.locator(".word-row.typing").first().textContent();
}

export function key(page, name) {
  return page.getByRole("group", { name: "Keyboard" }).getByRole("button", { name, exact: true });
}

export function toast(page, text) {
  return page.locator(".toast").filter({ hasText: text });
}
