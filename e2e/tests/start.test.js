// Old browsers, and starts that go wrong.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { button, ready, useBrowser } from "../support/browser.js";
import { tooNew } from "../support/floor.js";

const visit = useBrowser();

test("the check of style sheets knows what Safari 16.4 and Chrome 111 lack", () => {
  const sheet = `a { --ink: light-dark(red, blue); color: rgb(from red r g b); grid-template-rows: subgrid; field-sizing: content }
    b:dir(rtl) { width: round(1px, 2px); & i { color: color-mix(in srgb, red, blue) } } @starting-style { a:has(b) { top: 1dvh } }
    i { backdrop-filter: none } u { -webkit-user-select: none; user-select: none }`;
  const expected = [
    "rgb(from",
    "light-dark()",
    "grid-template-rows: subgrid",
    "field-sizing",
    "field-sizing: content",
    ":dir",
    "round()",
    "nesting",
    "@starting-style",
    "backdrop-filter",
  ];
  assert.deepEqual(tooNew(sheet).sort(), expected.sort());
});

test("every style sheet suits Safari 16.4 and Chrome 111", () => {
  const web = new URL("../../crates/web/", import.meta.url);
  const sheets = readdirSync(web, { recursive: true }).filter((path) => path.endsWith(".css"));
  assert.ok(sheets.length > 0);
  const faults = sheets.flatMap((path) =>
    tooNew(readFileSync(new URL(path, web), "utf8")).map((name) => `${path}: ${name}`),
  );
  assert.deepEqual(faults, []);
});

test("an older browser is told so, and may try anyway", async (t) => {
  const page = await visit(t);
  await page.addInitScript(() => delete CSS.registerProperty);
  await page.reload();
  await page.getByText("This browser is too old").waitFor();
  assert.equal(await page.locator(".spinner").isVisible(), false);
  await button(page, "Try anyway").click();
  await ready(page);
});

test("the splash gives way to advice, whatever fails to arrive", async (t) => {
  const page = await visit(t, "", { expectedErrors: /fetch|ERR_FAILED/ });
  const cases = [
    ["**/page_bg.wasm", (route) => route.abort(), "could not start"],
    ["**/page_bg.wasm", () => {}, "has not opened yet"],
    ["**/boot.js", (route) => route.abort(), "has not opened yet"],
    ["**/app-*/**", (route) => route.abort(), "has not opened yet"],
  ];
  for (const [files, answer, advice] of cases) {
    await page.route(files, answer);
    await page.reload({ waitUntil: "domcontentloaded" });
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await page.getByText(advice).waitFor();
    assert.equal(await page.locator(".spinner").isVisible(), false);
    await page.unroute(files);
  }
});
