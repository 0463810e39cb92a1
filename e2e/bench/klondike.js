// Klondike in a browser: how soon the coach has a verdict, and how a long drag feels meanwhile.
//
//   node e2e/bench/klondike.js [DEALS]
//
// It measures the program that PARLOUR_BIN names, or the client in PARLOUR_SITE. Use a release build.

import { PHONE, launch, ready } from "../support/browser.js";
import { LONG, PACK, buildLongRun, card, carry, finger, grip, pile, route, settled, toggle } from "../support/klondike.js";
import { startSite } from "../support/site.js";

const DEALS = Number(process.argv[2] ?? 500);
const TIME_LIMIT_MS = 20_000;
const SLOWDOWN = 4;
const DRAGS = 8;
const STEPS_A_DRAG = 40;

/** The same deals in every run. */
function shuffledDeals(draw) {
  let state = 2026;
  const random = () => (state = (state * 48_271) % 2_147_483_647);
  const shuffled = () => PACK.map((name) => [random(), name]).sort(([a], [b]) => a - b).map(([, name]) => name);
  return Array.from({ length: DEALS }, () => ({ cards: shuffled().join(""), draw, scoring: "standard" }));
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1);
}

function spread(values, share) {
  return `median ${percentile(values, 0.5)} ms, p${share * 100} ${percentile(values, share)} ms, slowest ${percentile(values, 1)} ms`;
}

/** In the page: keeps hold of the coach's worker, to put questions to it beside the page's own. */
function shareWorker() {
  let ticket = 1_000_000;
  let worker;
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      worker = this;
    }
  };
  window.verdict = (deal, time_limit_ms) =>
    new Promise((resolve, reject) => {
      const [mine, start] = [++ticket, performance.now()];
      worker.addEventListener("message", function hear({ data }) {
        const { ticket, status } = JSON.parse(data);
        if (ticket === mine && !status.SoFar) {
          worker.removeEventListener("message", hear);
          const ms = performance.now() - start;
          return status.Done ? resolve({ deal, ms, ...JSON.parse(status.Done) }) : reject(new Error(status.Failed));
        }
      });
      const question = JSON.stringify({ verdict: { deal, moves: [] } });
      worker.postMessage(JSON.stringify({ Ask: { ticket: mine, game: "klondike", question, time_limit_ms } }));
    });
}

async function open(browser, site) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  await context.addInitScript(shareWorker);
  const page = await context.newPage();
  await page.goto(`${site.url}#/${route(LONG)}`);
  await ready(page);
  await toggle(page, "Coach’s light");
  await page.locator(".coach-light:not(.thinking)").waitFor();
  return page;
}

/** Returns the deal that took longest. */
async function timeVerdicts(page, draw) {
  const results = [];
  for (const deal of shuffledDeals(draw)) {
    results.push(await page.evaluate(([deal, limit]) => window.verdict(deal, limit), [deal, TIME_LIMIT_MS]));
  }
  const times = results.map(({ ms }) => ms);
  const share = (test) => `${((100 * results.filter(test).length) / DEALS).toFixed(1)}%`;
  // A WebAssembly memory never shrinks, so its size is its peak.
  const bytes = await page.workers()[0].evaluate(async () => (await (await import("./coach.js")).default()).memory.buffer.byteLength);
  console.log(`Draw ${draw}, ${DEALS} fresh deals: ${spread(times, 0.9)}`);
  console.log(`  within 100 ms: ${share(({ ms }) => ms <= 100)} (target 90%)`);
  console.log(`  winnable: ${share(({ verdict }) => verdict === "winnable")}, unknown: ${share(({ verdict }) => verdict === "unknown")}`);
  console.log(`  worker memory: ${(bytes / 2 ** 20).toFixed(0)} MB (limit 256)`);
  return results.reduce((slowest, result) => (result.ms > slowest.ms ? result : slowest)).deal;
}

/** In the page: times each input until the frame after it is painted, and keeps the coach busy. */
function watch(hardDeal) {
  const seen = (window.seen = { latencies: [], longTasks: [], thinkingMs: 0 });
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(type, ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.latencies.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    }, true);
  }
  // The coach remembers its verdicts, but not a search that was cut short.
  const think = async () => {
    const { ms } = await window.verdict(hardDeal.deal, hardDeal.limit);
    seen.thinkingMs += ms;
    think();
  };
  think();
}

async function timeDrags(page, hardDeal) {
  await buildLongRun(page);
  await settled(page);
  const hand = await finger(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watch, { deal: hardDeal, limit: 100 });
  const start = Date.now();
  for (let turn = 0; turn < DRAGS; turn++) {
    const [from, to] = [await grip(card(page, "KS")), await grip(pile(page, "column-1"))];
    await carry(hand, from, to, STEPS_A_DRAG);
    await hand.up();
    // The drop turns a card up where the king lay, so only undo can take the run back.
    await page.locator('.pile#column-1[aria-label*="king of spades"]').waitFor();
    await settled(page);
    await page.keyboard.press("Control+z");
  }
  const { latencies, longTasks, thinkingMs } = await page.evaluate(() => window.seen);
  const busy = ((100 * thinkingMs) / (Date.now() - start)).toFixed(0);
  console.log(`${DRAGS} drags of 13 cards, CPU slowed ${SLOWDOWN} times, coach busy ${busy}% of the time`);
  console.log(`  input to screen, ${latencies.length} events: ${spread(latencies, 0.95)} (target p95 50 ms)`);
  console.log(`  long tasks: ${longTasks.map((ms) => `${ms} ms`).join(", ") || "none"} (target none)`);
}

const [browser, site] = await Promise.all([launch(), startSite()]);
try {
  let hardDeal;
  for (const draw of [1, 3]) {
    const page = await open(browser, site);
    hardDeal = await timeVerdicts(page, draw);
    await page.context().close();
  }
  await timeDrags(await open(browser, site), hardDeal);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
