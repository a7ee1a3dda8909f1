// t-SNE and UMAP of node2vec's vectors in Chromium beside openTSNE and umap-learn, taking turns.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { say } from "../../scripts/shell.js";
import { mean, median, printTable } from "../browser.js";
import { fetchData, setUpPython, startPeers } from "./python.js";
import { readEdges } from "./training.js";

const ENVIRONMENT = { name: "projection-peers", requirements: "requirements-projections.txt" };

/** The peers' defaults. Adam is the optimiser that umap-learn offers in place of its default one. */
const CASES = /** @type {const} */ ([
  { settings: { method: "tsne", perplexity: 30 }, peers: ["openTSNE"] },
  {
    settings: { method: "umap", neighbours: 15, minDistance: 0.1 },
    peers: ["umap-learn", "umap-learn, Adam"],
  },
]);
const THREADS = { "all cores": 0, "one thread": 1 };

/**
 * @typedef {import("../../www/engine/index.js").Graph} Graph
 * @typedef {{ graph: Graph, embedding: import("../../www/engine/index.js").NodeEmbedding }} Trained
 * @typedef {{ seconds: number, trustworthiness: number }} Result
 */

/**
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchProjections({ browser, origin }, { data, only = "", runs }) {
  setUpPython(ENVIRONMENT);
  if (!data) setUpPython();
  const graphs = data ?? fetchData();
  const python = startPeers("projections.py", ENVIRONMENT);
  const rows = [];

  for (const graph of ["cora", "blogcatalog", "pubmed"]) {
    const cases = CASES.filter(({ settings }) => `${settings.method} ${graph}`.includes(only));
    if (cases.length === 0 || !existsSync(join(graphs, graph))) continue;
    const page = await browser.newPage();
    await page.goto(`${origin}/dist/icon.svg`);
    const source = { library: `${origin}/lib/index.js`, text: readEdges(join(graphs, graph)) };
    const trained = await page.evaluateHandle(trainInPage, source);
    const input = await trained.evaluate(({ embedding: { dimensions, vectors } }) => ({
      dimensions,
      vectors: btoa(Array.from(new Uint8Array(vectors.buffer), (byte) => String.fromCharCode(byte)).join("")),
    }));

    for (const { settings, peers } of cases) {
      const name = `${settings.method} ${graph}`;
      /** @type {Record<string, Result[]>} */
      const results = { Walkscope: [] };
      for (let seed = 1; seed <= runs; seed++) {
        say(`${name}, run ${seed} of ${runs}`);
        results.Walkscope.push(await trained.evaluate(timeInPage, { ...settings, seed }));
        for (const tool of peers)
          for (const [label, threads] of Object.entries(THREADS)) {
            /** @type {{ seconds: number, positions: number[] }} */
            const { seconds, positions } = await python.ask({ ...input, tool, threads, seed });
            const who = `${tool}, ${label}`;
            results[who] ??= [];
            results[who].push({ seconds, trustworthiness: await trained.evaluate(scoreInPage, positions) });
          }
      }
      rows.push(...summarise(results).map((row) => [name, ...row]));
    }
    await page.close();
  }
  python.close();
  printTable(["Work", "Tool", "Seconds", "Walkscope's lead", "Trustworthiness"], rows);
  say("Walkscope runs on one thread. Its times include the PCA that it starts from, and its own scoring.");
}

/** @param {Record<string, Result[]>} results */
function summarise(results) {
  const secondsOf = (/** @type {string} */ who) => median(results[who].map(({ seconds }) => seconds));
  return Object.entries(results).map(([who, all]) => [
    who,
    secondsOf(who).toFixed(2),
    who === "Walkscope" ? "" : `${(secondsOf(who) / secondsOf("Walkscope")).toFixed(1)}x`,
    mean(all.map(({ trustworthiness }) => trustworthiness)).toFixed(4),
  ]);
}

/**
 * @param {{ library: string, text: string }} source
 * @returns {Promise<Trained>}
 */
async function trainInPage({ library, text }) {
  const graph = await (await import(library)).openGraph(text, { directed: false, weights: "ignore" });
  return { graph, embedding: await graph.embed() };
}

/**
 * @param {Trained} trained
 * @param {import("../../www/engine/index.js").ProjectOptions} settings
 * @returns {Promise<Result>}
 */
async function timeInPage({ graph, embedding }, settings) {
  const start = performance.now();
  const { trustworthiness = 0 } = await graph.project(embedding, settings);
  return { seconds: (performance.now() - start) / 1000, trustworthiness };
}

/**
 * scikit-learn's score is the same, but needs n² memory.
 * @param {Trained} trained
 * @param {number[]} positions
 */
async function scoreInPage({ graph, embedding }, positions) {
  const job = graph.start("trustworthiness", { embedding, positions: Float32Array.from(positions) });
  return (await job.finish()).value ?? 0;
}
