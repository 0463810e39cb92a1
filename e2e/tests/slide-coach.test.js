import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { button, eventually, fromMenu, heading, PHONE, reload, useBrowser } from "../support/browser.js";
import { records, shelf } from "../support/games.js";
import * as slide from "../support/slide.js";
import { seeded } from "../support/random.js";

const { expectBoard, followArrow, movesMade, press, shuffled, slideRoute, tile } = slide;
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
  for (const [number, words] of [[3, "up. 4 moves"], [6, "up. 3 moves"], [9, "right. 2 moves"], [8, "down. 1 move"]]) {
    await button(page, "Hint").tap();
    await coach(page).getByText(`Tile ${number} ${words} to go (shortest possible).`).waitFor();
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

test("on a big board each hint that is followed leaves fewer moves, and claims no proof", async (t) => {
  const page = await visit(t, slideRoute(shuffled(7, seeded(2))));
  await page.getByText(/^Par \d+, best known$/).waitFor();
  let left = Infinity;
  for (let hint = 0; hint < 6; hint++) {
    await press(page, "Alt+h");
    const [, now] = (await coach(page).getByText(/to go \(best known/).textContent()).match(/(\d+) moves/);
    assert.ok(Number(now) < left, `${now} after ${left}`);
    left = Number(now);
    await followArrow(page);
    await page.locator(".bubble").waitFor({ state: "detached" });
  }
});

test("Show me warns first, pauses, speeds up and ends as a loss", async (t) => {
  const page = await visit(t, slideRoute(HARDEST));
  await fromMenu(page, "Show me");
  await coach(page).getByText("counts as a loss").waitFor();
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
  await heading(page, "The coach finished it");
  assert.equal(await movesMade(page), 31);
  const [summary] = Object.values(await shelf(page, "summaries"));
  assert.equal(JSON.parse(summary).ending, "shown");
});

test("a move of the player's own stops Show me, and a limit that is too near prevents it", async (t) => {
  const page = await visit(t, slideRoute(HARDEST, { limit: 31 }));
  await press(page, "ArrowDown", "ArrowUp");
  await fromMenu(page, "Show me");
  await button(page, "Play it").click();
  await coach(page).getByText("My way takes 31 moves. You have only 29 left").waitFor();
  await expectBoard(page, HARDEST, 2);

  await fromMenu(page, "Restart");
  await expectBoard(page, HARDEST, 0);
  await fromMenu(page, "Show me");
  await button(page, "Play it").click();
  await eventually(async () => assert.ok((await movesMade(page)) > 0));
  await press(page, "Control+z");
  await page.locator(".bubble").waitFor({ state: "detached" });
});

test("par is found for a new puzzle, kept across a reload, and sets the move limit", async (t) => {
  const page = await visit(t, slideRoute(HARDEST));
  await page.getByText("Par 31, shortest possible").waitFor();
  await eventually(async () => assert.ok((await shelf(page, "device"))["slide.pars"]));
  await silenceCoach(page.context());
  await reload(page);
  await page.getByText("Par 31, shortest possible").waitFor();
  await page.context().unrouteAll();
  await reload(page);

  await button(page, "New").click();
  for (const label of ["3×3", "Medium", "2 × par"]) {
    await page.getByRole("radio", { name: label }).check();
  }
  await button(page, "Start").click();
  const { par, limit } = await eventually(async () => (await records(page)).find(({ deal }) => deal.limit).deal);
  assert.ok(par.proven && par.moves <= 16 && limit === 2 * par.moves);
  await page.getByText(`0 of ${limit}`).waitFor();
});

test("the daily has a proven par without the coach", async (t) => {
  const page = await visit(t, "slide/daily", { prepare: silenceCoach });
  await page.getByText(/^Par \d+, shortest possible$/).waitFor();
});

test("the review marks a detour, and the player tries again from it", async (t) => {
  const page = await visit(t, slideRoute(NEAR));
  await press(page, "ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");
  await button(page, "Review").click();
  await heading(page, "One detour, at move 2, cost 4 moves");
  await page.getByText("This detour cost 4 moves. Better: Tile 6 up. 4 moves from home.").waitFor();
  assert.equal(await page.locator(".plot .flag").count(), 1);
  await expectBoard(page, "1 2 3 4 0 8 7 9 6", 2);
  await assertAccessible(page);

  await button(page, "Try again from here").click();
  await expectBoard(page, "1 2 3 4 8 0 7 9 6", 1);
  await press(page, "ArrowUp", "ArrowRight", "ArrowDown");
  await page.getByText("This game is not counted").waitFor();
});

test("Teach me lights a tile and its target, explains the end of a row, and leads to a win", async (t) => {
  const page = await visit(t, slideRoute(HARDEST));
  await fromMenu(page, "Teach me");
  await coach(page).getByText("Walk 1 home").waitFor();
  const lit = async (mark) => slide.middleOf(page.locator(`.slide-mark.${mark}`));
  const near = (a, b) => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 2);
  near(await lit("watched"), await slide.middleOf(tile(page, 1)));
  near(await lit("target"), await slide.middleOf(slide.cell(page, 0)));
  assert.equal((await slide.shownNumbers(page)).length, 8);
  await assertAccessible(page);

  const lessons = new Set();
  while ((await slide.spokenBoard(page)) !== "1 2 3 4 5 6 7 8 0") {
    await page.locator(".slide-mark.next").waitFor();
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
  await coach(page).getByText("The coach could not start").waitFor();
  await press(page, "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown");
  await heading(page, "Picture complete!");
  assert.equal(await page.getByText("Won with help.").count(), 0);
});
