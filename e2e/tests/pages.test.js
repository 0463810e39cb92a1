// Every page and dialog, at every size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits } from "../support/accessibility.js";
import { button, DESKTOP, go, LARGE_DESKTOP, PHONE, PHONE_ON_ITS_SIDE, ready, useBrowser } from "../support/browser.js";

const visit = useBrowser();

async function assertFitsEverywhere(page) {
  for (const { viewport } of [PHONE_ON_ITS_SIDE, LARGE_DESKTOP, DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await assertFits(page);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await assertFits(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = ""));
}

/** An icon with a misspelt name is drawn empty. */
async function assertIconsDrawn(page) {
  assert.equal(await page.locator(".icon:not(:has(*))").count(), 0);
}

test("the pages around the games fit and are accessible", async (t) => {
  const page = await visit(t, "", PHONE);
  const titles = { "": /^Parlour/, calendar: /^Daily/, stats: /^Stat/, history: /^History/, about: /^About/, nowhere: /^Not found/ };
  for (const [route, name] of Object.entries(titles)) {
    await go(page, route);
    await page.getByRole("heading", { level: 1, name }).waitFor();
    await assertFitsEverywhere(page);
    await assertAccessible(page);
    await assertIconsDrawn(page);
  }
});

for (const title of ["Word guess", "Hangman", "Sliding puzzle", "Klondike"]) {
  test(`${title} is one tap from home, fits, and has accessible dialogs`, async (t) => {
    const page = await visit(t, "", PHONE);
    await page.getByRole("heading", { name: title }).tap();
    await page.locator(".table").waitFor();
    await assertFitsEverywhere(page);
    await assertAccessible(page);
    for (const item of ["How to play", "Settings", "Keyboard", "Statistics", "Share"]) {
      await button(page, "Menu").tap();
      await button(page, item).tap();
      await page.getByRole("dialog", { name: item }).waitFor();
      await assertAccessible(page);
      await assertIconsDrawn(page);
      await button(page, "Close").tap();
    }
    await page.goBack();
    await ready(page);
    await page.getByRole("heading", { name: /^Parlour/ }).waitFor();
  });
}
