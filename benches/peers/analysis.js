// The work around an embedding, in Chromium beside igraph and scikit-learn: reading, communities, layout, PCA and scores.
import { printTable } from "../browser.js";
import { folderOf, readEdges } from "../graphs.js";
import { timeEmbedding, withGraph } from "../tab.js";
import { target } from "../targets.js";
import { contest, HEADING, leadOver, rowsOf } from "./contest.js";
import { startPeers } from "./python.js";

const WORKS = ["import", "communities", "layout", "pca", "classification", "clustering"];

/** igraph's layout of the largest graph would take minutes. */
const CASES = {
  cora: WORKS,
  pubmed: WORKS,
  "generated-100000": WORKS.filter((work) => work !== "layout"),
};

/** Enough for vectors worth scoring. */
const TRAINING = { walksPerNode: 2 };

/** @type {import("../browser.js").Suite} */
export async function benchAnalysis(chromium, { data, only = "", runs }) {
  const python = startPeers("analysis.py");
  /** @type {string[][]} */
  const rows = [];
  for (const [graphName, all] of Object.entries(CASES)) {
    const works = all.filter((work) => `${work} ${graphName}`.includes(only));
    const folder = works.length > 0 && folderOf(graphName, data);
    if (!folder) continue;
    const text = readEdges(folder);
    await withGraph(chromium, text, {}, async (graph) => {
      const { ids, vectors } = await timeEmbedding(graph, TRAINING);
      /** @type {string} */
      const labels = await python.ask({ folder, ids, vectors, work: "load" });
      const inputs = await graph.evaluateHandle(
        async (graph, { settings, library, text, labels }) => ({
          graph,
          text,
          labels: JSON.parse(labels),
          embedding: await graph.embed(settings),
          library: await import(library),
        }),
        { settings: TRAINING, library: `${chromium.origin}/lib/index.js`, text, labels },
      );
      for (const work of works) {
        const name = `${work} ${graphName}`;
        await inputs.evaluate(timeInPage, work);
        const results = await contest(name, runs, [
          async () => {
            const { seconds, result } = await inputs.evaluate(timeInPage, work);
            return python.ask({ work, seconds, ours: JSON.parse(result) });
          },
          () => python.ask({ work }),
        ]);
        rows.push(...rowsOf(name, results, ["quality"]));
        target(name, leadOver(results, Object.keys(results).slice(1)), { least: 2 });
      }
    });
  }
  python.close();
  printTable([...HEADING, "Quality"], rows);
}

/**
 * Runs in the page. The result is JSON, which crosses much faster.
 * @param {object} inputs
 * @param {import("../tab.js").Graph} inputs.graph
 * @param {string} inputs.text
 * @param {string[][]} inputs.labels
 * @param {import("../../www/engine/index.js").NodeEmbedding} inputs.embedding
 * @param {typeof import("../../www/engine/index.js")} inputs.library
 * @param {string} work
 */
async function timeInPage({ graph, text, labels, embedding, library }, work) {
  const splits = { trainShare: 0.5, count: 3, seed: 1, given: new Uint8Array() };
  const anchor = new Float32Array(2 * graph.ids.length);
  /** @type {Record<string, () => Promise<Iterable<number>>>} */
  const works = {
    import: async () => [(await library.openGraph(text, { directed: false })).ids.length],
    communities: async () => (await graph.start("communities", {}).finish()).values,
    layout: async () => (await graph.start("layout", {}).finish()).positions,
    pca: async () => [(await graph.start("pca", { embedding, anchor, settled: 1 }).finish()).explained],
    classification: async () => [
      (await graph.start("classification", { embedding, labels, splits }).finish()).f1.micro.mean,
    ],
    clustering: async () =>
      (await graph.start("clustering", { embedding, labels, weighted: false, seed: 1 }).finish()).clusters,
  };
  const start = performance.now();
  const result = await works[work]();
  return { seconds: (performance.now() - start) / 1000, result: JSON.stringify([...result]) };
}
