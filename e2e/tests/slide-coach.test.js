import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { button, eventually, fromMenu, go, heading, PHONE, reload, useBrowser } from "../support/browser.js";
import { records, objectStore } from "../support/games.js";
import * as slide from "../support/slide.js";

const { expectBoard, followArrow, movesMade, press, slideRoute, tile } = slide;
const visit = useBrowser();

/** Tile 5 is missing. The shortest way home is 3, 6, 9, 8. */
const NEAR = "1 2 0 4 8 3 7 9 6";
/** One of the two hardest positions, at 31 moves. */
const HARDEST = "8 6 7 2 5 4 3 0 1";

const coach = (page) => page.getByRole("complementary", { name: "Coach" });

/** Its worker starts, and never answers. */
function silenceCoach(context) {
  return context.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
}

test("hints lead home by the shortest way, and the win counts as helped", async (t) => {
  const page = await visit(t, slideRoute(NEAR), PHONE);
  const tray = await page.locator(".slide-tray").boundingBox();
  for (const [number, words] of [
    [3, "up. 4 moves"],
    [6, "up. 3 moves"],
    [9, "right. 2 moves"],
    [8, "down. 1 move"],
  ]) {
    await button(page, "Hint").tap();
    await coach(page).getByText(`Slide the marked tile ${words} to go (shortest possible).`).waitFor();
    assert.deepEqual(await page.locator(".slide-tray").boundingBox(), tray);
    const [arrow, lit] = [await page.locator(".slide-mark.next").boundingBox(), await tile(page, number).boundingBox()];
    assert.ok(Math.hypot(arrow.x - lit.x, arrow.y - lit.y) < 2);
    if (number === 3) {
      await assertAccessible(page);
    }
    await tile(page, number).tap();
    await page.locator(".slide-mark.next").waitFor({ state: "detached" });
  }
  await heading(page, "Perfect!");
  await page.getByText("Won with help.").waitFor();
});

test("a limit at par on a big board can still be met after a reload, and is too near for Teach me", async (t) => {
  const page = await visit(t, slideRoute(NEAR));
  await button(page, "New").click();
  for (const name of ["7×7", "Par"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await button(page, "Start").click();
  const { deal, rules } = await eventually(
    async () => (await records(page)).find(({ deal }) => deal.limit) ?? assert.fail(),
  );
  assert.deepEqual([rules, deal.par.solution.length], [2, deal.limit]);
  await page.getByText(`0 of ${deal.limit}`).waitFor();
  await reload(page);

  await press(page, "Alt+h");
  const [toGo] = (await coach(page).getByText("to go this way").textContent()).match(/\d+/);
  assert.ok(Number(toGo) <= deal.limit);
  await button(page, "Teach me").click();
  await coach(page).getByText(`and you have ${deal.limit} left. A hint looks`).waitFor();
});

test("Show me warns first, pauses, speeds up and ends as a loss", async (t) => {
  const page = await visit(t, slideRoute(HARDEST));
  await fromMenu(page, "Show me");
  await coach(page).getByText("the game is lost").waitFor();
  await button(page, "Play it").click();
  await eventually(async () => assert.ok((await movesMade(page)) > 0));
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  const paused = await movesMade(page);
  for (const speed of [1, 2, 4]) {
    await button(page, `Speed ${speed}×`).click();
  }
  await assertAccessible(page);
  assert.equal(await movesMade(page), paused);

  await button(page, "Resume").click();
  await heading(page, "The coach showed the way");
  assert.equal(await movesMade(page), 31);
});

test("a move of the player's own stops Show me, and a limit that is too near prevents it", async (t) => {
  const page = await visit(t, slideRoute(HARDEST, { limit: 31 }));
  await press(page, "ArrowDown", "ArrowUp");
  await fromMenu(page, "Show me");
  await button(page, "Play it").click();
  await coach(page).getByText("The shortest way takes 31 moves, and you have 29 left.").waitFor();
  await expectBoard(page, HARDEST, 2);

  await button(page, "Go back to move 1").click();
  await expectBoard(page, "8 6 7 2 0 4 3 5 1", 1);
  await fromMenu(page, "Show me");
  await button(page, "Play it").click();
  await eventually(async () => assert.ok((await movesMade(page)) > 1));
  await press(page, "Control+z");
  await page.locator(".bubble").waitFor({ state: "detached" });
  await eventually(async () => assert.ok((await records(page))[0].log.some(([, action]) => action === "show_me")));
});

test("par is found for a new puzzle and kept across a reload, and the daily brings its own", async (t) => {
  const page = await visit(t, slideRoute(HARDEST));
  await page.getByText("Par 31, shortest possible").waitFor();
  await eventually(async () => assert.ok((await objectStore(page, "device"))["slide.pars"]));
  await silenceCoach(page.context());
  await reload(page);
  await page.getByText("Par 31, shortest possible").waitFor();
  await go(page, "slide/daily");
  await page.getByText(/^Par (?!31)\d+, shortest possible$/).waitFor();
});

test("the review counts tiles as the counter does, opens on the detour, and lets the player try again", async (t) => {
  const page = await visit(t, slideRoute(NEAR));
  await press(page, "Shift+ArrowUp", "Shift+ArrowRight", "ArrowLeft", "ArrowDown");
  await button(page, "Review").click();
  await heading(page, "One detour, at move 4, cost 2 moves");
  await page.getByText("4. Tiles 9 and 7 right.").waitFor();
  await page.getByText(/This detour cost 2 moves\..* 2 moves from home/).waitFor();
  await expectBoard(page, "1 2 3 4 8 6 0 7 9", 4);
  assert.equal((await slide.shownNumbers(page)).length, 8);
  await assertAccessible(page);

  await button(page, "Try again from here").click();
  await page.getByRole("region", { name: "Review" }).waitFor({ state: "detached" });
  await expectBoard(page, "1 2 3 4 8 6 0 7 9", 4);
  await press(page, "ArrowLeft", "ArrowDown");
  await page.getByText("This game is not counted").waitFor();
});

test("Teach me lights a tile and its target, explains the end of a row, and leads to a win", async (t) => {
  const page = await visit(t, slideRoute("2 3 6 1 0 4 7 5 8"));
  await fromMenu(page, "Teach me");
  await coach(page).getByText("Walk 1 home").waitFor();
  const lit = async (mark) => slide.middleOf(page.locator(`.slide-mark.${mark}`));
  const near = (a, b) => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 2);
  near(await lit("watched"), await slide.middleOf(tile(page, 1)));
  near(await lit("target"), await slide.middleOf(slide.cell(page, 0)));
  assert.equal((await slide.shownNumbers(page)).length, 8);
  await assertAccessible(page);

  const lessons = new Set();
  const hasNextMove = () => page.locator(".slide-mark.next, .slide-table.solved").evaluate((it) => it.matches(".next"));
  while (await hasNextMove()) {
    lessons.add(await coach(page).textContent());
    await followArrow(page);
  }
  assert.match([...lessons].join(), /last two tiles of a row/);
  await page.getByText("Won with help.").waitFor();
});

test("a coach that cannot load says so, and play goes on", async (t) => {
  const prepare = (context) => context.route("**/worker.js", (route) => route.abort());
  const page = await visit(t, slideRoute(NEAR), { prepare, expectedErrors: /worker\.js/ });
  await button(page, "Hint").click();
  await coach(page).getByText("The coach could not be loaded").waitFor();
  await press(page, "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown");
  await heading(page, "Picture complete!");
  assert.equal(await page.getByText("Won with help.").count(), 0);
});
