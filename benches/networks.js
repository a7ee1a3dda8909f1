// The accuracy of the graph neural networks at their defaults. It runs in Node, which gives a browser's bytes.
import { join } from "node:path";
import { say } from "../scripts/shell.js";
import { mean, printTable } from "./browser.js";
import { CITATION_GRAPHS, fetchCitations, openCitations, readCitations } from "./peers/citations.js";

const library = new URL("../lib/index.js", import.meta.url).href;

/** @typedef {import("./peers/citations.js").Citations} Citations */
/** @typedef {import("../www/engine/index.js").ClassifyOptions} Choices */

/** @type {Record<string, Choices>} */
const MODELS = {
  "Features only": { model: "features" },
  mean: { aggregator: "mean" },
  gcn: { aggregator: "gcn" },
  deep: { model: "deep" },
};

const PARTS = { supervised, aggregators, depth, unsupervised, induction };

/**
 * @param {unknown} _chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchNetworks(_chromium, { data, only = "", runs }) {
  const folder = data ?? fetchCitations();
  const seeds = Array.from({ length: runs }, (_, run) => run + 1);
  for (const [name, part] of Object.entries(PARTS).filter(([name]) => name.includes(only))) {
    say(`${name}: the mean of ${runs} seeds`);
    await part((graph) => readCitations(join(folder, graph)), seeds);
  }
}

/**
 * The mean of each figure over the seeds, as text.
 * @param {number[]} seeds
 * @param {(seed: number) => Promise<number[]>} measure
 */
async function averaged(seeds, measure) {
  /** @type {number[][]} */
  const results = [];
  for (const seed of seeds) results.push(await measure(seed));
  return results[0].map((_, at) => mean(results.map((figures) => figures[at])).toFixed(3));
}

/**
 * Test accuracy, and the milliseconds of an epoch.
 * @param {Citations} citations
 * @param {Choices} choices
 * @param {number[]} seeds
 */
async function tested(citations, choices, seeds) {
  const { graph, data } = await openCitations({ library, data: citations });
  return averaged(seeds, async (seed) => {
    const start = performance.now();
    const { accuracy, bestEpoch, settings } = await graph.classify({ ...data, ...choices, seed });
    const epochs = Math.min(Number(settings.epochs), bestEpoch + Number(settings.patience));
    return [accuracy.test ?? NaN, (performance.now() - start) / epochs];
  });
}

/** @typedef {(read: (graph: string) => Citations, seeds: number[]) => Promise<void>} Part */

/** @type {Part} */
async function supervised(read, seeds) {
  const [graphs, rows] = [CITATION_GRAPHS.map(read), Object.keys(MODELS).map((name) => [name])];
  for (const row of rows)
    for (const graph of graphs) row.push((await tested(graph, MODELS[row[0]], seeds))[0]);
  printTable(["Model", ...CITATION_GRAPHS], rows);
}

/** @type {Part} */
async function aggregators(read, seeds) {
  const rows = [];
  for (const aggregator of /** @type {const} */ (["pool", "lstm"]))
    rows.push([aggregator, (await tested(read("cora"), { aggregator }, seeds))[0]]);
  printTable(["Aggregator", "cora"], rows);
}

/** @type {Part} */
async function depth(read, seeds) {
  const rows = [];
  for (const depth of [2, 4, 8, 10, 16, 32])
    rows.push([String(depth), ...(await tested(read("cora"), { model: "deep", depth }, seeds))]);
  printTable(["Depth of the deep model", "cora", "Milliseconds an epoch"], rows);
}

/** @type {Part} */
async function unsupervised(read, seeds) {
  const { graph, data } = await openCitations({ library, data: read("cora") });
  const { features, labels, split } = data;
  const dimensions = features.names.length;
  const vectors = new Float32Array(graph.ids.length * dimensions);
  for (const node of graph.ids.keys())
    for (let at = features.offsets[node]; at < features.offsets[node + 1]; at++)
      vectors[node * dimensions + features.indices[at]] = features.values[at];

  /** @param {{ dimensions: number, vectors: Float32Array }} embedding */
  const scored = async (embedding) => {
    const scores = [
      await graph.score(embedding, { labels, split }),
      await graph.score(embedding, { labels, splits: 3 }),
    ];
    return scores.map(({ classification }) => ("f1" in classification ? classification.f1.micro.mean : NaN));
  };
  const embedded = (/** @type {{ epochs?: number }} */ choices) =>
    averaged(seeds, async (seed) =>
      scored(await graph.embed({ method: "graphsage", features, ...choices, seed })),
    );
  const rows = [
    ["Raw features", ...(await averaged([1], () => scored({ dimensions, vectors })))],
    ["Untrained network", ...(await embedded({ epochs: 0 }))],
    ["Trained network", ...(await embedded({}))],
  ];
  printTable(["Vectors of cora", "The given split", "50% to train"], rows);
}

/** @type {Part} */
async function induction(read, seeds) {
  const cora = read("cora");
  const whole = await openCitations({ library, data: cora });
  const rest = await openCitations({ library, data: withoutTestNodes(cora) });
  const rows = [];
  for (const name of ["mean", "gcn", "deep"]) {
    const figures = await averaged(seeds, async (seed) => {
      const { accuracy } = await whole.graph.classify({ ...whole.data, ...MODELS[name], seed });
      const { model } = await rest.graph.classify({ ...rest.data, ...MODELS[name], seed });
      const { predicted } = await whole.graph.predict(model, { features: whole.data.features });
      const marks = cora.labels.flatMap((label, node) =>
        cora.split[node] === "test" ? [Number(predicted[node] === label)] : [],
      );
      return [accuracy.test ?? NaN, mean(marks)];
    });
    rows.push([name, ...figures]);
  }
  printTable(["Model", "Test nodes left in", "Removed for training"], rows);
}

/**
 * @param {Citations} citations
 * @returns {Citations}
 */
function withoutTestNodes({ ids, pairs, labels, split, features }) {
  const nodes = [...ids.keys()].filter((node) => split[node] !== "test");
  const kept = new Set(nodes.map((node) => ids[node]));
  const rowsOf = (/** @type {number[]} */ entries) =>
    nodes.map((node) => entries.slice(features.offsets[node], features.offsets[node + 1]));
  const [indices, offsets] = [rowsOf(features.indices), [0]];
  for (const [at, row] of indices.entries()) offsets.push(offsets[at] + row.length);
  return {
    ids: [...kept],
    pairs: pairs.filter((pair) => pair.every((id) => kept.has(id))),
    labels: nodes.map((node) => labels[node]),
    split: nodes.map((node) => split[node]),
    features: {
      names: features.names,
      offsets,
      indices: indices.flat(),
      values: rowsOf(features.values).flat(),
    },
  };
}
