// The expected values are from scikit-learn, scipy and networkx: see tests/fixtures/scores.py.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asEmbedding, asNodePairs, openNumbered, ring, upTo } from "./numbered-graphs.js";
import { mean } from "./scores.js";

const fixtures = JSON.parse(readFileSync(new URL("../fixtures/scores.json", import.meta.url), "utf8"));
const NO_NODES = new Uint32Array();

test.for(fixtures.classifications)("classification agrees with scikit-learn's on $name", async (fixture) => {
  const { labels, split, embedding } = fixture;
  const graph = await openNumbered(labels.length, ring(labels.length));
  const { classification } = await graph.score(asEmbedding(embedding), { labels, split });
  const { classes, firstSplit } = classification;
  const tested = upTo(labels.length).filter((node) => split[node] === "test");

  const predicted = tested.map((node) => firstSplit.predicted[node].map((at) => classes[at]).sort());
  expect(predicted).toEqual(fixture.predicted);
  expect([...firstSplit.mistakes]).toEqual(
    tested.filter((node, at) => String(labels[node]) !== String(predicted[at])),
  );
  for (const who of ["f1", "baseline"])
    for (const kind of ["micro", "macro"])
      expect(classification[who][kind].values).toEqual([expect.closeTo(fixture[who][kind], 12)]);
  const order = classes.toSorted().map((name) => classes.indexOf(name));
  const confusion = order.map((row) =>
    order.map((column) => firstSplit.confusion[row * classes.length + column]),
  );
  expect(classification.multiLabel ? undefined : confusion).toEqual(fixture.confusion);
});

test.for(fixtures.structures)("clusters, neighbours and roles agree on $name", async (fixture) => {
  const graph = await openNumbered(fixture.labels.length, fixture.edges, { directed: fixture.directed });
  for (const weights of ["strength", "ignore"]) {
    const options = { labels: fixture.labels, clusters: 3, weights };
    const { clustering, neighboursKept, rolesKept } = await graph.score(
      asEmbedding(fixture.embedding),
      options,
    );
    expect(clustering.inertia).toBeCloseTo(fixture.inertia, 4);
    expect(clustering.modularity.value).toBeCloseTo(fixture.modularity[weights], 12);
    expect(clustering.nmi.value).toBeCloseTo(fixture.nmi, 12);
    expect(neighboursKept.value).toBeCloseTo(fixture.neighboursKept, 12);
    expect(rolesKept.value).toBeCloseTo(fixture.rolesKept, 5);
  }
});

test("each AUC agrees with scikit-learn's classifier or networkx's heuristic", async () => {
  const { edges, embedding, hidden, absent, aucs } = fixtures.links;
  const options = {
    embedding: { ...asEmbedding(embedding), untrained: NO_NODES },
    hidden: asNodePairs(hidden),
    absent: asNodePairs(absent),
    seed: 1,
  };
  const scores = await (await openNumbered(24, edges)).start("linkScores", options).finish();
  expect(Object.keys(aucs)).toHaveLength(7);
  for (const [name, auc] of Object.entries(aucs)) expect(scores[name], name).toBeCloseTo(auc, 12);
});

test("the likeliest missing links are scikit-learn's, with its chances", async () => {
  const { edges, hidden, embedding, likeliest } = fixtures.links;
  const graph = await openNumbered(24, [...edges, ...hidden]);
  const { links } = await graph.missingLinks(asEmbedding(embedding), { count: 5 });
  expect(links.map(({ source, target, score }) => [source, target, score])).toEqual(
    likeliest.map(([source, target, chance]) => [source, target, expect.closeTo(chance, 3)]),
  );
});

test("paired intervals agree with scipy's", async () => {
  const graph = await openNumbered(3, ring(3));
  for (const { candidate, reference, interval, standsOut } of fixtures.contrasts) {
    const [low, high] = interval.map((end) => expect.closeTo(end, 5));
    const expected = { difference: expect.closeTo(mean(interval), 12), low, high, standsOut };
    expect(await graph.start("contrast", { candidate, reference }).finish()).toEqual(expected);
  }
});

test("the disparity of two pictures is scipy's, and leaves out untrained nodes", async () => {
  const { first, second, disparity } = fixtures.pictures;
  const options = {
    first: Float32Array.of(...first, 9, 9),
    second: Float32Array.of(...second, -50, 3),
    untrained: Uint32Array.of(12),
  };
  const { value } = await (await openNumbered(3, ring(3))).start("disparity", options).finish();
  expect(value).toBeCloseTo(disparity, 6);
});
