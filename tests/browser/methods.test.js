import { openSample } from "../library/sample-graphs.js";
import { expect, test } from "./fixtures.js";

for (const method of ["line", "graphsage"]) {
  test(`${method} gives the library's vectors`, async ({ app }) => {
    await app.visit(`#graph=karate&method=${method}`);
    const graph = await openSample("karate");
    const { bytes } = await graph.write(await graph.embed({ method }), "word2vec");
    expect((await app.export()).text).toBe(new TextDecoder().decode(bytes));
  });
}

test("GraphSAGE trains on a graph whose features take a while to prepare", async ({ app }) => {
  await app.visit("#graph=cora&method=graphsage&epochs=1&dimensions=8&depth=1");
  await expect(app.region("Features")).toContainText("1,433 features");
});

test("LINE draws the heavy edge five times as often, and steps through one of its draws", async ({ app }) => {
  await app.visit("#graph=line-figure&method=line&order=first");
  const [heavy, light] = await app.rows("Edge odds");
  // The weights add up to 16.
  expect([heavy.slice(0, 3), light.slice(1, 3)]).toEqual([
    ["6–7", "5", "31.3%"],
    ["1", "6.3%"],
  ]);
  expect(Math.abs(Number.parseFloat(heavy[3]) - 31.25)).toBeLessThan(1.5);

  await app.button("Step").click();
  await expect(app.region("Update")).toContainText(/Update 1, first order.*Pull together/);
  await expect(app.region("Edges drawn").getByRole("listitem")).toHaveCount(4);
});

for (const [name, key] of [
  ["t-SNE", "tsne"],
  ["UMAP", "umap"],
]) {
  test(`${name} keeps neighbours better than PCA, and its link gives the same picture after any history`, async ({
    app,
    page,
  }) => {
    const trust = async () =>
      Number((await app.region("Embedding").textContent()).match(/Trustworthiness ([\d.]+)/)[1]);
    await app.visit("#q=4");
    await app.type("In-out q", 1);
    await app.done();
    const ofPca = await trust();
    await app.radio(name).check();
    await expect(app.region("Embedding")).toContainText("Gaps and cluster sizes mean nothing");
    await app.done();
    expect(await trust()).toBeGreaterThan(ofPca);

    const picture = await app.embedding.pixels();
    await expect.poll(() => app.linked("projection")).toEqual([key]);
    await app.visit(new URL(page.url()).hash);
    expect(await app.embedding.pixels()).toBe(picture);
  });
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("t-SNE is seen converging", async ({ app }) => {
    await app.visit("#graph=karate&projection=tsne", "Projecting…");
    const pictures = new Set();
    await expect
      .poll(async () => pictures.add(await app.embedding.pixels()).size, { intervals: [100] })
      .toBeGreaterThan(4);
    await app.done();
  });
});

test("after an edit, training can continue from its vectors, and says what that saved", async ({ app }) => {
  await app.visit("#graph=karate&select=17");
  await expect(app.region("After the edit")).toBeHidden();
  await app.button("Edit").click();
  await app.pickNode("Edge to", "25");
  await expect(app.region("After the edit")).toBeVisible();
  await app.done();
  const afresh = (await app.export()).text;

  await app.radio("Continue").check();
  await expect(app.region("After the edit")).toContainText(
    "80 walks from 2 ringed nodes, in place of 1,360: 94% of the work saved",
  );
  expect((await app.export()).text).not.toBe(afresh);
  await app.radio("Start again").check();
  expect((await app.export()).text).toBe(afresh);
  await app.type("In-out q", 2);
  await expect(app.region("After the edit")).toBeHidden();
});
