import { expect, test } from "vitest";
import { openGraph } from "walkscope";
import { openSample } from "./sample-graphs.js";
import { rowsOf } from "./scores.js";

const METHODS = ["pca", "tsne", "umap"];

const path = (nodes) =>
  openGraph(Array.from({ length: nodes - 1 }, (_, at) => `n${at} n${at + 1}`).join("\n"));

/** The median distance from a point to its nearest. */
function spacing(positions) {
  const points = rowsOf(positions, 2);
  const gaps = points.map(
    ([x, y]) => points.map(([u, v]) => Math.hypot(x - u, y - v)).sort((a, b) => a - b)[1],
  );
  return gaps.sort((a, b) => a - b)[gaps.length >> 1];
}

test("on Cora, t-SNE and UMAP keep neighbours as well as their peers do, and PCA doesn't", async () => {
  const graph = await openSample("cora");
  const embedding = await graph.embed();
  const [pca, tsne, umap] = await Promise.all(METHODS.map((method) => graph.project(embedding, { method })));
  expect(pca.trustworthiness).toBeLessThan(0.9);
  // openTSNE reaches .992 and umap-learn .990.
  expect(tsne.trustworthiness).toBeGreaterThan(0.987);
  expect(umap.trustworthiness).toBeGreaterThan(0.985);
  expect([pca.notes, tsne.notes, umap.notes]).toEqual([[], [], []]);
}, 60_000);

test.each(["karate", "lesmis"])("the defaults leave room between the nodes of %s", async (name) => {
  const graph = await openSample(name);
  const embedding = await graph.embed();
  for (const method of ["tsne", "umap"]) {
    const { positions, trustworthiness } = await graph.project(embedding, { method });
    expect(spacing(positions)).toBeGreaterThan(0.03);
    expect(trustworthiness).toBeGreaterThan(0.94);
  }
});

test.each(["tsne", "umap"])("%s repeats with its seed, and reports its progress in order", async (method) => {
  const graph = await openSample("lesmis");
  const [embedding, shares] = [await graph.embed(), []];
  const first = await graph.project(embedding, {
    method,
    seed: 7,
    onProgress: (share) => shares.push(share),
  });
  expect(await graph.project(embedding, { method, seed: 7 })).toEqual(first);
  expect((await graph.project(embedding, { method, seed: 8 })).positions).not.toEqual(first.positions);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  await expect(graph.project(embedding, { method, signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test.each(METHODS)("%s places every node of tiny graphs, whatever their vectors", async (method) => {
  for (const graph of [await openGraph("a a"), await path(2), await path(3), await path(5), await path(34)])
    for (const dimensions of [1, 3])
      for (const value of [() => 0, () => 1, (_, at) => Math.sin(at * at + 1)]) {
        const vectors = Float32Array.from({ length: graph.ids.length * dimensions }, value);
        const { positions, trustworthiness, notes } = await graph.project(
          { dimensions, vectors },
          { method },
        );
        expect(positions.filter(Number.isFinite)).toHaveLength(2 * graph.ids.length);
        if (graph.ids.length > 2 && vectors[0] !== 0) expect(trustworthiness).toBeGreaterThanOrEqual(0);
        else
          expect([trustworthiness, notes.at(-1)]).toEqual([undefined, expect.stringMatching(/three nodes/)]);
      }
});

test("notes say what was limited, unused or left out", async () => {
  const graph = await path(12);
  const embedding = { ...(await graph.embed()), untrained: Uint32Array.of(3, 4) };
  const picture = await graph.project(embedding, { method: "tsne", perplexity: 50, minDistance: 0.5 });
  expect(picture.notes).toEqual([
    "minDistance has no effect on tsne.",
    "With 10 nodes, the perplexity is 5, not 50.",
    "2 nodes are untrained or zero, and left out of the trustworthiness. They lie apart, at the largest y.",
    "With 10 nodes, trustworthiness is for the nearest 4, not 10.",
  ]);
  expect(picture.positions).toEqual(
    (await graph.project(embedding, { method: "tsne", perplexity: 5 })).positions,
  );
});

test.each([
  [{}, { method: "t-sne" }, /method must be "pca" or "tsne" or "umap"/],
  [{}, { neighbors: 5 }, /no option "neighbors"/],
  [{}, { perplexity: 0 }, /perplexity must be a number from 1/],
  [{}, { minDistance: 2 }, /minDistance must be a number from 0 to 1/],
  [{ dimensions: 3 }, {}, /6 numbers, but 3 nodes of 3 dimensions need 9/],
  [{ vectors: [1, 2, 3, 4, 5, 6] }, {}, /Float32Array/],
  [{ vectors: Float32Array.of(1, 2, 3, Number.NaN, 5, 6) }, {}, /"n1" holds NaN/],
  [{ untrained: Uint32Array.of(3) }, {}, /node numbers below 3/],
])("bad input is refused with its cause: %o, %o", async (changes, options, message) => {
  const embedding = { dimensions: 2, vectors: Float32Array.of(1, 2, 3, 4, 5, 6), ...changes };
  await expect((await path(3)).project(embedding, options)).rejects.toThrow(message);
});

test("a perplexity that would not fit in memory is refused", async () => {
  const embedding = { dimensions: 1, vectors: new Float32Array(20_000).fill(1) };
  const projecting = (await path(20_000)).project(embedding, { method: "tsne", perplexity: 1000 });
  await expect(projecting).rejects.toThrow(/perplexity above 833 needs too much memory/);
});
