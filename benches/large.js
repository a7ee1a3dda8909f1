// The page at 100,000 nodes and 1,000,000 edges, and its memory over many changes.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { say } from "../scripts/shell.js";
import { explore } from "./exploring.js";
import { benchLeaks } from "./leaks.js";
import { residentMegabytes } from "./memory.js";
import { done, openFile, showView, timeStopping } from "./page-driver.js";
import { plantedGraph } from "./planted.js";
import { timeEmbedding, withGraph } from "./tab.js";
import { target } from "./targets.js";

/** Where the default is ten. Memory is the same, and the suite stays short. */
const WALKS_PER_NODE = 3;
/** A layout is useful once each community spreads over no more than this share of the whole. */
const USEFUL_SPREAD = 0.5;

/** @typedef {import("@playwright/test").Page} Page */

/** @type {import("./browser.js").Suite} */
export async function benchLarge(chromium, { only }) {
  if (only !== "leaks") await benchSize(chromium);
  if (only !== "size") await benchLeaks(chromium);
}

/** @param {import("./browser.js").Chromium} chromium */
async function benchSize(chromium) {
  const { browser, origin } = chromium;
  const text = plantedGraph({ nodes: 100_000, edgesPerNode: 10, communities: 8, inside: 0.93 });
  const folder = mkdtempSync(join(tmpdir(), "walkscope-"));
  writeFileSync(join(folder, "large.tsv"), text);
  const idle = await residentMegabytes(browser).catch(() => 0);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${origin}/dist/#view=graph`);
  await done(page);
  const longestTask = await watchTasks(page);
  let peak = 0;
  const sampling = setInterval(async () => {
    const now = await residentMegabytes(browser).catch(() => 0);
    peak = Math.max(peak, now);
  }, 250);
  const exploreView = async (/** @type {string} */ view) => {
    target(`100,000 nodes, ${view}: frames a second in a pan`, await explore(page), { least: 30 }, "");
    target(`100,000 nodes, ${view}: longest task`, await longestTask(), { most: 100 }, " ms");
  };

  const dropped = performance.now();
  await openFile(page, join(folder, "large.tsv"), "100,000 nodes");
  await page.evaluate(whenDrawn, Infinity);
  target("100,000 nodes: drop to first picture", since(dropped), { most: 5 }, " s");
  await page.evaluate(whenDrawn, USEFUL_SPREAD);
  target("100,000 nodes: drop to a layout that parts the communities", since(dropped), { most: 10 }, " s");
  await done(page);
  say(`The layout had finished ${since(dropped).toFixed(1)} s after the drop.`);
  target("100,000 nodes: longest task while opening", await longestTask(), { most: 200 }, " ms");
  await exploreView("Graph");

  await showView(page, "Rank");
  await done(page);
  await exploreView("Rank");
  await page.getByRole("button", { name: "Betweenness", exact: true }).click();
  say(await page.getByText(/takes about/).innerText());
  await page.getByRole("button", { name: "Compute exact betweenness" }).click();
  const cancelling = await timeStopping(page.getByRole("button", { name: "Cancel" }));
  target("100,000 nodes: cancel exact betweenness", cancelling, { most: 100 }, " ms");

  const peakBefore = peak;
  const training = timeTraining(page);
  // Once the workers of the other views have been replaced.
  await page
    .getByRole("status")
    .filter({ hasText: /^(Counting|Training)/ })
    .waitFor();
  await page.waitForTimeout(1000);
  peak = 0;
  const inPage = await training;
  clearInterval(sampling);
  await exploreView("Embed");
  if (peak > 0) {
    const [none, before, during] = [idle, peakBefore, peak].map((size) => size.toFixed(0));
    say(
      `The whole browser held ${none} MB with no tab, at most ${before} MB before training, and ${during} MB in it.`,
    );
    target("100,000 nodes: the tab's peak memory while training", peak - idle, { most: 1000 }, " MB");
  }
  await page.close();
  rmSync(folder, { recursive: true });

  const { seconds } = await withGraph(chromium, text, { weighted: true }, (graph) =>
    timeEmbedding(graph, { walksPerNode: WALKS_PER_NODE }),
  );
  say(
    `Training took ${inPage.toFixed(1)} s in the page, with its last picture, and ${seconds.toFixed(1)} s in the library.`,
  );
  target("100,000 nodes: training's time in the page, against the library's", inPage / seconds, {
    most: 1.2,
  });
}

/** @param {number} start */
function since(start) {
  return (performance.now() - start) / 1000;
}

/**
 * By a link to the open graph, so that no run with other settings starts first.
 * @param {Page} page
 */
async function timeTraining(page) {
  const start = performance.now();
  await page.evaluate((walks) => {
    const graph = [...new URLSearchParams(location.hash.slice(1))].filter(([key]) =>
      ["graph", "saved"].includes(key),
    );
    location.hash = `${new URLSearchParams(graph)}&view=embed&walksPerNode=${walks}`;
  }, WALKS_PER_NODE);
  await page
    .getByRole("status")
    .filter({ hasText: /^Done: .* updates/ })
    .waitFor({ timeout: 600_000 });
  return since(start);
}

/**
 * Gives a function for the longest task on the main thread since its last call. Browsers report none under 50 ms.
 * @param {Page} page
 */
async function watchTasks(page) {
  const durations = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const found = [];
    new PerformanceObserver((list) => found.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return found;
  });
  return () => durations.evaluate((found) => Math.max(50, ...found.splice(0)));
}

/**
 * Runs in the page. Waits until the graph's picture has a crowd of nodes, and until those of each colour
 * spread over no more than this share of the whole.
 * @param {number} share
 */
async function whenDrawn(share) {
  /** @param {number[][]} points */
  const squares = (points) =>
    [0, 1].reduce((total, axis) => {
      const mean = points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      return total + points.reduce((sum, point) => sum + (point[axis] - mean) ** 2, 0);
    }, 0);
  const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(160, 100).getContext("2d")
  );
  for (; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    copy.reset();
    copy.imageSmoothingEnabled = false;
    copy.drawImage(/** @type {HTMLCanvasElement} */ (document.querySelector(".pane canvas")), 0, 0, 160, 100);
    const { data } = copy.getImageData(0, 0, 160, 100);
    const pixels = Array.from({ length: 16_000 }, (_, at) => ({
      place: [at % 160, Math.floor(at / 160)],
      rgba: data.subarray(4 * at, 4 * at + 4),
    }));
    const inked = pixels.filter(({ rgba }) => rgba[3] > 128);
    const hues = Map.groupBy(inked, ({ rgba }) => String([...rgba.subarray(0, 3)].map((part) => part >> 5)));
    const within = [...hues.values()].reduce(
      (sum, group) => sum + squares(group.map(({ place }) => place)),
      0,
    );
    const isLarge = document.querySelector(".facts")?.textContent?.includes("100,000");
    if (
      isLarge &&
      inked.length > 800 &&
      Math.sqrt(within / squares(inked.map(({ place }) => place))) <= share
    )
      return;
  }
}
