import { expect, test } from "./fixtures.js";

test("the shared link holds every setting, defaults included, and gives the same vectors", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.visit("#view=embed&graph=karate&method=node2vec&p=1&q=0.5&seed=1");
  await app.type("Seed", 9);
  await app.pickNode("Find node", "34");
  await app.button("Share").click();
  await expect(page.getByRole("note")).toContainText("Link copied");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(Object.fromEntries(new URLSearchParams(hash.slice(1)))).toMatchObject({
    view: "embed",
    graph: "karate",
    method: "node2vec",
    p: "1",
    q: "0.5",
    seed: "9",
    dimensions: "16",
    walksPerNode: "40",
    walkLength: "10",
    window: "5",
    negatives: "5",
    learningRate: "0.025",
    epochs: "1",
    weights: "strength",
    select: "34",
  });
  const exported = await app.export();
  await app.visit(hash);
  expect(await app.export()).toEqual(exported);
});

test("Back and Forward step through samples and settings", async ({ app, page }) => {
  const expectRun = async (title, q) => {
    await expect(app.facts.getByRole("heading")).toHaveText(title);
    await expect(app.field("In-out q")).toHaveValue(q);
    await app.done();
  };
  await app.visit();
  await app.radio("Stay local").check();
  await app.sample.selectOption("karate");
  await expectRun("Karate club", "4");
  await page.goBack();
  await expectRun("Les Misérables", "4");
  await page.goBack();
  await expectRun("Les Misérables", "1");
  await page.goForward();
  await expectRun("Les Misérables", "4");
  await page.goForward();
  await expectRun("Karate club", "4");
});

test("one Back undoes a whole drag of a slider, even a slow one", async ({ app, page }) => {
  await page.clock.install();
  await app.visit();
  const { x, y, width, height } = await app.slider("In-out q").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const share of [0.6, 0.8, 1]) {
    await page.mouse.move(x + share * width, y + height / 2);
    await page.clock.fastForward(1000);
  }
  await page.mouse.up();
  await expect.poll(() => app.linked("q")).toEqual(["16"]);
  await page.goBack();
  expect(app.linked("q")).toEqual(["1"]);
});

test("a link's bad values are each named, and its good ones are used", async ({ app }) => {
  await app.visit(
    "#view=nowhere&graph=karate&p=-1&q=2&seed=abc&dimensions=1e9&method=magic&select=Hamlet&step=x&%=%",
  );
  for (const value of ["nowhere", "-1", "abc", "dimensions", "magic", "Hamlet", "step"])
    await expect(app.alert).toContainText(value);
  await expect(app.facts).toContainText("Karate club");
  await expect(app.field("Return p")).toHaveValue("1");
  await expect(app.field("In-out q")).toHaveValue("2");
});

for (const [graph, message] of [
  ["atlantis", 'no sample called "atlantis"'],
  ["file:mine.csv", "open it again"],
]) {
  test(`a link to ${graph} says why it shows the first sample`, async ({ app }) => {
    await app.visit(`#graph=${graph}`);
    await expect(app.alert).toContainText(message);
    await expect(app.facts).toContainText("Les Misérables");
  });
}

test("a step beyond the end shows the finished run", async ({ app }) => {
  await app.visit("#graph=karate&step=4000000000&pair=99");
  expect(await app.progress()).toBe(1);
  await expect.poll(() => app.linked("step")).toEqual([]);
});
