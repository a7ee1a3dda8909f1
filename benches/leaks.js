// Whether memory stays flat over 200 changes of settings and 50 changes of graph.
import { setTimeout } from "node:timers/promises";
import { say } from "../scripts/shell.js";
import { printTable } from "./browser.js";
import { residentMegabytes } from "./memory.js";
import { done, openFile, showView } from "./page-driver.js";
import { plantedGraph } from "./planted.js";
import { target } from "./targets.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {import("./browser.js").Chromium} chromium */
export async function benchLeaks({ browser, origin }) {
  say("Changing settings and graphs");
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(`${origin}/dist/`);
  await done(page);
  const rows = [];
  for (const [name, change, warmUp, times] of /** @type {const} */ ([
    ["settings", changeSetting, 40, 200],
    ["graph", changeGraph, 10, 50],
  ])) {
    for (let turn = 0; turn < warmUp; turn++) await change(page, turn);
    const before = await measure(page);
    for (let turn = warmUp; turn < warmUp + times; turn++) await change(page, turn);
    const after = await measure(page);
    target(
      `Growth of the heap over ${times} changes of ${name}`,
      Number(after[0]) - Number(before[0]),
      { most: 2 },
      " MB",
    );
    rows.push([`${times} changes of ${name}`, ...before.map((value, at) => `${value} → ${after[at]}`)]);
  }
  await page.close();
  printTable(
    [
      "After collecting garbage",
      "Heap and arrays (MB)",
      "Wasm (MB)",
      "Whole browser (MB)",
      "Workers",
      "Listeners",
      "Elements",
    ],
    rows,
  );
}

/**
 * Every other change comes while the run before is still under way.
 * @param {Page} page
 * @param {number} turn
 */
async function changeSetting(page, turn) {
  await page.getByRole("slider", { name: turn % 2 ? "In-out q" : "Return p" }).fill(String(1 + (turn % 29)));
  if (turn % 2) await done(page);
}

/**
 * A new file each time, in each of three views in turn. Its work has begun when the next comes.
 * @param {Page} page
 * @param {number} turn
 */
async function changeGraph(page, turn) {
  await showView(page, ["Embed", "Rank", "Graph"][turn % 3]);
  const plan = { nodes: 1000, edgesPerNode: 20, communities: 8, inside: 0.9 };
  const [name, buffer] = [`graph-${turn}.tsv`, Buffer.from(plantedGraph(plan, turn + 1))];
  await openFile(page, { name, mimeType: "text/plain", buffer }, name);
  await page.waitForTimeout(100);
}

/**
 * With the same sample and view on show each time.
 * @param {Page} page
 */
async function measure(page) {
  await page.evaluate(() => {
    location.hash = "view=embed&graph=karate";
  });
  await page.getByText("34 nodes").waitFor();
  await done(page);
  const debugging = await page.context().newCDPSession(page);
  await debugging.send("HeapProfiler.collectGarbage");
  await debugging.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await debugging.send("Runtime.getHeapUsage");
  const { jsEventListeners, nodes } = await debugging.send("Memory.getDOMCounters");
  // A follower thread answers nothing, and has no memory but its leader's.
  const wasm = await Promise.all(
    page
      .workers()
      .map((worker) => Promise.race([worker.evaluate(wasmBytes).catch(() => 0), setTimeout(1000, 0)])),
  );
  const resident = await residentMegabytes(
    /** @type {import("@playwright/test").Browser} */ (page.context().browser()),
  ).catch(() => NaN);
  await debugging.detach();
  const sizes = [usedSize + backingStorageSize, wasm.reduce((sum, bytes) => sum + bytes, 0)];
  return [
    ...sizes.map((bytes) => (bytes / 1e6).toFixed(1)),
    resident.toFixed(0),
    page.workers().length,
    jsEventListeners,
    nodes,
  ];
}

/**
 * Runs in a worker, and asks its service as the scheduler does: by a message in Comlink's form.
 * @returns {Promise<number>}
 */
function wasmBytes() {
  return new Promise((resolve) => {
    const { postMessage } = self;
    self.postMessage = (
      /** @type {{ id: string, value: number }} */ answer,
      /** @type {unknown} */ moved,
    ) => {
      if (answer.id !== "benchmark") return Reflect.apply(postMessage, self, [answer, moved]);
      self.postMessage = postMessage;
      resolve(answer.value);
    };
    const data = { id: "benchmark", type: "APPLY", path: ["memoryBytes"], argumentList: [] };
    self.dispatchEvent(new MessageEvent("message", { data }));
  });
}
