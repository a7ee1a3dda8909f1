import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadModel, openGraph, saveModel } from "walkscope";
import { openSample, readSample } from "./sample-graphs.js";
import { mean } from "./scores.js";

const MODELS = [...["mean", "gcn", "pool", "lstm"].map((aggregator) => ({ aggregator })), { model: "deep" }];

/** Three groups, each a ring with chords. A node's features hint at its group, but often wrongly. */
async function groups(size, start) {
  let state = start;
  const noise = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  const nodes = Array.from({ length: 3 * size }, (_, node) => node);
  const edges = nodes.flatMap((node) =>
    [3, 6, 9, 15].map((step) => `${node},${(node + step) % nodes.length}`),
  );
  const graph = await openGraph(["source,target", ...nodes, ...edges].join("\n"));
  const rows = nodes.map((node) =>
    [0, 1, 2].map((at) => (Number(node % 3 === at) + 3 * noise()) * 1000 ** at + 50),
  );
  const features = { columns: ["small", "medium", "large"], values: Float32Array.from(rows.flat()) };
  return { graph, rows, features, labels: nodes.map((node) => "abc"[node % 3]) };
}

const agreement = (a, b) => mean(a.map((value, node) => String(value) === String(b[node])));

const { graph, rows, features, labels } = await groups(100, 1);
const trained = await graph.classify({ features, labels });

test.each(MODELS)(
  "%o beats the features alone, on its own graph and on one that it never saw",
  async (choices) => {
    const baseline = await graph.classify({ model: "features", features, labels });
    const { accuracy, predicted, split, model } = await graph.classify({
      ...choices,
      features,
      labels,
      hidden: 16,
    });
    const tested = (values) => values.filter((_, node) => split[node] === "test");
    expect(accuracy.test).toBeCloseTo(agreement(tested(predicted), tested(labels)));
    expect(accuracy.test).toBeGreaterThan(baseline.accuracy.test + 0.1);
    const other = await groups(70, 2);
    const unseen = await other.graph.predict(model, { features: other.features });
    expect(agreement(unseen.predicted, other.labels)).toBeGreaterThan(baseline.accuracy.test + 0.1);
  },
);

test("lists of labels give lists of predictions", async () => {
  const sets = labels.map((label) => (label === "a" ? ["a"] : [label, "not a"]));
  const { predicted, classes } = await graph.classify({ features, labels: sets });
  expect(classes).toEqual(["a", "b", "c", "not a"]);
  expect(agreement(predicted, sets)).toBeGreaterThan(0.8);
});

test("changing or removing the test labels changes no prediction", async () => {
  for (const hidden of [null, "new", ["a", "b"]]) {
    const changed = labels.map((label, node) => (trained.split[node] === "test" ? hidden : label));
    const result = await graph.classify({ features, labels: changed, split: trained.split });
    expect(result.probabilities).toEqual(trained.probabilities);
  }
});

test("two painted labels spread through the karate club", async () => {
  const factions = readSample("karate").labels.map(String);
  const painted = factions.map((faction, member) => (member === 0 || member === 33 ? faction : null));
  const club = await openSample("karate");
  const { predicted, notes } = await club.classify({
    aggregator: "gcn",
    features: "identity",
    labels: painted,
  });
  expect(agreement(predicted, factions)).toBeGreaterThan(0.85);
  expect(notes.join()).toMatch(/2 nodes and has none to validate/);
});

test("structural features carry roles over to another graph", async () => {
  const stars = (sizes) =>
    openGraph(
      sizes
        .flatMap((size, at) => Array.from({ length: size }, (_, leaf) => `hub${at} leaf${at}.${leaf}`))
        .join("\n"),
    );
  const roles = ({ ids }) => ids.map((id) => id.replace(/[\d.]/g, ""));
  const [first, second] = [await stars([4, 6, 9, 12]), await stars([5, 10])];
  const { model } = await first.classify({ labels: roles(first) });
  expect((await second.predict(model)).predicted).toEqual(roles(second));
});

test.each([
  ["an isolated node", "source,target\na,b\nc", {}],
  ["no edges", "source,target\na\nb\nc", {}],
  ["dead ends, a loop and a weight of 0", "a b 2\nc d 0\nb e 1e300\ne e 1", { directed: true }],
  ["a ring, whose nodes are all alike", "a b\nb c\nc d\nd a", {}],
])("a graph with %s gets unit vectors from every aggregator", async (_, text, options) => {
  const small = await openGraph(text, options);
  for (const aggregator of ["mean", "gcn", "pool", "lstm"]) {
    const { vectors } = await small.embed({ method: "graphsage", aggregator, dimensions: 4 });
    for (const node of small.ids.keys())
      expect(Math.hypot(...vectors.subarray(4 * node, 4 * node + 4))).toBeCloseTo(1);
  }
});

describe("columns", () => {
  const table = (columns, pick) => ({ features: { columns, values: Float32Array.from(rows.flatMap(pick)) } });

  test("are matched by name, in any order, and spare ones are left out", async () => {
    const result = await graph.predict(
      trained.model,
      table(["large", "spare", "small", "medium"], ([a, b, c]) => [c, 7, a, b]),
    );
    expect(result.probabilities).toEqual(trained.probabilities);
    expect(result.notes.join()).toMatch(/not trained on "spare"/);
  });

  test("that don't match are named", async () => {
    const predict = (options) => graph.predict(trained.model, options);
    await expect(predict(table(["small", "medium", "big"], (row) => row))).rejects.toThrow(
      /lacks "large", and has "big"/,
    );
    await expect(predict(table(2, ([a, b]) => [a, b]))).rejects.toThrow(/3 feature columns, and these are 2/);
    await expect(predict({})).rejects.toThrow(/has no features, and the model needs "small"/);
    await expect(predict(table(3, () => [3e38, 0, 0]))).rejects.toThrow(/overflowed/);
  });
});

const withValue = (value) => ({ features: { ...features, values: [...features.values].with(4, value) } });

test.each([
  [withValue(NaN), /"medium" of "1" is missing/],
  [withValue(null), /"medium" of "1" is missing/],
  [withValue("tall"), /"tall", which is not a number/],
  [withValue(1e60), /too large/],
  [{ features: { ...features, columns: 4 } }, /900 values, but 300 nodes and 4 columns need 1200/],
  [{ features: { ...features, columns: ["a", "b", "a"] } }, /two columns are called "a"/],
  [{ labels: undefined }, /no labels/],
  [{ labels: ["a"] }, /labels has 1 values/],
  [{ labels: labels.map(() => "a") }, /every training node is "a"/],
  [{ split: labels.map(() => "test") }, /no training node has a label/],
  [{ split: labels.map(() => "training") }, /"training"/],
  [{ aggregator: "sum" }, /aggregator must be "mean"/],
  [{ layers: 3 }, /no option "layers"/],
  [{ learningRate: 1000 }, /diverged/],
])("bad input is refused with its cause: case %#", async (options, message) => {
  await expect(graph.classify({ features, labels, ...options })).rejects.toThrow(message);
});

describe("a model file", () => {
  const text = readFileSync(new URL("../fixtures/model-1.json", import.meta.url), "utf8");

  test("gives back the very model", async () => {
    expect(await loadModel(saveModel(trained.model))).toEqual(trained.model);
  });

  test("of version 1 gives the scores worked by hand", async () => {
    // Scaled, the heights are 0, 1 and 2, and so are their neighbours' means 1, 1 and 1.
    const path = await openGraph("a b\nb c");
    const result = await path.predict(await loadModel(text), {
      features: { columns: ["height"], values: [10, 12, 14] },
    });
    expect([...result.vectors]).toEqual([2, -1, 1, 1, 0, 3]);
    expect(result.predicted).toEqual(["low", "low", "tall"]);
  });

  test.each([
    [text.slice(0, 80), /cut short/],
    ["null", /not a model that Walkscope saved/],
    [text.replace('"version": 1', '"version": 2'), /version 2/],
    [text.replace('"parameters"', '"other"'), /damaged/],
    [text.replace('"depth": 1', '"depth": 2'), /2 parameters, and needs 4/],
    [text.replace('"depth": 1', '"depth": 4000000000'), /depth is 4000000000/],
    [text.replace('"rows": 2', '"rows": 3'), /"W1" must have 2 × 2 weights/],
    [text.replace("[-1, 2,", "[null, 2,"), /"W1" has a weight that is not a finite number/],
    [text.replace('"mean"', '"sum"'), /cannot be used.*sum/],
    [text.replace('"low", ', ""), /1 classes for 2 outputs/],
    [text.replace("[0.5]", "[]"), /scaling/],
  ])("that is damaged is refused with the cause: case %#", async (damaged, message) => {
    await expect(loadModel(damaged)).rejects.toThrow(message);
  });
});

test.skipIf(!process.env.WALKSCOPE_SHARED).each([
  [{ aggregator: "mean" }, 0.8],
  [{ aggregator: "gcn" }, 0.81],
  [{ model: "deep" }, 0.83],
])("on Cora's Planetoid split, %o reaches %d", async (choices, target) => {
  const { openCitations, readCitations } = await import("../../benches/peers/citations.js");
  const library = new URL("../../lib/index.js", import.meta.url).href;
  const cora = await openCitations({
    library,
    data: readCitations(`${process.env.WALKSCOPE_SHARED}/data/cora`),
  });
  const results = [];
  for (let seed = 1; seed <= 10; seed++)
    results.push((await cora.graph.classify({ ...cora.data, ...choices, seed })).accuracy.test);
  expect(mean(results)).toBeGreaterThanOrEqual(target);
});
