import { expect, test } from "vitest";
import { openGraph } from "walkscope";
import { openSample, readSample } from "./sample-graphs.js";

async function spelledWalks(graph, options) {
  return (await graph.walks(options)).map((walk) => Array.from(walk, (node) => graph.ids[node]).join(" "));
}

test("each pass starts one walk at every node, in a new order, and walks follow edges", async () => {
  const { sources, targets } = readSample("karate");
  const edges = new Set(sources.flatMap((a, edge) => [`${a} ${targets[edge]}`, `${targets[edge]} ${a}`]));
  const walks = await (await openSample("karate")).walks({ walksPerNode: 2, walkLength: 7, p: 0.5, q: 2 });

  expect(walks).toHaveLength(68);
  const passes = [walks.slice(0, 34), walks.slice(34)].map((pass) => pass.map((walk) => walk[0]));
  expect(passes.map((starts) => new Set(starts).size)).toEqual([34, 34]);
  expect(passes[0]).not.toEqual(passes[1]);
  for (const walk of walks) {
    expect(walk).toBeInstanceOf(Uint32Array);
    expect(walk).toHaveLength(7);
    for (let at = 1; at < 7; at++) expect(edges).toContain(`${walk[at - 1]} ${walk[at]}`);
  }
});

test.each([
  // After t→v: back to t is 1/p, a is joined to t, and b is 1/q.
  ["strength", { t: 1 * 4, a: 3, b: 2 * 0.5 }],
  ["ignore", { t: 4, a: 1, b: 0.5 }],
])("steps follow node2vec's law with weights set to %s", async (weights, odds) => {
  const graph = await openGraph("t v 1\nv a 3\nv b 2\nt a 1");
  const walks = await spelledWalks(graph, { p: 0.25, q: 2, weights, walksPerNode: 20_000, walkLength: 3 });
  const passing = walks.filter((walk) => walk.startsWith("t v"));
  for (const [node, weight] of Object.entries(odds)) {
    const chance = weight / (odds.t + odds.a + odds.b);
    const share = passing.filter((walk) => walk.endsWith(node)).length / passing.length;
    expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / passing.length));
  }
});

test("a dead end ends a directed walk", async () => {
  const graph = await openGraph("a b\nc d", { directed: true });
  const walks = await spelledWalks(graph, { walksPerNode: 1, walkLength: 5 });
  expect(walks.sort()).toEqual(["a b", "b", "c d", "d"]);
});

test("an edge of weight 0 is never walked, and a note says so", async () => {
  const graph = await openGraph("a b 0\na c 1");
  const walks = await spelledWalks(graph, { walksPerNode: 100, walkLength: 4, q: 0.01 });
  expect(new Set(walks)).toEqual(new Set(["a c a c", "b", "c a c a"]));
  expect(graph.summary().notes).toContainEqual(expect.stringMatching(/weight 0/));
});

test.each([
  // At the hub, the way back weighs 1/p and each of the other 49,999 leaves 1/q.
  [0.01, 100, 100 / (100 + 499.99)],
  [100, 0.01, 0.01 / (0.01 + 4_999_900)],
])("a star of 50,000 leaves is walked exactly at p = %d, q = %d", async (p, q, chance) => {
  const graph = await openGraph(Array.from({ length: 50_000 }, (_, leaf) => `hub ${leaf}`).join("\n"));
  const walks = await graph.walks({ p, q, walksPerNode: 1, walkLength: 20 });
  expect(walks.filter((walk) => walk.length === 20)).toHaveLength(50_001);
  const returns = walks.filter((walk) => walk[1] === 0 && walk[2] === walk[0]);
  expect(returns.length / 50_000).toBeCloseTo(chance, 2);
});

test.each([
  [{ p: 0 }, /p must be a number from .* not 0/],
  [{ walkLength: 2.5 }, /walkLength must be a whole number/],
  [{ dimensions: 8 }, /no option "dimensions"/],
])("walks refuses %o with its cause", async (options, cause) => {
  await expect((await openGraph("a b")).walks(options)).rejects.toThrow(cause);
});
