import { expect, test } from "./fixtures.js";
import { distance } from "./picture.js";
import { columnOf } from "./walkscope.js";

async function pointIn(picture, across, down) {
  const { x, y, width, height } = await picture.surface.boundingBox();
  // A click lands on a whole pixel.
  return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
}

async function drawPath(app, click) {
  await app.visit("#view=rank&graph=blank");
  const points = await Promise.all([0.2, 0.5, 0.8].map((across) => pointIn(app.graph, across, 0.5)));
  for (const [index, point] of points.entries()) {
    await click(point);
    await expect(app.facts).toContainText(`${index + 1} node`);
    await app.graph.drawn();
  }
  return points;
}

test("a graph drawn with the mouse is measured at once, and each step can be undone and redone", async ({
  app,
  page,
}) => {
  const [a, b, c] = await drawPath(app, ({ x, y }) => page.mouse.click(x, y));
  await app.graph.drag(a, b);
  await app.graph.drag(b, c);
  await expect(app.facts).toContainText("3 nodes · 2 edges");
  expect(await columnOf(app, "Eigenvector")).toEqual({ A: 0.5, B: Number(Math.SQRT1_2.toFixed(4)), C: 0.5 });
  const dots = await app.graph.dots();
  expect([a, b, c].map((point, node) => distance(point, dots[node]) < 2)).toEqual([true, true, true]);

  await app.button("Undo").click();
  expect(await columnOf(app, "Degree")).toEqual({ A: 0.5, B: 0.5, C: 0 });
  await page.keyboard.press("Control+Shift+z");
  expect(await columnOf(app, "Betweenness")).toEqual({ A: 0, B: 1, C: 0 });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 780 } });

  test("taps add nodes, a swipe joins two, and a tap picks the edge", async ({ app, page }) => {
    const [a, b] = await drawPath(app, ({ x, y }) => page.touchscreen.tap(x, y));
    const touch = await page.context().newCDPSession(page);
    const middle = { x: (a.x + b.x) / 2, y: a.y };
    for (const [type, ...touchPoints] of [
      ["touchStart", a],
      ["touchMove", middle],
      ["touchMove", b],
      ["touchEnd"],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(app.facts).toContainText("3 nodes · 1 edge");
    await page.touchscreen.tap(a.x, a.y);
    await expect(app.field("Name")).toHaveValue("A");
    await page.touchscreen.tap(middle.x, middle.y);
    await expect(app.field("Weight")).toHaveValue("1");
  });
});

test("by keyboard, nodes are added, named, joined, weighted, reversed, moved and deleted", async ({
  app,
  page,
}) => {
  await app.visit("#view=rank&graph=blank&measure=inDegree&normalized=false&weights=strength");
  await app.radio("Directed").press("Space");
  for (const name of ["<b>x</b>", "y"]) {
    await app.button("Add node").press("Enter");
    await app.type("Name", name);
  }
  await app.pickNode("Edge to", "<b>x</b>");
  await app.type("Weight", "2,5");
  expect(await columnOf(app, "In-degree")).toEqual({ "<b>x</b>": 2.5, y: 0 });
  await app.button("Reverse").press("Enter");
  expect(await columnOf(app, "In-degree")).toEqual({ "<b>x</b>": 0, y: 2.5 });

  await app.type("Weight", "-1");
  await expect(app.alert).toContainText('0 or more, not "-1"');
  await app.pickNode("Find node", "y");
  await app.type("Name", "<b>x</b>");
  await expect(app.alert).toContainText("already a node called");

  await app.button("Add node").focus();
  const before = await app.graph.pixels();
  await page.keyboard.press("ArrowDown");
  expect(await app.graph.pixels()).not.toEqual(before);
  await page.keyboard.press("Delete");
  await expect(app.facts).toContainText("1 node · 0 edges");
});

test("an edit in the Embed view trains again and leaves the other nodes where they were", async ({ app }) => {
  await app.visit("#graph=three-kingdoms&colour=component");
  await app.button("Edit").click();
  const before = await app.graph.dots();
  await app.pickNode("Find node", "Sima Yi");
  await app.button("Delete").click();
  await app.done();
  const after = await app.graph.dots();
  expect(after).toHaveLength(5);
  for (const dot of after) expect(Math.min(...before.map((old) => distance(old, dot)))).toBeLessThan(1);
  expect((await app.export()).text).toMatch(/^5 4\n/);
});

test("an edited graph is a copy, which is still there after a look at the original", async ({ app }) => {
  await app.visit("#view=graph&graph=five-nodes&select=4");
  await app.button("Selection and its neighbours").click();
  await expect(app.facts).toContainText("3 nodes · 3 edges");
  await app.sample.selectOption("five-nodes");
  await expect(app.facts).toContainText("5 nodes · 6 edges");
  await app.choose("Sample", "Five nodes, edited");
  await expect(app.facts).toContainText("3 nodes · 3 edges");
  await app.button("Undo").click();
  await expect(app.facts).toContainText("5 nodes · 6 edges");
});

test("a graph with no nodes, one node or no edges has a result or a message in every view", async ({
  app,
  page,
}) => {
  await app.visit("#view=graph&graph=blank");
  for (const verdict of ["Empty", "Connected", "Not connected"]) {
    await expect(app.region("Components")).toContainText(`${verdict}.`);
    for (const view of ["Rank", "Embed", "Graph"]) {
      await app.showView(view);
      await expect(app.alert).toHaveCount(0);
      await expect(page.getByRole("main")).not.toContainText(/NaN|undefined|Infinity/);
    }
    await app.button("Add node").click();
  }
});

test("Ctrl+Z takes back a weight that was just typed, and a correction clears the complaint", async ({
  app,
  page,
}) => {
  await app.visit("#view=graph&graph=five-nodes&select=1");
  await app.button("Edit").click();
  await app.pickNode("Edge to", "2");
  await expect(app.field("Weight")).toBeFocused();
  await app.type("Weight", "heavy");
  await expect(app.alert).toBeVisible();
  await app.type("Weight", "3");
  await expect(app.facts).toContainText("weighted");
  await expect(app.alert).toBeHidden();
  await page.keyboard.press("Control+z");
  await expect(app.facts).not.toContainText("weighted");

  // The undone edit is still there to redo after a look at another graph.
  await app.sample.selectOption("karate");
  await app.choose("Sample", "Five nodes, edited");
  await app.button("Redo").click();
  await expect(app.facts).toContainText("weighted");
});

test("two opposite arcs lie apart, and a click picks either", async ({ app, page }) => {
  await drawPath(app, ({ x, y }) => page.mouse.click(x, y));
  await app.radio("Directed").check();
  await expect(app.facts).toContainText("· directed");
  await app.done();
  const [a, b] = await app.graph.dots();
  await app.graph.drag(a, b);
  await app.graph.drag(b, a);
  await expect(app.facts).toContainText("2 edges");
  const x = (a.x + b.x) / 2;
  expect(await app.graph.opacityAt({ x, y: a.y })).toBe(0);
  for (const [side, name] of [
    [-1, "A → B"],
    [1, "B → A"],
  ]) {
    await page.mouse.click(x, a.y + side * 9);
    await expect(app.graph.pane.locator(".edit-bar")).toContainText(name);
  }
});
