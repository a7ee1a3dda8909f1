// Proofs that what is tested on never reaches training.
import { expect, test } from "vitest";
import {
  asNodePairs,
  openNumbered,
  pairsOf,
  randomEmbedding,
  randomNumbers,
  upTo,
} from "./numbered-graphs.js";
import { openSample, readSample } from "./sample-graphs.js";

const key = ([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`;
const keysOf = (pairs) => new Set(pairsOf(pairs).map(key));
const shared = (a, b) => [...a].filter((pair) => b.has(pair));

/** Two components and two lone nodes, with self-loops, weights of 0 and, if directed, arcs both ways. */
function openTangle(directed) {
  const draw = randomNumbers(7);
  const pairs = upTo(40).flatMap((a) => upTo(directed ? 40 : a + 1).map((b) => [a, b]));
  const edges = pairs.filter(([a, b]) => a < 25 === b < 25 && draw() < 0.3);
  return openNumbered(
    42,
    edges.map((edge) => [...edge, Math.floor(5 * draw())]),
    { directed },
  );
}

test("changing every test node's label changes no prediction", async () => {
  const [graph, { labels }] = [await openSample("karate"), readSample("karate")];
  const embedding = await graph.embed();
  const { firstSplit, classes, f1 } = (await graph.score(embedding, { labels })).classification;
  const split = Array.from(firstSplit.parts, (part) => (part === 1 ? "train" : "test"));
  const flipped = labels.map((label, node) => (split[node] === "test" ? 1 - label : label));
  const after = (await graph.score(embedding, { labels: flipped, split })).classification;

  const named = (names, { predicted }) => predicted.map((own) => own.map((at) => names[at]));
  expect(named(after.classes, after.firstSplit)).toEqual(named(classes, firstSplit));
  expect(after.f1.micro.mean).toBeCloseTo(1 - f1.micro.values[0], 12);
  expect(f1.micro.mean).toBeGreaterThan(0.85);
});

test("vectors that could memorise any labels score no better than chance", async () => {
  const graph = await openNumbered(200, [[0, 1]]);
  const labels = upTo(200).map((node) => node % 2);
  const { classification } = await graph.score(randomEmbedding(200, 256), { labels, splits: 20 });
  expect(Math.abs(classification.f1.micro.mean - 0.5)).toBeLessThan(0.08);
});

test.for([false, true])("hiding keeps every component and weight, when directed is %s", async (directed) => {
  const graph = await openTangle(directed);
  const componentsOf = async (edges) => {
    const walkable = pairsOf(edges).filter((_, edge) => edges.weights[edge] > 0);
    const paths = graph.withEdges({ ...edges, ...asNodePairs(walkable), weights: new Float64Array() });
    return (await paths.start("connectivity", {}).finish()).weak;
  };
  const listed = (edges) =>
    pairsOf(edges).map((pair, edge) => [directed ? String(pair) : key(pair), edges.weights[edge], key(pair)]);

  for (const share of [0.1, 0.5, 0.99]) {
    const { remaining, hidden, absent, notes } = await graph.start("hideEdges", { share, seed: 3 }).finish();
    const gone = keysOf(hidden);
    expect(listed(remaining).sort()).toEqual(
      listed(graph.edges)
        .filter((edge) => !gone.has(edge[2]))
        .sort(),
    );
    expect(await componentsOf(remaining)).toEqual(await componentsOf(graph.edges));
    expect(shared(gone, keysOf(graph.edges))).toHaveLength(hidden.sources.length);
    expect(shared(keysOf(absent), keysOf(graph.edges))).toEqual([]);
    expect(keysOf(absent).size).toBe(gone.size);
    expect(pairsOf(absent).filter(([a, b]) => a === b || b >= 40)).toEqual([]);
    expect(notes).toEqual(share === 0.99 ? [expect.stringContaining("cut the graph apart")] : []);
  }
});

test.for([
  { method: "node2vec" },
  { method: "deepwalk" },
  { method: "line" },
  { method: "graphsage", hidden: 8 },
])("$method's link scores are those of a graph that never had the hidden edges", async (settings) => {
  const graph = await openSample("lesmis");
  const { hidden, absent, ...scores } = await graph.scoreLinks(settings);
  const gone = keysOf(hidden);
  expect(gone.size).toBe(254 / 2);

  const innocent = await openNumbered(
    77,
    pairsOf(graph.edges).filter((pair) => !gone.has(key(pair))),
  );
  const embedding = await innocent.embed(settings);
  const score = (pairs) => innocent.start("linkScores", { embedding, seed: 1, ...pairs }).finish();
  const own = await score({ hidden, absent });
  expect(scores).toEqual({ ...own, notes: [...own.notes, ...embedding.notes] });

  const tested = new Set([...gone, ...keysOf(absent)]);
  expect(shared(tested, keysOf(scores.fittedEdges))).toEqual([]);
  expect(shared(tested, keysOf(scores.fittedNonEdges))).toEqual([]);
  // A classifier that knew which test pairs are edges would not be turned exactly upside down by a swap.
  const swapped = await score({ hidden: absent, absent: hidden });
  for (const name of ["average", "hadamard", "l1", "l2"])
    expect(swapped[name]).toBeCloseTo(1 - scores[name], 12);
});

test("a graph that still has the hidden edges is refused", async () => {
  const graph = await openSample("karate");
  const { hidden, absent } = await graph.scoreLinks();
  const job = graph.start("linkScores", { embedding: await graph.embed(), hidden, absent, seed: 1 });
  await expect(job.finish()).rejects.toThrow("Score the graph that remains");
});
