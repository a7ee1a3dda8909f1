import { openSample, readSample } from "../library/sample-graphs.js";
import { sum } from "../library/scores.js";
import { expect, test } from "./fixtures.js";

test("the cards show the library's scores beside their baselines, with the mistakes and the missing links", async ({
  app,
}) => {
  const [graph, { labels, classes }] = [await openSample("karate"), readSample("karate")];
  const embedding = await graph.embed();
  const { classification, clustering, neighboursKept } = await graph.score(embedding, {
    labels: labels.map((label) => classes[label]),
  });
  const figures = async (card) => (await app.rows(card)).map((row) => row[1]);
  const written = (...values) => values.map((value) => value.toFixed(3).replace("-", "−"));

  await app.visit("#graph=karate");
  await app.radio("Scores").check();
  const { f1, baseline, firstSplit } = classification;
  await expect
    .poll(() => figures("Node classification"))
    .toEqual(written(f1.micro.mean, baseline.micro.mean, f1.macro.mean, baseline.macro.mean));
  const matrix = (await app.rows("Confusion matrix")).map((row) => row.slice(1).map(Number));
  expect([sum(matrix.flat()), matrix[0][1] + matrix[1][0]]).toEqual([17, firstSplit.mistakes.length]);
  await expect(app.region("Graph")).toContainText(`✕ ${firstSplit.mistakes.length} test node`);

  await app.button("Links").click();
  const auc = await graph.scoreLinks();
  await expect
    .poll(() => figures("Link prediction"))
    .toEqual(
      written(auc.hadamard, auc.average, auc.l1, auc.l2, auc.commonNeighbours, auc.jaccard, auc.adamicAdar),
    );
  await expect.poll(() => app.rows("Likeliest missing links")).toHaveLength(10);

  await app.button("Clusters").click();
  expect((await figures("NMI"))[0]).toBe(clustering.nmi.value.toFixed(3));
  await app.type("Clusters k", 4);
  await expect.poll(async () => new Set((await app.graph.dots()).map(({ colour }) => colour)).size).toBe(4);

  await app.button("Kept").click();
  expect(await figures("Neighbours kept")).toEqual(written(neighboursKept.value, neighboursKept.baseline));
  await expect.poll(() => app.linked("scores")).toEqual(["kept"]);
});

test("a score that is not defined has an explanation in its place", async ({ app, page }) => {
  await app.visit("#scores=classes");
  await expect(app.region("Node classification")).toContainText("there is nothing to predict");

  const files = {
    "edges.csv": "source,target\na,b\nb,c\nb,d\nd,e",
    "nodes.csv": "id,class\na,x\nb,x\nc,x\nd,x\ne,y",
  };
  await page.getByLabel("Open graph").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    })),
  );
  await expect(app.region("Node classification")).toContainText(/one member/);
  await app.button("Links").click();
  await expect(app.region("Link prediction")).toContainText("no edge to spare");
  await app.done();
  await expect(app.alert).toBeHidden();
  await expect(page.locator("main")).not.toContainText("NaN");
});

test("a link score that is not computed again doesn't stand under new settings", async ({ app }) => {
  await app.visit("#graph=communities&nodes=600&dimensions=8&walkLength=10&scores=links");
  await expect(app.button("Links")).toContainText(/AUC 0\.\d\d/);
  await app.button("Classes").click();
  await app.type("In-out q", 2);
  await app.done();
  await expect(app.button("Links")).toContainText("AUC ?");
});

test("scores whose code could not be downloaded are computed when the user starts again", async ({
  app,
  context,
}) => {
  await app.visit("#graph=karate");
  await context.route(/scores_bg/, (route) => route.fulfill({ contentType: "application/wasm", body: "" }));
  await app.radio("Scores").check();
  await expect(app.alert).toContainText("The engine could not run");
  await context.unroute(/scores_bg/);
  await app.button("Start again").click();
  await expect(app.region("Node classification")).toContainText("Micro-F1");
});
