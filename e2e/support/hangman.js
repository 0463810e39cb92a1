// Known games of hangman, and what its board shows.

import assert from "node:assert/strict";
import { button, eventually } from "./browser.js";
import { linkRoute, records } from "./games.js";

export function hangmanRoute(word, options = {}) {
  return linkRoute("hangman", { secret: { word }, ...options });
}

/** The word as it is drawn, such as "_CE C_E__". */
export function drawn(page) {
  return page.locator(".board .blanks").evaluate((blanks) => {
    const spell = (word) => [...word.querySelectorAll(".blank")].map((blank) => blank.textContent || "_").join("");
    return [...blanks.querySelectorAll(".blanks-word")].map(spell).join(" ");
  });
}

export function assertBoard(page, word, missed) {
  return eventually(async () => {
    assert.equal(await drawn(page), word);
    assert.equal(await page.locator(".misses").textContent(), missed);
  });
}

export function key(page, letter) {
  return page.getByRole("group", { name: "Keyboard" }).getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });
}

export async function chooseMode(page, mode) {
  await button(page, "New").click();
  await page.getByRole("radio", { name: mode }).check();
}

/** Does `action`, and waits until the board of the next game has replaced this one. */
export async function nextGame(page, action) {
  const board = await page.locator(".board").elementHandle();
  await action();
  await page.waitForFunction((old) => !old.isConnected && document.querySelector(".board"), board);
}

export function start(page) {
  return nextGame(page, () => page.getByRole("button", { name: /start$/i }).click());
}

/** The secret of the game that is on the table. */
export function secret(page) {
  return eventually(async () => {
    const id = await page.evaluate(() => JSON.parse(history.state).record);
    return (await records(page)).find((record) => record.id === id).deal.secret.word;
  });
}
