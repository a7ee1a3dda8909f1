import { expect, test } from "./fixtures.js";
import { distance } from "./picture.js";

const KINGDOMS = "#graph=three-kingdoms";

test("hovering a node marks it in the other picture and in the tables", async ({ app, page }) => {
  await app.visit(KINGDOMS);
  const { x, y } = (await app.graph.places())["Zhen Ji"];
  const plain = await app.embedding.pixels(app.embedding.overlay);

  await page.mouse.move(x, y);
  await expect(app.region("Selected node").locator("[data-hovered=true]")).toHaveText("Zhen Ji");
  expect(await app.embedding.pixels(app.embedding.overlay)).not.toBe(plain);
  await page.mouse.move(0, 0);
  expect(await app.embedding.pixels(app.embedding.overlay)).toBe(plain);
});

test("a click selects a node, Shift adds one, and empty space clears them", async ({ app, page }) => {
  await app.visit(KINGDOMS);
  const places = await app.graph.places();
  await page.mouse.click(places["Zhen Ji"].x, places["Zhen Ji"].y);
  await expect.poll(() => app.linked("select")).toEqual(["Zhen Ji"]);
  await expect(app.region("Selected node")).toContainText(/Vector of\s*Zhen Ji/);

  await page.keyboard.down("Shift");
  await page.mouse.click(places["Cao Cao"].x, places["Cao Cao"].y);
  await page.keyboard.up("Shift");
  await expect.poll(() => app.linked("select")).toEqual(["Zhen Ji", "Cao Cao"]);

  await app.embedding.surface.click({ position: { x: 2, y: 2 } });
  await expect.poll(() => app.linked("select")).toEqual([]);
});

for (const way of ["its button", "Shift"]) {
  test(`a lasso drawn with ${way} selects what it encloses, and the rest fades in both pictures`, async ({
    app,
    page,
  }) => {
    await app.visit("#graph=five-nodes");
    const places = Object.entries(await app.embedding.places()).sort(([, a], [, b]) => a.x - b.x);
    const { x, y, height } = await app.embedding.surface.boundingBox();
    const [left, right] = [x + 3, (places[1][1].x + places[2][1].x) / 2];
    const [top, bottom] = [y + 3, y + height - 3];

    if (way === "Shift") await page.keyboard.down("Shift");
    else await app.embedding.pane.getByRole("button", { name: "Lasso" }).click();
    await app.embedding.drag(
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    );

    await expect.poll(() => app.linked("select").sort()).toEqual([places[0][0], places[1][0]].sort());
    for (const picture of [app.graph, app.embedding]) expect(await picture.dots()).toHaveLength(2);
  });
}

test("search finds a node by part of its name, and says when there is none", async ({ app, page }) => {
  await app.visit();
  await page.getByRole("combobox", { name: "Find node" }).fill("Hamlet");
  await expect(page.getByText("No such node")).toBeVisible();
  await app.pickNode("Find node", "vroch");
  await expect.poll(() => app.linked("select")).toEqual(["Gavroche"]);
  for (const picture of [app.graph, app.embedding]) expect(await picture.texts()).toContain("Gavroche");
});

test("dragging the background pans, and Show all returns", async ({ app }) => {
  await app.visit(KINGDOMS);
  const before = await app.graph.dots();
  const { x, y } = await app.graph.surface.boundingBox();
  await app.graph.drag({ x: x + 3, y: y + 3 }, { x: x + 18, y: y + 9 });
  const moves = (await app.graph.dots()).map((dot, at) =>
    [dot.x - before[at].x, dot.y - before[at].y].map(Math.round),
  );
  expect(moves).toEqual(Array(6).fill([15, 6]));
  await app.button("Show all").click();
  expect(await app.graph.dots()).toEqual(before);
});

test("the buttons and the wheel zoom", async ({ app, page }) => {
  await app.visit(KINGDOMS);
  const span = async () => (await app.graph.dots()).map(({ x }, _, [first]) => x - first.x).at(-1);
  const whole = await span();
  await app.graph.pane.getByRole("button", { name: "Zoom out" }).click();
  const small = await span();
  expect(small / whole).toBeCloseTo(1 / 1.5, 1);
  await app.graph.surface.hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(span).toBeGreaterThan(1.1 * small);
});

test("a dragged node follows the pointer, and the others stay", async ({ app }) => {
  await app.visit(KINGDOMS);
  const [held, ...others] = await app.graph.dots();
  const target = { x: held.x + 40, y: (held.y + others[0].y) / 2 };
  await app.graph.drag(held, target);
  const after = await app.graph.dots();
  expect(after).toHaveLength(6);
  for (const place of [target, ...others])
    expect(Math.min(...after.map((dot) => distance(dot, place)))).toBeLessThan(2);
});

test("the morph control carries the layout into the embedding and back", async ({ app }) => {
  await app.visit("#graph=five-nodes");
  const shapeOf = async (picture) => {
    const dots = await picture.dots();
    return dots.map((dot) => distance(dot, dots[0]) / distance(dots.at(-1), dots[0]));
  };
  const layout = await app.graph.dots();
  await app.slider("Morph the layout into the embedding").fill("0.5");
  const halfway = await app.graph.dots();
  await app.graph.pane.getByRole("button", { name: "Embedding" }).click();
  const morphed = await app.graph.dots();

  const embedded = await shapeOf(app.embedding);
  expect(await shapeOf(app.graph)).toEqual(embedded.map((share) => expect.closeTo(share, 1)));
  for (const end of [layout, morphed]) expect(halfway).not.toEqual(end);
  await app.button("Layout").click();
  expect(await app.graph.dots()).toEqual(layout);
});

test("nodes are coloured by label or by degree, with a legend", async ({ app, page }) => {
  const legend = page.getByRole("group", { name: "Legend" });
  const coloursIn = async (picture) => new Set((await picture.dots()).map(({ colour }) => colour)).size;
  await app.visit("#graph=karate");
  await expect(legend.getByRole("button")).toHaveText([/Hi/, /Officer/]);
  expect(await coloursIn(app.embedding)).toBe(2);
  await legend.getByRole("button", { name: "Officer" }).click();
  await expect.poll(() => app.linked("select")).toHaveLength(17);

  await app.visit("#graph=three-kingdoms");
  await app.choose("Colour by", "Degree");
  await expect(legend).toHaveText(/Degree\s*1\s*4/);
  expect(await coloursIn(app.graph)).toBe(3);
});

test("weights are written on their edges until they are ignored", async ({ app, page }) => {
  const weights = async () => (await app.graph.texts()).filter((text) => /^[\d.]+$/.test(text)).sort();
  await app.visit();
  await app.openFile("path.txt", "a b 2.5\nb c 7\nc d 4\nd d 3\nlone");
  // This keeps the walker's odds off the edges.
  await app.pickNode("Current node", "lone");
  await expect.poll(weights).toEqual(["2.5", "3", "4", "7"]);
  await page.getByText("Advanced").click();
  await app.radio("Ignore").check();
  await expect.poll(weights).toEqual([]);
});

test("an arrow marks an edge's target, and a loop its node", async ({ app }) => {
  const extraInkAtB = async (name, text) => {
    await app.openFile(name, text);
    const { a, b } = await app.graph.places();
    return (await app.graph.edgeInkNear(b)) - (await app.graph.edgeInkNear(a));
  };
  await app.visit();
  expect(Math.abs(await extraInkAtB("plain.txt", "a b"))).toBeLessThan(3);
  expect(await extraInkAtB("forward.txt", "# Directed graph\na b")).toBeGreaterThan(6);
  expect(await extraInkAtB("backward.txt", "# Directed graph\nb a")).toBeLessThan(-6);
  expect(await extraInkAtB("loop.txt", "a b\nb b")).toBeGreaterThan(6);
});
