import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

test("the first picture needs at most 500 kB gzipped", async ({ app, server }) => {
  server.sent.clear();
  await app.visit();
  expect((await app.embedding.dots()).length).toBeGreaterThan(40);
  expect([...server.sent.keys()]).toContainEqual(expect.stringMatching(/engine.*\.wasm$/));
  const bytes = [...server.sent.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThanOrEqual(500_000);
});

test("every sample opens, trains and is drawn", async ({ app }) => {
  const sizes = {
    lesmis: "77 nodes · 254 edges",
    karate: "34 nodes · 78 edges",
    cora: "2,708 nodes · 5,278 edges",
    "five-nodes": "5 nodes · 6 edges",
    "three-kingdoms": "6 nodes · 6 edges",
    "node2vec-figure": "10 nodes · 17 edges",
    "line-figure": "10 nodes · 12 edges",
    painters: "14 nodes · 50 edges · directed",
    communities: "120 nodes",
    barbell: "30 nodes · 101 edges",
    grid: "100 nodes · 180 edges",
    "scale-free": "120 nodes · 236 edges",
    "small-world": "80 nodes · 160 edges",
  };
  await app.visit();
  const offered = await app.sample
    .locator("option")
    .evaluateAll((all) => all.map(({ value, text }) => [value, text]));
  expect(offered.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(sizes)));
  for (const [name, title] of offered.filter(([name]) => name !== "blank")) {
    await test.step(title, async () => {
      await app.sample.selectOption(name);
      await expect(app.facts.getByRole("heading")).toHaveText(title);
      await expect(app.facts).toContainText(sizes[name] ?? "nodes");
      await app.done();
      await expect(app.alert).toBeHidden();
      for (const picture of [app.graph, app.embedding])
        expect((await picture.dots()).length).toBeGreaterThan(2);
    });
  }
});

test("a generator makes the same graph from the same seed, and another from another", async ({ app }) => {
  await app.visit("#graph=scale-free&nodes=40&graphSeed=2");
  await expect(app.facts).toContainText("40 nodes");
  const first = await app.export();
  await app.type("Graph seed", 3);
  await app.done();
  expect(await app.export()).not.toEqual(first);
  await app.type("Graph seed", 2);
  await app.done();
  expect(await app.export()).toEqual(first);
});

test("the theme follows the system until it is chosen, and the choice is remembered", async ({
  app,
  page,
}) => {
  const lightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) / 255);
  await app.visit();
  const lightPicture = await app.graph.pixels();
  expect(await lightness()).toBeGreaterThan(0.8);

  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(lightness).toBeLessThan(0.2);
  expect(await app.graph.pixels()).not.toBe(lightPicture);

  await app.button("Light theme").click();
  await expect.poll(lightness).toBeGreaterThan(0.8);
  await app.visit();
  expect(await lightness()).toBeGreaterThan(0.8);
});
