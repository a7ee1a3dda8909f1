import { expect, test } from "./fixtures.js";

test("the next-step table and the edges show node2vec's odds for a picked step", async ({ app }) => {
  await app.visit("#graph=five-nodes&p=0.5&q=4");
  await app.pickNode("Current node", "5");
  await app.pickNode("Previous node", "1");
  // 5 joins 1, 3 and 4, and of those 1 joins 4: the odds are 1/p : 1 : 1/q = 2 : 1 : 0.25.
  await expect
    .poll(() => app.rows("Next step"))
    .toEqual([
      ["1", "return", "1", "1/p = 2", "0.6154"],
      ["4", "stay close", "1", "1", "0.3077"],
      ["3", "move out", "1", "1/q = 0.25", "0.0769"],
    ]);
  expect(await app.graph.texts()).toEqual(expect.arrayContaining(["62%", "31%", "7.7%"]));

  await app.type("In-out q", "1/5");
  await expect
    .poll(async () => (await app.rows("Next step"))[0])
    .toEqual(["3", "move out", "1", "1/q = 5", "0.6250"]);
});

test("the odds follow weights, directions and self-loops", async ({ app }) => {
  await app.visit("#p=0.5&q=4");
  await app.openFile("flow.txt", "# Directed graph\nt v 9\nv t 1\nv a 3\nv b 2\nv v 4\nt a 1\nb t 1");
  await app.pickNode("Current node", "v");
  await app.pickNode("Previous node", "t");
  // b→t does not make b close to t. The products add up to 4 + 3 + 2 + 0.5.
  await expect
    .poll(() => app.rows("Next step"))
    .toEqual([
      ["v", "stay close", "4", "1", "0.4211"],
      ["a", "stay close", "3", "1", "0.3158"],
      ["t", "return", "1", "1/p = 2", "0.2105"],
      ["b", "move out", "2", "1/q = 0.25", "0.0526"],
    ]);
  await app.region("Next step").getByRole("button", { name: "a", exact: true }).click();
  await expect(app.region("Next step")).toContainText("dead end");
});

test("each edge of the current node shows its chance, a self-loop too", async ({ app }) => {
  await app.visit();
  await app.openFile("loop.txt", "a b 1\na a 3\nb c 1");
  await app.pickNode("Current node", "a");
  await expect
    .poll(async () => (await app.rows("Next step")).map((row) => row.at(-1)))
    .toEqual(["0.7500", "0.2500"]);
  expect(await app.graph.texts()).toEqual(expect.arrayContaining(["75%", "25%"]));
});

test("clicking a node starts walks there, and only the nodes that they reach glow", async ({ app, page }) => {
  await app.visit();
  await app.openFile("two parts.txt", "a b\nb c\nc a\nx y\ny z\nz x");
  const places = await app.graph.places();
  // Just outside each node, on four sides, as an edge may cross one or two of them.
  const glowing = async () => {
    const ids = [];
    for (const [id, { x, y }] of Object.entries(places)) {
      const sides = [
        { x: x - 17, y },
        { x: x + 17, y },
        { x, y: y - 17 },
        { x, y: y + 17 },
      ];
      if ((await Promise.all(sides.map((side) => app.graph.opacityAt(side)))).every(Boolean)) ids.push(id);
    }
    return ids.sort();
  };
  expect(await glowing()).toEqual([]);

  await page.mouse.click(places.y.x, places.y.y);
  await expect(app.graph.pane).toContainText("visits by 1,000 walks from y");
  await expect(app.region("The walk as a sentence").getByRole("listitem").first()).toHaveText("y");
  expect(await glowing()).toEqual(["x", "y", "z"]);
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("walkers move, and the sentence, its window and the odds follow one until Pause", async ({ app }) => {
    await app.visit("#window=2", /Training|Done/);
    await app.slider("Speed").press("End");
    await app.done();
    const sentence = app.region("The walk as a sentence");
    const [words, overlay] = [await sentence.textContent(), await app.graph.pixels(app.graph.overlay)];
    await expect(sentence).not.toHaveText(words);
    await expect.poll(() => app.graph.pixels(app.graph.overlay)).not.toBe(overlay);

    await app.button("Pause").click();
    await app.graph.drawn();
    const walk = await sentence.getByRole("listitem").evaluateAll((items) =>
      items.map((item) => ({
        id: item.textContent,
        isCentre: item.ariaCurrent === "true",
        isInWindow: item.dataset.window === "true",
      })),
    );
    const centre = walk.findIndex(({ isCentre }) => isCentre);
    expect(walk).toHaveLength(10);
    expect(walk.map(({ isInWindow }) => isInWindow)).toEqual(walk.map((_, at) => Math.abs(at - centre) <= 2));
    await expect(app.page.getByRole("combobox", { name: "Current node" })).toHaveValue(walk[centre].id);
    await expect(app.page.getByRole("combobox", { name: "Previous node" })).toHaveValue(
      walk[centre - 1]?.id ?? "",
    );
  });
});
