// The jobs behind a comparison of two settings.
import { expect, test } from "vitest";
import { openNumbered, randomEmbedding, ring, upTo } from "./numbered-graphs.js";
import { openSample } from "./sample-graphs.js";

function survey(graph, { p = 1, q = 1, walkLength = 10, walksPerNode = 40, start } = {}) {
  const walks = { law: { p, q, weighted: true }, walksPerNode, walkLength, seed: 1 };
  return graph.start("survey", { walks, start }).finish();
}

test("on node2vec's figure 1, the two searches sample what the paper says", async () => {
  const graph = await openSample("node2vec-figure");
  const { breadthFirst, depthFirst } = await survey(graph, { walkLength: 4, start: 0 });
  expect(breadthFirst.example.map((node) => graph.ids[node])).toEqual(["u", "s1", "s2", "s3"]);
  expect(depthFirst.example.map((node) => graph.ids[node])).toEqual(["u", "s4", "s5", "s6"]);
  expect([breadthFirst.distance, depthFirst.distance]).toEqual([
    [0, 1, 1, 1],
    [0, 1, 2, 3],
  ]);
});

test("on Les Misérables, the survey's return rate goes from .09 to .48 between the presets", async () => {
  const graph = await openSample("lesmis");
  const [explore, stayLocal] = [
    await survey(graph, { p: 4, q: 0.25 }),
    await survey(graph, { p: 0.25, q: 4 }),
  ];
  expect(Math.abs(explore.walks.returnRate - 0.09)).toBeLessThan(0.015);
  expect(Math.abs(stayLocal.walks.returnRate - 0.48)).toBeLessThan(0.015);
  expect(explore.depthFirst).toEqual(stayLocal.depthFirst);
});

test("plain walks on a large ring spread as coin tosses do, from a sample of starts", async () => {
  const { walks, sampled, notes } = await survey(await openNumbered(5000, ring(5000)), { walkLength: 4 });
  const near = (values) => values.map((value) => expect.closeTo(value, 1.7));
  expect(walks).toMatchObject({ distinct: near([1, 2, 2.5, 3]), distance: near([0, 1, 1, 1.5]) });
  expect([sampled, notes]).toEqual([true, [expect.stringContaining("starts")]]);
});

test("a sample stays at a dead end, and never crosses an edge of weight 0", async () => {
  const graph = await openNumbered(
    4,
    [
      [0, 1, 1],
      [1, 2, 2],
      [2, 3, 0],
    ],
    { directed: true },
  );
  const { walks, breadthFirst, depthFirst } = await survey(graph, { walkLength: 4 });
  for (const sampling of [walks, breadthFirst, depthFirst])
    expect(sampling).toMatchObject({ returnRate: 0, distinct: [1, 2, 2.5, 2.5], distance: [0, 1, 1.5, 1.5] });
  await expect(survey(graph, { start: 2 })).rejects.toThrow("No walk can take a step");
});

test("equal differences stand out only once there are six, and none never does", async () => {
  const graph = await openNumbered(3, ring(3));
  const contrast = (runs, gap) => {
    const reference = upTo(runs).map((run) => run / 10);
    return graph.start("contrast", { candidate: reference.map((score) => score + gap), reference }).finish();
  };
  expect(await contrast(8, 0)).toEqual({ difference: 0, low: 0, high: 0, standsOut: false });
  expect([(await contrast(5, 0.1)).standsOut, (await contrast(6, 0.1)).standsOut]).toEqual([false, true]);
  await expect(contrast(1, 0.1)).rejects.toThrow("two runs or more");
  await expect(contrast(4, NaN)).rejects.toThrow("finite");
});

function onCircle(degrees) {
  const vectors = degrees.flatMap((angle) =>
    [Math.cos, Math.sin].map((axis) => axis((angle * Math.PI) / 180)),
  );
  return { dimensions: 2, vectors: Float32Array.from(vectors), untrained: new Uint32Array() };
}

test("a node that changes sides is the most changed, and turning a whole embedding changes nothing", async () => {
  const graph = await openNumbered(7, ring(7));
  const angles = [0, 10, 15, 19, 100, 110, 125];
  const changes = (after) =>
    graph
      .start("neighbourChanges", { before: onCircle(angles), after: onCircle(after), nearest: 2, listed: 3 })
      .finish();
  expect(await changes(angles.map((angle) => angle + 70))).toMatchObject({ mean: 0, mostChanged: [] });
  const { shares, mostChanged } = await changes(angles.with(0, 170));
  expect([...shares]).toEqual([1, 0, 0, 0, 0, 0, 0]);
  expect(mostChanged).toEqual([{ node: 0, share: 1, before: [1, 2], after: [6, 5] }]);
});

test("unrelated embeddings change as much as the baseline says", async () => {
  const graph = await openNumbered(300, ring(300));
  const [before, after] = [
    randomEmbedding(300, 8, 1),
    { ...randomEmbedding(300, 5, 99), untrained: Uint32Array.of(4) },
  ];
  const { mean, baseline, shares } = await graph
    .start("neighbourChanges", { before, after, nearest: 30, listed: 3 })
    .finish();
  expect(Math.abs(mean - baseline)).toBeLessThan(0.01);
  expect(shares[4]).toBe(-1);
});
