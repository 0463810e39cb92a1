// What the benchmarks measure with, and how they print it.

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** The median, the percentile at `share` and the worst of some milliseconds. */
export function spread(values, share = 0.95) {
  const [median, high, worst] = [0.5, share, 1].map((at) => percentile(values, at).toFixed(1));
  return `median ${median} ms, p${share * 100} ${high} ms, worst ${worst} ms`;
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return devtools;
}

/** WebAssembly memory never shrinks, so its size is its peak. */
export async function workerMegabytes(page) {
  const bytes = await page
    .workers()[0]
    .evaluate(async () => (await (await import("./coach.js")).default()).memory.buffer.byteLength);
  return Math.round(bytes / 2 ** 20);
}

/**
 * Times each event of these types until the frame after it is painted. Returns a function that
 * prints the result, beside the bare page's p95 if it is given one, and returns its own p95.
 */
export async function watchInput(page, types) {
  await page.evaluate((types) => {
    const seen = (window.seen = { latencies: [], longTasks: [] });
    new PerformanceObserver((list) =>
      seen.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    const time = ({ key, timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        ["Shift", "Alt", "Control"].includes(key) || seen.latencies.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    };
    types.forEach((type) => addEventListener(type, time, true));
  }, types);
  return async (bareP95) => {
    const { latencies, longTasks } = await page.evaluate(() => window.seen);
    console.log(`  input to screen, ${latencies.length} events: ${spread(latencies)}`);
    const p95 = percentile(latencies, 0.95);
    if (bareP95 !== undefined) {
      console.log(`  p95 less the bare page's: ${(p95 - bareP95).toFixed(1)} ms (target 17 ms)`);
    }
    console.log(`  long tasks: ${longTasks.map((ms) => `${ms} ms`).join(", ") || "none"} (target none)`);
    return p95;
  };
}
