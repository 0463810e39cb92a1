// The input benchmarks on a page that does nothing but move one box beside a busy worker. No game
// can do better on the same machine. Each prints its figures, and returns its p95.

import { PHONE } from "./browser.js";
import { SLOWDOWN, slowDown, watchInput } from "./figures.js";
import { carry, finger } from "./klondike.js";

const PAGE = `<meta name="viewport" content="width=device-width"><body style="height: 100vh; margin: 0; touch-action: none">
  <div style="width: 48px; height: 64px; background: green; will-change: transform"></div>
  <script>
    const { style } = document.querySelector("div");
    onpointermove = ({ x, y }) => (style.transform = "translate(" + x + "px, " + y + "px)");
    onkeydown = () => (style.transform = style.transform ? "" : "translate(48px)");
    new Worker(URL.createObjectURL(new Blob(["for (;;);"])));
  </script>`;

async function measure(browser, title, types, act) {
  const page = await browser.newPage(PHONE);
  await page.setContent(PAGE);
  await slowDown(page);
  const report = await watchInput(page, types);
  await act(page);
  console.log(`${title} on a bare page, CPU slowed ${SLOWDOWN} times`);
  const p95 = await report();
  await page.close();
  return p95;
}

export function bareDrags(browser, drags, steps) {
  return measure(browser, `${drags} drags`, ["pointerdown", "pointermove", "pointerup"], async (page) => {
    const hand = await finger(page);
    for (let drag = 0; drag < drags; drag++) {
      await carry(hand, { x: 330, y: 150 }, { x: 30, y: 100 }, steps);
      await hand.up();
    }
  });
}

export function bareKeys(browser, keys) {
  return measure(browser, `${keys} keys`, ["keydown"], async (page) => {
    for (let key = 0; key < keys; key++) {
      await page.keyboard.press("ArrowLeft");
      await page.waitForTimeout(150);
    }
  });
}
