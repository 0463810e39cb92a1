// The static site, on a plain file host and under a sub-path.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { button, eventually, reload, useBrowser } from "../support/browser.js";
import { guess, wordRoute } from "../support/games.js";
import { SITE, startFileHost } from "../support/site.js";
import { assertMarks } from "../support/wordguess.js";

const visit = useBrowser({ start: startFileHost });
const RELEASE = readdirSync(SITE).find((name) => name.startsWith("app-"));

test("after one visit, every game and its coach works with the host gone", async (t) => {
  const site = await startFileHost();
  // Asking whether there is a server is the one request that is never cached.
  const page = await visit(t, "", { site, serviceWorkers: "allow", expectedErrors: /REFUSED .*api\/session$/ });
  await page.getByText("Ready to play offline").waitFor();
  assert.equal(await page.getByRole("link", { name: "Log in" }).count(), 0);
  site.stop();
  await reload(page);

  for (const title of ["Word guess", "Hangman", "Sliding puzzle", "Klondike"]) {
    await page.getByRole("heading", { name: title }).click();
    await button(page, "Hint").click();
    const advice = page.getByRole("complementary", { name: "Coach" });
    await eventually(async () => assert.doesNotMatch(await advice.textContent(), /^$|Thinking|could not/));
    await page.goBack();
  }
});

test("a new release arrives by the next visit, and never interrupts a game", async (t) => {
  let release = RELEASE;
  const site = await startFileHost(
    (name, bytes) => (["index.html", "sw.js"].includes(name) ? String(bytes).replaceAll(RELEASE, release) : bytes),
    (name) => (name.startsWith("app-") && !name.startsWith(release) ? "gone" : name.replace(release, RELEASE)),
  );
  // Registered second, so that the page closes before its host does.
  const page = await visit(t, "", { site, serviceWorkers: "allow" }).finally(() => t.after(site.stop));
  await page.getByText("Ready to play offline").waitFor();

  release = "app-next";
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  // The open page still loads its own release's code and lists, which the host no longer has.
  await page.goto(`${site.url}#/${wordRoute("abide")}`);
  await page.locator(".keyboard").waitFor();
  await guess(page, "speed");
  await assertMarks(page, ["--Y-Y"]);
  assert.equal(await page.locator("html").getAttribute("data-assets"), RELEASE);

  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/app-\w+/) ?? [])));
  await reload(page);
  await assertMarks(page, ["--Y-Y"]);
  assert.deepEqual([...new Set(loaded)], ["app-next"]);
  await eventually(async () => assert.equal((await page.evaluate(() => caches.keys())).length, 1));
});

test("the browser finds the app installable", async (t) => {
  const page = await visit(t, "", { serviceWorkers: "allow" });
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) {
    assert.ok((await page.request.get(new URL(src, url).href)).ok(), src);
  }
});
