import { expect, test } from "./fixtures.js";
import { classifySample, expectNoNaN, figures } from "./networks.js";

test("the five nodes' trees have the counts worked out by hand", async ({ app }) => {
  await app.visit("#view=deep&graph=five-nodes&treeDepth=3&treeSample=1");
  // From node 1 there are 1, 3, 7 and 18 walks of 0 to 3 steps, and from all nodes 5, 12 and 30.
  expect(await figures(app, "Aggregations")).toEqual({
    "Whole trees": [3 * 1 + 2 * 3 + 7, 3 * 5 + 2 * 12 + 30],
    "Sampled trees": [3 + 2 + 1, 5 * 6],
    "Ours: each hop once": [1 + 4 + 5, 3 * 5],
  });
  await app.type("Sample size", 0);
  await expect(app.region("Unrolled tree")).toContainText("29 in all, 5 distinct");
  await app.type("Depth K", 32);
  await expect(app.region("Unrolled tree")).toContainText(/\d not drawn/);
  expect((await figures(app, "Aggregations"))["Ours: each hop once"][1]).toBe(32 * 5);
  await expect(app.region("Our design")).toContainText(/own design.*SGC, SIGN.*DAGNN/);
  await expectNoNaN(app);
});

test("at depth 32, a node's gates and the score are the library's", async ({ app }) => {
  const { gates, accuracy } = await classifySample("karate", { model: "deep", depth: 32 });
  await app.visit("#view=deep&mode=train&graph=karate&depth=32&select=3");
  expect((await figures(app, "Scores"))["Deep aggregation"][1]).toBeCloseTo(accuracy.test, 3);
  const titles = await app
    .region("Gates")
    .getByRole("listitem")
    .evaluateAll((bars) => bars.map(({ title }) => title));
  expect(titles).toEqual(
    Array.from(gates.subarray(2 * 33, 3 * 33), (gate, hop) => `Hop ${hop}: ${gate.toFixed(3)}`),
  );
});

test("the runs by depth are the library's, and only GraphSAGE fails when deep", async ({ app }) => {
  await app.visit("#view=deep&mode=depths&graph=karate&hidden=16&epochs=60");
  if (await app.button("Run the rest").isEnabled()) await app.button("Run the rest").click();
  await expect(app.status).toHaveText("Done: 12 of 12 runs");
  const results = await figures(app, "Results");
  for (const [name, model] of [
    ["Ours", "deep"],
    ["GraphSAGE", "graphsage"],
  ]) {
    const { accuracy } = await classifySample("karate", { model, depth: 8, hidden: 16, epochs: 60 });
    expect(results[name][3]).toBeCloseTo(accuracy.test, 3);
  }
  expect(results.Ours[5] - results.GraphSAGE[5]).toBeGreaterThan(0.3);
});

test("long runs state their time first, and can be stopped", async ({ app, page }) => {
  await app.visit("#view=deep&mode=depths&graph=cora&epochs=100000&patience=0", "Done: 0 of 12 runs");
  await expect(page.getByText(/12 to go: about .+ at most/)).toBeVisible();
  await app.button("Run the rest").click();
  await expect(app.status).toHaveText(/^Training .+ at depth \d+…$/);
  await app.button("Stop").click();
  await expect(app.status).toHaveText("Done: 0 of 12 runs");
});
