// Betweenness, closeness, diameter and PageRank in Chromium beside igraph, taking turns, each on one thread.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { say } from "../../scripts/shell.js";
import { median, printTable } from "../browser.js";
import { fetchData, setUpPython, startPeers } from "./python.js";
import { readEdges } from "./training.js";

const MEASURES = ["betweenness", "closeness", "diameter", "pagerank"];

/** @typedef {{ seconds: number, values: number[] }} Timed */

/**
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchMeasures({ browser, origin }, { data, only = "", runs }) {
  setUpPython();
  const [graphs, names] = data ? [data, ["facebook", "pubmed"]] : [fetchData(), ["cora", "blogcatalog"]];
  const python = startPeers("measures.py");
  const rows = [];

  for (const graph of names.filter((name) => existsSync(join(graphs, name)))) {
    // Self-loops are left out, since igraph's PageRank counts them twice and networkx's once.
    const text = readEdges(join(graphs, graph)).replace(/^(.+)\t\1\n/gm, "");
    for (const measure of MEASURES.filter((measure) => `${measure} ${graph}`.includes(only))) {
      const page = await browser.newPage();
      await page.goto(`${origin}/dist/icon.svg`);
      const opened = await page.evaluateHandle(
        async ({ library, text }) =>
          (await import(library)).openGraph(text, { directed: false, weights: "ignore" }),
        { library: `${origin}/lib/index.js`, text },
      );
      const edges = await opened.evaluate(({ edges: { nodes, sources, targets } }) => ({
        nodes,
        sources: [...sources],
        targets: [...targets],
      }));
      const first = await opened.evaluate(timeInPage, measure);
      /** @type {{ ours: Timed, theirs: Timed }[]} */
      const results = [];
      for (let run = 1; run <= runs; run++) {
        say(`${measure} ${graph}, run ${run} of ${runs}`);
        const ours = await opened.evaluate(timeInPage, measure);
        results.push({ ours, theirs: await python.ask({ ...edges, measure }) });
      }
      await page.close();

      const ours = median(results.map(({ ours }) => ours.seconds));
      const theirs = median(results.map(({ theirs }) => theirs.seconds));
      rows.push([
        `${measure} ${graph}`,
        ...[first.seconds, ours, theirs].map((seconds) => seconds.toPrecision(3)),
        `${(theirs / ours).toFixed(1)}x`,
        difference(first.values, results[0].theirs.values).toExponential(0),
      ]);
    }
  }
  python.close();
  printTable(["Work", "First call", "Walkscope", "igraph", "Walkscope's lead", "Largest difference"], rows);
  say("Times are in seconds. The first call includes indexing the graph and compiling the wasm.");
}

/**
 * Runs in the page, and gives scores on igraph's scale.
 * @param {import("../../www/engine/index.js").Graph} graph
 * @param {string} measure
 * @returns {Promise<Timed>}
 */
async function timeInPage(graph, measure) {
  const name = /** @type {import("../../www/engine/index.js").MeasureName} */ (measure);
  const start = performance.now();
  const values =
    measure === "diameter"
      ? [(await graph.start("diameter", { weights: "ignore" }).finish()).length]
      : (await graph.measure(name, { normalized: measure === "pagerank" })).values;
  return { seconds: (performance.now() - start) / 1000, values: [...values] };
}

/**
 * As a share of igraph's largest score.
 * @param {number[]} ours
 * @param {number[]} theirs
 */
function difference(ours, theirs) {
  return Math.max(...theirs.map((value, node) => Math.abs(value - ours[node]))) / Math.max(...theirs);
}
