import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

/** A ring of 40,000 nodes along a snake, whose positions spare the test a layout. */
const NODES = 40_000;
const SNAKE = JSON.stringify({
  nodes: Array.from({ length: NODES }, (_, id) => ({
    id,
    x: Math.abs((id % 400) - 199.5),
    y: Math.floor(id / 200),
  })),
  links: Array.from({ length: NODES }, (_, source) => ({ source, target: (source + 1) % NODES })),
});

test("a large graph pans from any point, and its betweenness is offered and marked as an estimate", async ({
  app,
  page,
}) => {
  await app.visit("#view=rank&measure=betweenness");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "snake.json", mimeType: "application/json", buffer: Buffer.from(SNAKE) });
  await expect(page.getByText(/^Exact betweenness takes about \d/)).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Betweenness" })).toBeHidden();

  const box = await app.graph.surface.boundingBox();
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const beside = { x: box.x + box.width - 60, y: middle.y };
  await expect.poll(() => app.graph.opacityAt(middle)).toBeGreaterThan(60);
  expect(await app.graph.opacityAt(beside)).toBe(0);
  await app.graph.drag(middle, beside);
  await expect.poll(() => app.graph.opacityAt(beside)).toBeGreaterThan(60);
  await expect(app.button("Show all")).toBeVisible();

  await app.button("Estimate betweenness").click();
  await expect(app.region("Why this number?")).toContainText(
    /estimate, from the shortest paths that start at 256/,
  );
  await expect(page.getByRole("group", { name: "Legend" })).toContainText("Betweenness (estimate)");
  await expect(app.button("Betweenness (estimate)")).toHaveText(/^≈/);
  await expect(page).toHaveURL(/estimate=betweenness/);
});

test("too many numbers for the page are refused, with a size that fits", async ({ app }) => {
  await app.visit("#graph=scale-free&nodes=40000&dimensions=1024", "Stopped by an error");
  await expect(app.alert).toContainText("40,000 nodes in 1024 dimensions need too much memory");
  await expect(app.button("Train in 512 dimensions")).toBeVisible();
});

test("an edit doesn't stop a large layout half-way", async ({ app }) => {
  await app.visit("#view=graph&graph=scale-free&nodes=100000", /…$/);
  await app.button("Edit").click();
  const { x, y, width, height } = await app.graph.surface.boundingBox();
  await expect.poll(() => app.graph.opacityAt({ x: x + width / 2, y: y + height / 2 })).toBeGreaterThan(0);
  await app.button("Add node").click();
  await expect(app.facts).toContainText("100,001 nodes");
  await expect(app.status).toHaveText("Laying out the graph…");
  await expect(app.button("Lay out afresh")).toBeHidden();
});

test("a large graph's PNG shows every edge, and its SVG says that it has a sample", async ({ app, page }) => {
  // Edges run between two columns of nodes, but the second leads far below, and no even sample has it.
  const column = (x) => Array.from({ length: 250 }, (_, y) => ({ id: `${x} ${y}`, x, y }));
  const [left, right] = [column(0), column(500)];
  const links = left.flatMap((from) => right.map((to) => ({ source: from.id, target: to.id })));
  links.splice(1, 0, { source: "0 249", target: "far" });
  await app.visit("#view=graph");
  await app.openFile(
    "dense.json",
    JSON.stringify({ nodes: [...left, ...right, { id: "far", x: 0, y: 700 }], links }),
  );

  expect((await app.export("SVG", "Graph picture")).text).toMatch(/an even sample of the edges: 1 in \d+/);
  const { text: png } = await app.export("PNG", "Graph picture", "base64");
  const inked = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, Math.round(0.6 * image.height), image.width, 1);
    return data.filter((value, at) => value !== data[at % 4]).length;
  }, png);
  expect(inked).toBeGreaterThan(0);
});
