import { expect, test } from "./fixtures.js";

const matrixOf = (app) => app.region("Adjacency matrix").getByRole("application");

test("a click or Enter on a matrix cell toggles its edge", async ({ app, page }) => {
  await app.visit("#view=graph&graph=five-nodes");
  const { x, y, width, height } = await matrixOf(app).boundingBox();
  // The middle of five rows and columns is node 3, and cells are 44 pixels wide.
  const cell = { x: x + width / 2 - 2 * 44 + 10, y: y + height / 2 + 10 };
  await page.mouse.move(cell.x, cell.y);
  await expect(app.region("Adjacency matrix")).toContainText("3 – 1: no edge");
  await page.mouse.click(cell.x, cell.y);
  await expect(app.facts).toContainText("7 edges");
  await expect(app.region("Adjacency matrix")).toContainText("3 – 1: an edge");

  await matrixOf(app).press("ArrowUp");
  await expect(app.region("Adjacency matrix")).toContainText("2 – 1: an edge");
  await matrixOf(app).press("Enter");
  await expect(app.facts).toContainText("6 edges");
});

test("on Cora the matrix can be ordered, and a click zooms in rather than editing by accident", async ({
  app,
}) => {
  await app.visit("#view=graph&graph=cora");
  const pixels = async () => {
    await app.graph.drawn();
    return matrixOf(app)
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  };
  const pictures = new Set();
  for (const order of ["Label", "Degree", "Component"]) {
    await app.choose("Order", order);
    pictures.add(await pixels());
  }
  await matrixOf(app).click();
  expect(pictures.add(await pixels()).size).toBe(4);
  await expect(app.facts).toContainText("5,278 edges");
  // As networkx counts them.
  await expect(app.region("Components")).toContainText("78 components");
  await expect(app.region("Shortest paths")).toContainText("longest finite distance is 19 edges");
  await app.button("Largest component").click();
  await expect(app.facts).toContainText("2,485 nodes · 5,069 edges");
  await expect(app.region("Shortest paths")).toContainText("Diameter: 19 edges");
});

test("degrees and the verdict follow the direction of the edges", async ({ app }) => {
  await app.visit("#view=graph");
  await app.openFile("flow.txt", "# Directed graph\na b\nb c\nc a\nc d");
  await expect(app.region("Components")).toContainText("Weakly connected.");
  await expect(app.region("Components")).toContainText("2 strong components");
  await app.radio("Out").check();
  await app.button("Degree 2: 1 node").click();
  await expect(app.region("Degrees")).toContainText("c: 1 in + 2 out = 3");

  await app.pickNode("From", "d");
  await app.pickNode("To", "a");
  await expect(app.region("Shortest paths")).toContainText("No path.");
  await app.button("Largest strong component").click();
  await expect(app.region("Components")).toContainText("Strongly connected.");
});

test("every shortest path is listed, by edges or by weight, and the diameter's path can be shown", async ({
  app,
}) => {
  await app.visit("#view=graph");
  await app.openFile("square.txt", "a b 1\nb d 1\na c 5\nc d 5");
  const paths = app.region("Shortest paths");
  await app.pickNode("From", "a");
  await app.pickNode("To", "d");
  await expect(paths).toContainText("Distance: 2 edges. 2 shortest paths");
  expect((await paths.getByRole("listitem").allTextContents()).sort()).toEqual(["abd", "acd"]);
  await app.choose("Weights", "Strengths");
  await expect(paths.getByRole("listitem")).toHaveText(["acd"]);
  await app.choose("Weights", "Distances");
  await expect(paths.getByRole("listitem")).toHaveText(["abd"]);
  await app.button("Show its path").click();
  await expect(paths).toContainText("Distance: 6 (summing weights)");
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the search spreads outwards before the path is drawn", async ({ app }) => {
    await app.visit("#view=graph&graph=three-kingdoms");
    await app.pickNode("From", "Zhen Ji");
    // Each set of distances that is drawn, so that the test needn't catch any one moment.
    const seen = await app.graph.overlay.evaluateHandle((canvas) => {
      const frames = new Set();
      requestAnimationFrame(function look() {
        frames.add(
          canvas.texts
            .filter((text) => /^\d$/.test(text))
            .sort()
            .join(""),
        );
        requestAnimationFrame(look);
      });
      return frames;
    });
    await app.pickNode("To", "Sima Yi");
    await expect
      .poll(() => seen.evaluate((frames) => [...frames].filter(Boolean)))
      .toEqual(["0", "011", "0112", "1123"]);
  });
});
