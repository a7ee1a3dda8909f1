import { readSample } from "../library/sample-graphs.js";
import { expect, test } from "./fixtures.js";
import { classifySample, expectNoNaN, figures, strip } from "./networks.js";

const ARTICLES = "#view=graphsage&graph=art-philo-science";

const predictions = async (app) =>
  (await app.export("CSV", "Predictions")).text
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => JSON.parse(line.split(",")[1]));

test("the scores, mistakes and predictions are the library's", async ({ app }) => {
  const [network, baseline] = await Promise.all(
    ["graphsage", "features"].map((model) => classifySample("art-philo-science", { model, seed: 3 })),
  );
  await app.visit(`${ARTICLES}&seed=3`);
  const scores = await figures(app, "Scores");
  expect(scores.GraphSAGE[1]).toBeCloseTo(network.accuracy.test, 3);
  expect(scores["Features only"][1]).toBeCloseTo(baseline.accuracy.test, 3);
  const { classes, labels } = readSample("art-philo-science");
  const mistakes = network.predicted.filter((name, node) => name !== classes[labels[node]]).length;
  await expect(app.region("Graph")).toContainText(`${mistakes} mistake`);
  expect(await predictions(app)).toEqual(network.predicted);
});

test("a paused step is in the link, and Play goes on to the same end", async ({ app, page }) => {
  await app.visit(ARTICLES);
  const end = await strip(app, "Vector");
  await app.button("Reset").click();
  await expect(app.status).toHaveText("Paused at the start");
  for (const _ of [1, 2, 3]) await app.button("Step").click();
  await expect(app.status).toHaveText("Paused after 3 updates");
  const paused = await app.region("Node").textContent();
  await expect.poll(() => app.linked("step")).toEqual(["3"]);
  await page.reload();
  await expect(app.status).toHaveText("Paused after 3 updates");
  await expect(app.region("Node")).toHaveText(paused);
  await app.slider("Speed").press("End");
  await app.button("Play").click();
  expect(await strip(app, "Vector")).toEqual(end);
});

test("one painted node in each faction spreads over the karate club, and outlasts a reload", async ({
  app,
  page,
}) => {
  await app.visit("#view=graphsage&graph=karate&learn=painted");
  for (const leader of ["1", "34"]) {
    await app.pickNode("Find node", leader);
    await app.button("Paint selected").click();
  }
  await expect.poll(() => [app.linked("paintA"), app.linked("paintB")]).toEqual([["1"], ["34"]]);
  await page.reload();
  await app.done();
  const { labels } = readSample("karate");
  const agreeing = (await predictions(app)).filter(
    (paint, node) => (paint === "A") === (labels[node] === labels[0]),
  );
  expect(agreeing.length).toBeGreaterThanOrEqual(31);
});

test("on planted roles, structural features find the roles that walks miss", async ({ app }) => {
  await app.visit("#view=graphsage&graph=roles");
  const scores = await figures(app, "Scores");
  expect(scores.GraphSAGE[1]).toBeGreaterThan(0.95);
  expect(scores.node2vec[1]).toBeLessThan(0.7);
});

test("diverging training says so, and a lower rate clears that", async ({ app }) => {
  await app.visit(`${ARTICLES}&learningRate=1000`);
  await expect(app.alert).toContainText("Training diverged");
  await expectNoNaN(app);
  await app.page.getByText("Advanced").click();
  await app.type("Learning rate η", "0.01");
  await expect(app.status).toHaveText(/^Done: \d+ updates/);
  await expect(app.alert).toBeHidden();
});

test("every mode of both views copes with no nodes, one node and no edges", async ({ app }) => {
  const modes = {
    GraphSAGE: ["Step through", "Train", "New nodes"],
    "Deep aggregation": ["The problem", "Train", "By depth"],
  };
  await app.visit("#view=deep&graph=blank");
  for (const nodes of ["", "a", "a\nb\nc"]) {
    if (nodes) await app.openFile(`${nodes.length}.csv`, `source,target\n${nodes}\n`);
    for (const [view, names] of Object.entries(modes)) {
      await app.showView(view);
      for (const name of names.toReversed()) {
        await app.radio(name).check();
        await app.done();
        await expectNoNaN(app);
        await expect(app.alert).toBeHidden();
      }
    }
  }
});
