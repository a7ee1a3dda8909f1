import { expect, test } from "vitest";
import { openSample, readSample } from "./sample-graphs.js";
import { sum } from "./scores.js";

test("over-smoothing is the mean cosine distance of the centred class scores", async () => {
  const graph = await openSample("karate");
  const labels = readSample("karate").ids.map((_, node) => "abc"[node % 3]);
  const { model, vectors } = await graph.classify({ model: "deep", depth: 2, labels });
  const rows = graph.ids.map((_, node) => {
    const scores = [...vectors.subarray(3 * node, 3 * node + 3)];
    const centred = scores.map((score) => score - sum(scores) / 3);
    return centred.map((score) => score / Math.hypot(...centred));
  });
  const distances = rows.flatMap((a, at) =>
    rows.slice(0, at).map((b) => 1 - sum(a.map((value, k) => value * b[k]))),
  );
  const { spread } = await graph.start("applyModel", { model }).finish();
  expect(spread).toBeCloseTo(sum(distances) / distances.length, 4);
});
