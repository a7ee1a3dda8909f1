import { expect, test } from "vitest";
import { openNumbered, pairsOf, randomEmbedding, randomNumbers, ring, upTo } from "./numbered-graphs.js";
import { openSample, readSample } from "./sample-graphs.js";
import { mean, sum } from "./scores.js";

const explains = (text) => ({ unavailable: expect.stringContaining(text) });
const complete = (nodes) => upTo(nodes).flatMap((b) => upTo(b).map((a) => [a, b]));

async function classifyRing(labels, options) {
  const graph = await openNumbered(labels.length, ring(labels.length));
  return (await graph.score(randomEmbedding(labels.length, 4), { labels, ...options })).classification;
}

test.for([
  [[null, "", undefined, []], "No trained node has a label"],
  [["a", "a", null, "a"], 'Every labelled node is in the class "a"'],
  [["a", "a", "b", "b", "c"], 'The class "c" has one member'],
  [upTo(200), '200 classes, such as "0", have one member'],
  [upTo(2002).map((node) => node >> 1), "1001 classes"],
])("labels that cannot be predicted get an explanation: %$", async ([labels, text]) => {
  expect(await classifyRing(labels)).toEqual(explains(text));
});

test("a large graph's few lone classes are left out, with a note", async () => {
  const { classes, notes, firstSplit } = await classifyRing(["odd", ...upTo(150).map((node) => node % 3)]);
  expect(classes).toEqual(["0", "1", "2"]);
  expect(notes).toEqual([expect.stringContaining('"odd"')]);
  expect(firstSplit.parts[0]).toBe(0);
});

test.for([0.01, 0.3, 0.99])("at a training share of %d, each class is in both parts", async (trainShare) => {
  const labels = upTo(102).map((node) => (node < 2 ? "pair" : `c${node % 2}`));
  const { firstSplit, f1 } = await classifyRing(labels, { trainShare, splits: 7 });
  expect(new Set(labels.map((label, node) => `${label} ${firstSplit.parts[node]}`)).size).toBe(6);
  expect(Math.abs(sum(firstSplit.parts.map((part) => part === 1)) - 102 * trainShare)).toBeLessThan(2);
  expect(f1.micro.values).toHaveLength(7);
});

test("a given split needs both parts", async () => {
  const split = ["train", "train", "val", null];
  expect(await classifyRing(["a", "b", "a", "b"], { split })).toEqual(explains("node to test on"));
});

test("untrained nodes are in no part and no cluster", async () => {
  const graph = await openNumbered(10, [...ring(8), [0, 4]]);
  const scores = await graph.score(await graph.embed(), { labels: upTo(10).map((node) => node % 2) });
  expect([...scores.classification.firstSplit.parts.subarray(8)]).toEqual([0, 0]);
  expect([...scores.clustering.clusters.subarray(8)]).toEqual([2, 2]);
  for (const { notes } of Object.values(scores)) expect(notes).toEqual(["Left out 2 untrained nodes."]);
});

test("graphs with nothing to score get explanations", async () => {
  const tree = await openNumbered(5, ring(5).slice(1));
  expect(await tree.scoreLinks()).toEqual(explains("no edge to spare"));
  const clique = await openNumbered(5, complete(5));
  expect(await clique.scoreLinks()).toEqual(explains("too few non-edges"));
  expect(await clique.missingLinks(await clique.embed())).toEqual(explains("too few non-edges"));
  expect((await clique.score(await clique.embed())).rolesKept).toEqual(explains("same number of neighbours"));
  const many = await clique.score(await clique.embed(), { clusters: 6 });
  expect(many.clustering).toEqual(explains("Ask for fewer clusters"));

  const wide = await clique.score(randomEmbedding(5, 5000), { labels: [..."aabbb"] });
  expect(wide.classification).toEqual(explains("5000 dimensions"));
  const diverged = await clique.score({ ...randomEmbedding(5, 2), diverged: true });
  for (const score of Object.values(diverged)) expect(score).toEqual(explains("Lower the learning rate"));

  const dust = await openNumbered(4, []);
  expect(await dust.scoreLinks()).toEqual(explains("Add some edges"));
  for (const embedding of [await dust.embed(), randomEmbedding(4, 2)]) {
    const { classification: _, ...rest } = await dust.score(embedding);
    for (const score of Object.values(rest)) expect(score).toEqual(explains("Add some edges"));
  }
});

test("on any small graph and any vectors, each score is finite or explained", async () => {
  const draw = randomNumbers(5);
  const expectFinite = (result) =>
    JSON.stringify(result, (name, value) => {
      if (typeof value === "number") expect(Number.isFinite(value), name).toBe(true);
      return value;
    });
  for (let round = 0; round < 150; round++) {
    const [nodes, density, directed] = [1 + (round % 9), draw(), round % 2 === 0];
    const pairs = upTo(nodes).flatMap((a) =>
      upTo(directed ? nodes : a + 1).map((b) => [a, b, Math.floor(4 * draw())]),
    );
    const graph = await openNumbered(
      nodes,
      pairs.filter(() => draw() < density),
      { directed },
    );
    const embedding = randomEmbedding(nodes, 1 + (round % 4), round + 1);
    const scale = [0, 1e-30, 1, 1e5, 1e30][round % 5];
    embedding.vectors = embedding.vectors.map((value) => scale * (round % 7 === 0 ? 1 : value));
    const labels = upTo(nodes).map(() => ["a", "b"].filter(() => draw() < 0.6));
    expectFinite(await graph.score(embedding, { labels }));
    expectFinite(await graph.missingLinks(embedding));
    expectFinite(await graph.scoreLinks({ walksPerNode: 2, hiddenShare: 0.9 }));
  }
});

test("between the presets, neighbours kept goes from .49 to .65 and modularity stays at .55", async () => {
  const graph = await openSample("lesmis");
  for (const [preset, kept] of [
    [{ p: 4, q: 0.25 }, 0.49],
    [{ p: 0.25, q: 4 }, 0.65],
  ]) {
    const runs = await Promise.all(
      upTo(8).map(async (seed) => graph.score(await graph.embed({ ...preset, seed }))),
    );
    expect(Math.abs(mean(runs.map((run) => run.neighboursKept.value)) - kept)).toBeLessThan(0.03);
    expect(Math.abs(mean(runs.map((run) => run.clustering.modularity.value)) - 0.55)).toBeLessThan(0.02);
  }
});

test("random vectors score their baselines, and clusters are numbered from the largest", async () => {
  const [graph, { labels }] = [await openSample("cora"), readSample("cora")];
  const { clustering, neighboursKept, rolesKept } = await graph.score(randomEmbedding(2708, 8), { labels });
  for (const { value, baseline } of [clustering.modularity, clustering.nmi, neighboursKept, rolesKept])
    expect(Math.abs(value - baseline)).toBeLessThan(0.015);
  const sizes = upTo(clustering.count).map((number) => sum(clustering.clusters.map((own) => own === number)));
  expect(sizes).toHaveLength(7);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect([neighboursKept.sampled, rolesKept.sampled]).toEqual([false, true]);
});

test("a large graph is sampled, and says so", async () => {
  // Each node of a ring is placed on a circle, between its two neighbours.
  const [rings, size] = [250, 100];
  const edges = upTo(rings).flatMap((at) => ring(size).map((edge) => edge.map((node) => at * size + node)));
  const graph = await openNumbered(rings * size, edges);
  const centres = randomEmbedding(rings, 14).vectors;
  const rows = upTo(rings * size).map((node) => {
    const [at, angle] = [Math.floor(node / size), (2 * Math.PI * node) / size];
    return [...centres.subarray(14 * at, 14 * at + 14), Math.cos(angle), Math.sin(angle)];
  });
  const embedding = { dimensions: 16, vectors: Float32Array.from(rows.flat()) };
  const { neighboursKept } = await graph.score(embedding);
  expect(neighboursKept).toMatchObject({
    value: 1,
    sampled: true,
    notes: [expect.stringContaining("sample")],
  });

  const { links, notes } = await graph.missingLinks(embedding, { count: 20 });
  expect(links.map((link) => link.commonNeighbours)).toEqual(Array(20).fill(1));
  expect(
    new Set([...links.map(({ source, target }) => [source, target]), ...pairsOf(graph.edges)].map(String))
      .size,
  ).toBe(25_020);
  expect(notes).toEqual([expect.stringContaining("25000 pairs")]);
});

test("one seed gives one result, and progress ends at 1", async () => {
  const [graph, { labels }] = [await openSample("karate"), readSample("karate")];
  const [embedding, fractions] = [await graph.embed(), []];
  const scores = await graph.score(embedding, { labels, onProgress: (fraction) => fractions.push(fraction) });
  expect(await graph.score(embedding, { labels })).toEqual(scores);
  expect((await graph.score(embedding, { labels, seed: 2 })).classification).not.toEqual(
    scores.classification,
  );
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test("bad options and aborts reject, and are not taken for explanations", async () => {
  const [graph, embedding] = [await openNumbered(4, ring(4)), randomEmbedding(4, 2)];
  const refusals = [
    [{ trainShare: 50 }, "trainShare must be a number from 0.01 to 0.99"],
    [{ labels: ["a"] }, "labels has 1 values, but the graph has 4 nodes"],
    [{ labels: "party" }, 'There is no column "party"'],
    [{ labels: [{}, 1, 1, 1] }, 'The label of "0"'],
    [{ split: ["train", "dev", null, null] }, 'puts "1" in "dev"'],
    [{ fold: 3 }, 'There is no option "fold"'],
    [{ signal: AbortSignal.abort(new Error("Enough")) }, "Enough"],
  ];
  for (const [options, text] of refusals) await expect(graph.score(embedding, options)).rejects.toThrow(text);
  await expect(graph.score(randomEmbedding(5, 2))).rejects.toThrow("another graph");
  await expect(graph.scoreLinks({ hiddenShare: 1 })).rejects.toThrow("hiddenShare");
});
