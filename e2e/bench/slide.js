// The sliding puzzle in a real browser: how soon hints come, what the coach's worker weighs, and
// how the largest board answers a key on a slow processor.
//
//   node e2e/bench/slide.js [--boards 10] [--fours 50] [--moves 300] [--seed 1]
//
// It reads the client that `PARLOUR_BIN` or `PARLOUR_SITE` names, which should be a release build.

import { parseArgs } from "node:util";
import { PHONE, launch } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { seeded, shuffled, slideRoute } from "../support/slide.js";

const DEFAULTS = { boards: "10", fours: "50", moves: "300", seed: "1" };
const options = Object.fromEntries(Object.entries(DEFAULTS).map(([name, value]) => [name, { type: "string", default: value }]));
const { boards, fours, moves, seed } = parseArgs({ options }).values;

const PROOF_WAIT_MS = 9000;
const SLOWDOWN = 4;
const random = seeded(Number(seed));

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function spread(values) {
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => Math.round(percentile(values, share)));
  return `median ${median} ms, p95 ${p95} ms, worst ${worst} ms`;
}

/** A deal that comes with a par, as a daily does, gives the coach the least head start. */
function routeWithPar(side) {
  const board = shuffled(side, random);
  const distance = (number, cell) =>
    number && Math.abs(Math.floor((number - 1) / side) - Math.floor(cell / side)) + Math.abs(((number - 1) % side) - (cell % side));
  const least = board.split(" ").map(Number).map(distance).reduce((sum, steps) => sum + steps);
  return slideRoute(board, { par: { moves: least, proven: false } });
}

async function open(page, site, route) {
  const old = await page.$(".board");
  await page.goto(`${site.url}#/${route}`);
  await old?.waitForElementState("hidden");
  await page.locator(".slide-cells").waitFor({ timeout: 120_000 });
}

/** Milliseconds from pressing Hint to the first hint, and to a proven one if that is awaited. */
function timeHint(page, proofWait) {
  return page.evaluate(async (proofWait) => {
    const advice = document.querySelector(".advice");
    const until = (text, limit) =>
      new Promise((resolve) => {
        const look = () => advice.textContent.includes(text) && resolve(performance.now() - start);
        new MutationObserver(look).observe(advice, { subtree: true, childList: true, characterData: true });
        setTimeout(resolve, limit, Infinity);
      });
    const answers = Promise.all([until("to go", 30_000), until("shortest possible", proofWait)]);
    const start = performance.now();
    [...document.querySelectorAll(".dock button")].find((button) => button.textContent.includes("Hint")).click();
    const [first, proven] = await answers;
    return { first, proven };
  }, proofWait);
}

/** WebAssembly memory never shrinks, so its size is its peak. */
async function workerMegabytes(page) {
  const bytes = await page.workers()[0].evaluate(async () => (await (await import(new URL("coach.js", location))).default()).memory.buffer.byteLength);
  return bytes / 2 ** 20;
}

/** Each size gets a new page, which is looked at for a second. After that, Hint is pressed at once. */
async function hints(browser, site, side) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const times = [];
  for (let board = 0; board < Number(side === 4 ? fours : boards); board++) {
    await open(page, site, routeWithPar(side));
    await page.waitForTimeout(board === 0 ? 1000 : 0);
    times.push(await timeHint(page, side === 4 ? PROOF_WAIT_MS : 0));
  }
  const firsts = times.map(({ first }) => first);
  const memory = (await workerMegabytes(page)).toFixed(0);
  console.log(`${side}×${side} first hint: ${spread(firsts)}; on a new page ${Math.round(firsts[0])} ms; worker ${memory} MB`);
  if (side === 4) {
    const proofs = times.map(({ proven }) => proven);
    console.log(`4×4 proven within 1 s: ${proofs.filter((ms) => ms <= 1000).length} of ${proofs.length}; ${spread(proofs)}`);
  }
  await page.close();
}

/** Notes the time from each arrow key to the end of the frame that shows it, and every long task. */
function watchInput() {
  window.measured = { latencies: [], longTasks: [] };
  const note = (list) => window.measured.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
  addEventListener("keydown", ({ key, timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => key.startsWith("Arrow") && window.measured.latencies.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

/** The coach works on par from the start, and is asked for a hint before every tenth move. */
async function sliding(browser, site) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await open(page, site, slideRoute(shuffled(9, random)));
  await page.getByText("Par ").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watchInput);
  for (let move = 0; move < Number(moves); move++) {
    const labels = await page.evaluate(() => [...document.querySelectorAll('.slide-cells [tabindex="0"]')].map((cell) => cell.ariaLabel));
    const way = labels[Math.floor(random() * labels.length)].split(" ").at(-1);
    if (move % 10 === 0) {
      await page.keyboard.press("Alt+h");
      await page.waitForTimeout(100);
    }
    await page.keyboard.press(`${move % 5 ? "" : "Shift+"}Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await page.waitForTimeout(150);
  }
  const { latencies, longTasks } = await page.evaluate(() => window.measured);
  const longest = longTasks.length ? `, the longest ${Math.round(Math.max(...longTasks))} ms` : "";
  console.log(`9×9 with the CPU slowed ${SLOWDOWN} times, ${latencies.length} moves: key to frame ${spread(latencies)}`);
  console.log(`9×9 long tasks: ${longTasks.length}${longest}; worker ${(await workerMegabytes(page)).toFixed(0)} MB`);
  await page.close();
}

const [browser, site] = await Promise.all([launch(), startSite()]);
try {
  console.log("Targets: a first hint within 300 ms and 128 MB; nine 4×4 in ten proven within 1 s; p95 within 50 ms; no long task.");
  for (const side of [3, 4, 5, 6, 7, 8, 9]) {
    await hints(browser, site, side);
  }
  await sliding(browser, site);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
