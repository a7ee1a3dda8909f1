import { describe, expect, test } from "vitest";
import { openGraph } from "walkscope";
import { openSample } from "./sample-graphs.js";
import { nearestNeighbourAccuracy, unitRows } from "./scores.js";

describe.each(["node2vec", "deepwalk", "line"])("%s", (method) => {
  test("gives a row for each id, in their order", async () => {
    // The two triangles' ids alternate, so rows in any other order would mix them.
    const graph = await openGraph("a1 a2\nb1 b2\na3 a1\nb3 b1\na2 a3\nb2 b3");
    const embedding = await graph.embed({ method, dimensions: 12 });
    expect(embedding).toMatchObject({ dimensions: 12, notes: [] });
    expect(embedding.vectors).toBeInstanceOf(Float32Array);
    expect(embedding.vectors).toHaveLength(6 * 12);
    const triangles = graph.ids.map((id) => id[0]);
    expect(nearestNeighbourAccuracy(unitRows(embedding), triangles)).toBe(1);
  });

  test.each([
    ["a node without edges", "a b\nc", 3, ["c"]],
    ["an edge of weight 0", "a b 0", 2, ["a", "b"]],
    ["a graph without edges", "source,target\na\nb", 2, ["a", "b"]],
    ["a graph of one node", "source,target\na", 1, ["a"]],
  ])("gives finite rows for %s, and marks the untrained", async (_, text, nodes, ids) => {
    const graph = await openGraph(text);
    const { vectors, untrained, notes } = await graph.embed({ method, dimensions: 4 });
    expect(vectors.filter(Number.isFinite)).toHaveLength(4 * nodes);
    expect(Array.from(untrained, (node) => graph.ids[node])).toEqual(ids);
    expect(notes).toEqual([expect.stringMatching(`"${ids[0]}".* untrained`)]);
  });

  test("gives finite rows for one node with a self-loop", async () => {
    const { vectors } = await (await openGraph("a a")).embed({ method, dimensions: 4 });
    expect(vectors.filter(Number.isFinite)).toHaveLength(4);
  });
});

test.each([
  { method: "deepwalk" },
  { p: 2 },
  { q: 2 },
  { seed: 2 },
  { walksPerNode: 7 },
  { walkLength: 7 },
  { window: 2 },
  { negatives: 2 },
  { learningRate: 0.01 },
  { epochs: 2 },
  { weights: "ignore" },
])("%o changes the vectors", async (options) => {
  const graph = await openGraph("a b 1\nb c 5\nc a 1\nc d 2");
  expect((await graph.embed(options)).vectors).not.toEqual((await graph.embed()).vectors);
});

test("DeepWalk ignores p and q, and says so", async () => {
  const graph = await openSample("karate");
  const biased = await graph.embed({ method: "deepwalk", q: 4 });
  expect(biased.vectors).toEqual((await graph.embed({ method: "deepwalk" })).vectors);
  expect(biased.notes).toEqual(["q has no effect on deepwalk."]);
});

test.each([
  [{ method: "word2vec" }, /method must be "node2vec".*not "word2vec"/],
  [{ dimensions: 0 }, /dimensions must be a whole number from 1/],
  [{ q: Number.NaN }, /q must be a number.*not NaN/],
  [{ p: "2" }, /p must be a number.*not "2"/],
  [{ seed: -1 }, /seed must be a whole number from 0/],
  [{ walk_length: 5 }, /no option "walk_length".*walkLength/],
  [{ learningRate: 1, negatives: 100 }, /diverged.*learning rate/],
  [{ signal: new AbortController() }, /signal must be an AbortSignal/],
  [{ onProgress: true }, /onProgress.* a function/],
])("embed refuses %o with its cause, and works afterwards", async (options, cause) => {
  const graph = await openSample("karate");
  const before = await graph.embed();
  await expect(graph.embed(options)).rejects.toThrow(cause);
  expect(await graph.embed()).toEqual(before);
});

test.each(["node2vec", "deepwalk"])(
  "%s continues on a changed graph, with nodes matched by id",
  async (method) => {
    const before = await openGraph("a1 a2\na2 a3\na3 a1\nb1 b2\nb2 b3\nb3 b1");
    const after = await openGraph("b1 b2\nb2 b3\nb3 b1\na4 a1\na1 a2\na2 a3\na3 a1");
    const first = await before.embed({ method, dimensions: 6 });
    const second = await after.embed({ continueFrom: first });
    expect(second).toMatchObject({
      settings: first.settings,
      notes: ["Continued with walks from 2 of 7 nodes."],
    });
    expect(second.vectors.slice(0, 18)).toEqual(first.vectors.slice(18));
    expect(
      nearestNeighbourAccuracy(
        unitRows(second),
        after.ids.map((id) => id[0]),
      ),
    ).toBe(1);
    await expect(after.embed({ continueFrom: first, dimensions: 8 })).rejects.toThrow(
      "dimensions must stay 6",
    );
    await expect(after.embed({ continueFrom: { ...first } })).rejects.toThrow("continueFrom must be");
  },
);

test.each([
  [{}, 0.025],
  [{ order: "second", samples: 1e6 }, 0.025],
  [{ order: "second", samples: 8500 }, 0.1],
  [{ order: "second", samples: 100 }, 0.2],
  [{ order: "first", samples: 8500 }, 0.044],
  [{ samples: 100 }, 0.06],
  [{ order: "second", samples: 100, learningRate: 0.025 }, 0.025],
])("on 34 nodes, LINE with %o starts at a rate of %d", async (given, learningRate) => {
  const { settings } = await (await openSample("karate")).embed({ method: "line", ...given });
  expect(settings).toMatchObject({ learningRate });
});
