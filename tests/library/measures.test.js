import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openGraph } from "walkscope";
import { differences } from "./differences.js";

const fixtures = JSON.parse(readFileSync(new URL("../fixtures/measures.json", import.meta.url), "utf8"));

/** @param {number[]} values */
const near = (values) => values.map((value) => expect.closeTo(value, 8));

test.for(fixtures)("every measure agrees with networkx or dense algebra on $name", async (fixture) => {
  const results = await differences(fixture);
  for (const [index, { measure, options }] of fixture.cases.entries()) {
    expect(results[index].difference, `${measure} ${JSON.stringify(options)}`).toBeLessThan(1e-8);
    expect(results[index].notes.join()).not.toMatch(/did not converge/);
  }
});

test("path measures count hops unless told otherwise, and PageRank uses weights", async () => {
  const graph = await openGraph("a b 1\nb c 1\na c 8");
  expect([...(await graph.measure("betweenness")).values]).toEqual([0, 0, 0]);
  expect([...(await graph.measure("betweenness", { weights: "distance" })).values]).toEqual([0, 1, 0]);
  expect([...(await graph.measure("pagerank", { damping: 1 })).values]).toEqual(near([0.45, 0.1, 0.45]));
});

test("scores can be had without normalisation", async () => {
  const graph = await openGraph("a b\nb c");
  const { values, notes } = await graph.measure("degree", { normalized: false });
  expect(values).toEqual(Float64Array.of(1, 2, 1));
  expect(notes).toEqual([]);
});

test("personalization is taken by node or by id, on any scale", async () => {
  const graph = await openGraph("constructor b\nb c");
  for (const personalization of [[0, 1, 3], Float32Array.of(0, 2, 6), { c: 1.5e308, b: 0.5e308 }]) {
    const { values } = await graph.measure("pagerank", { damping: 0, personalization });
    expect([...values]).toEqual(near([0, 0.25, 0.75]));
  }
});

test("an option that has no effect is noted", async () => {
  const { notes } = await (await openGraph("a b")).measure("degree", { damping: 0.5 });
  expect(notes).toEqual(["damping has no effect on degree."]);
});

test.for([
  ["fame", {}, /The measure must be "degree" or .* not "fame"/],
  ["pagerank", { alpha: 0.5 }, /no option "alpha"/],
  ["pagerank", { damping: 1.5 }, /damping must be a number from 0 to 1, not 1.5/],
  ["pagerank", { damping: Number.NaN }, /damping must be/],
  ["closeness", { weights: true }, /weights must be "ignore" or "strength" or "distance"/],
  ["degree", { normalized: "no" }, /normalized must be true or false/],
  ["pagerank", { personalization: [1] }, /graph has 2 nodes/],
  ["pagerank", { personalization: [0, 0] }, /some node more than 0/],
  ["pagerank", { personalization: { b: -1 } }, /personalization for "b"/],
  ["pagerank", { personalization: { z: 1 } }, /"z", which is not a node/],
  ["pagerank", { personalization: "a" }, /array by node/],
])("%s with %o is refused by naming the cause", async ([name, options, cause]) => {
  await expect((await openGraph("a b")).measure(name, options)).rejects.toThrow(cause);
});

test("a long measure reports progress and can be cancelled", async () => {
  const nodes = 30_000;
  const ring = await openGraph(
    Array.from({ length: nodes }, (_, at) => `${at} ${(at + 1) % nodes}`).join("\n"),
  );
  const stop = new AbortController();
  const onProgress = (/** @type {number} */ share) =>
    share > 0 && share < 1 && stop.abort(new Error("Enough"));
  await expect(ring.measure("betweenness", { signal: stop.signal, onProgress })).rejects.toThrow("Enough");
});

test("the jobs behind the views cross with typed arrays and tags", async () => {
  const graph = await openGraph("a b\nb c", { directed: true });
  const options = { measure: "closeness", weights: "ignore", damping: 0.85, teleport: new Float64Array() };
  const { values } = await graph.measure("closeness");
  expect(await graph.start("explain", { options, node: 1, values }).finish()).toEqual({
    kind: "closeness",
    terms: [{ node: 0, distance: 1 }],
    count: 1,
    sum: 1,
    distances: Float64Array.of(1, 0, Number.POSITIVE_INFINITY),
    others: 2,
  });
  const back = await graph.start("paths", { source: 2, target: 0, weights: "ignore" }).finish();
  expect(back).not.toHaveProperty("length");
  expect((await graph.start("connectivity", {}).finish()).inDegrees).toEqual(Uint32Array.of(0, 1, 1));
  expect((await graph.start("surfer", { options, hops: 400, seed: 1 }).finish()).first).toHaveLength(300);
  const { flows } = await graph.start("iterate", { ...options, measure: "hub" }).finish();
  expect(flows).toEqual({
    sources: Uint32Array.of(1, 2),
    targets: Uint32Array.of(0, 1),
    amounts: Float64Array.of(0.5, 0.5),
  });
});
