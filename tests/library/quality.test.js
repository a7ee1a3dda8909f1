import { expect, test } from "vitest";
import { openSample, readSample } from "./sample-graphs.js";
import {
  mean,
  nearestNeighbourAccuracy,
  procrustesDisparity,
  rowsOf,
  sum,
  twoMeans,
  unitRows,
} from "./scores.js";

const EXPLORE = { p: 4, q: 0.25 };
const STAY_LOCAL = { p: 0.25, q: 4 };
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The points that the page draws for an embedding. */
async function pictureOf(graph, { dimensions, vectors, untrained }) {
  const anchor = (await graph.start("layout", {}).finish()).positions;
  const job = graph.start("pca", { embedding: { dimensions, vectors, untrained }, anchor, settled: 1 });
  return rowsOf((await job.finish()).positions, 2);
}

test.each(["node2vec", "deepwalk"])("%s's defaults recover the karate club's factions", async (method) => {
  const [graph, { labels }] = [await openSample("karate"), readSample("karate")];
  const recovered = [];
  for (const seed of SEEDS) {
    const clusters = twoMeans(unitRows(await graph.embed({ method, seed })));
    const agreeing = sum(clusters.map((cluster, member) => cluster === labels[member]));
    recovered.push(Math.max(agreeing, 34 - agreeing));
  }
  expect(recovered.filter((members) => members >= 32).length, String(recovered)).toBeGreaterThanOrEqual(9);
});

test("Cora separates by subject, in its vectors and in their picture", async () => {
  const [graph, { labels, classes }] = [await openSample("cora"), readSample("cora")];
  const embedding = await graph.embed();
  const chance = sum(classes.map((_, subject) => mean(labels.map((label) => label === subject)) ** 2));
  // 81% of Cora's citations stay within a subject (Zhu et al., 2020).
  expect(nearestNeighbourAccuracy(unitRows(embedding), labels)).toBeGreaterThan(0.75);
  expect(nearestNeighbourAccuracy(await pictureOf(graph, embedding), labels)).toBeGreaterThan(2.5 * chance);
});

test.each([
  [EXPLORE, 0.09],
  [STAY_LOCAL, 0.48],
])("on Les Misérables, walks at %o step back at a rate near %d", async (preset, rate) => {
  const walks = await (await openSample("lesmis")).walks(preset);
  const isReturn = walks.flatMap((walk) => Array.from(walk.subarray(2), (node, at) => node === walk[at]));
  expect(Math.abs(mean(isReturn) - rate)).toBeLessThan(0.015);
});

test("the two presets' pictures of Les Misérables differ far more than two seeds' do", async () => {
  const graph = await openSample("lesmis");
  const picturesAt = (preset) =>
    Promise.all(SEEDS.map(async (seed) => pictureOf(graph, await graph.embed({ ...preset, seed }))));
  const [explore, stayLocal] = [await picturesAt(EXPLORE), await picturesAt(STAY_LOCAL)];
  const noise = [explore, stayLocal].map((pictures) =>
    mean(
      pictures.flatMap((one, seed) =>
        pictures.slice(0, seed).map((other) => procrustesDisparity(one, other)),
      ),
    ),
  );
  const effects = explore.map((picture, seed) => procrustesDisparity(picture, stayLocal[seed]));
  expect(mean(effects)).toBeGreaterThan(4 * Math.max(...noise));
  // The page opens on the first seed.
  expect(effects[0]).toBeGreaterThan(4 * Math.max(...noise));
});
