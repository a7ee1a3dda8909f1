// How the page feels: its first download, the wait after moving q, and its frames while Cora trains.
import { gzipSync } from "node:zlib";
import { median, printTable } from "./browser.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
const done = (page) => page.getByRole("status").filter({ hasText: /^Done/ }).waitFor({ timeout: 120_000 });

/** @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium */
export async function benchPage({ browser, origin }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  /** @type {Map<string, Promise<Buffer>>} */
  const downloads = new Map();
  page.context().on("response", (response) => downloads.set(response.url(), response.body()));
  await page.goto(`${origin}/dist/`);
  await done(page);
  const sizes = (await Promise.all(downloads.values())).map((body) => gzipSync(body).length);
  const rows = [
    ["First picture, gzipped", `${Math.round(sizes.reduce((a, b) => a + b) / 1000)} kB`, "500 kB"],
  ];

  const debugging = await page.context().newCDPSession(page);
  for (const [rate, target] of [
    [1, 100],
    [4, 300],
  ]) {
    await debugging.send("Emulation.setCPUThrottlingRate", { rate });
    const waits = await timeSlider(page);
    const name = `Move q until the retrained picture draws${rate > 1 ? `, page throttled ${rate}x` : ""}`;
    rows.push([
      name,
      `${median(waits).toFixed(0)} ms (worst ${Math.max(...waits).toFixed(0)})`,
      `${target} ms`,
    ]);
  }
  await debugging.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  /** @type {number[][]} */
  const grids = [];
  for (let run = 0; run < 5; run++) grids.push(await timeGrid(browser, origin));
  const [first, whole] = [0, 1].map((kind) => median(grids.map((times) => times[kind])).toFixed(0));
  rows.push([
    "A scored 5x5 grid on Les Misérables, from the click on Compare: first seed",
    `${first} ms`,
    "1000 ms",
  ]);
  rows.push(["The same: three seeds and the verdict", `${whole} ms`, ""]);

  await page.getByLabel("Sample").selectOption("cora");
  const { rate, longest } = await timeFrames(page);
  rows.push(["Frames a second while Cora trains", rate.toFixed(0), "60"]);
  rows.push(["Longest task over 50 ms meanwhile", longest > 0 ? `${longest} ms` : "none", "none"]);
  await page.close();
  printTable(["In the page", "Measured", "Target"], rows);
}

/**
 * From the input event to the first frame after the run has finished.
 * @param {Page} page
 */
function timeSlider(page) {
  return page
    .getByRole("slider", { name: "In-out q" })
    .evaluate(async (/** @type {HTMLInputElement} */ slider) => {
      const status = /** @type {Element} */ (document.querySelector("[role=status]"));
      const waits = [];
      for (let stop = 1; stop <= 31; stop += 2) {
        const start = performance.now();
        slider.value = String(stop);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        do await new Promise(requestAnimationFrame);
        while (/^(Training|Counting)/.test(status.textContent ?? ""));
        waits.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 300));
      }
      return waits;
    });
}

/**
 * In a fresh browser profile, so that the time includes loading the view and the scores' wasm.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
async function timeGrid(browser, origin) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(`${origin}/dist/`);
  await done(page);
  const times = await page
    .getByRole("button", { name: "Compare" })
    .evaluate(async (/** @type {HTMLElement} */ tab) => {
      const start = performance.now();
      const when = async (/** @type {string} */ selector, /** @type {number} */ count) => {
        while (document.querySelectorAll(selector).length < count) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      };
      tab.click();
      return [await when(".grid-cell .reading b", 25), await when(".headline", 1)];
    });
  await page.close();
  return times;
}

/** @param {Page} page */
function timeFrames(page) {
  return page.getByRole("status").evaluate(async (status) => {
    let longest = 0;
    new PerformanceObserver((list) => {
      longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    const start = performance.now();
    let frames = 0;
    for (; frames < 30 || !status.textContent?.startsWith("Done"); frames++)
      await new Promise(requestAnimationFrame);
    return { rate: (1000 * frames) / (performance.now() - start), longest };
  });
}
