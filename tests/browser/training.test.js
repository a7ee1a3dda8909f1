import { openSample } from "../library/sample-graphs.js";
import { sum, unitRows } from "../library/scores.js";
import { expect, test } from "./fixtures.js";
import { numberIn } from "./walkscope.js";

async function libraryExport(sample, options) {
  const graph = await openSample(sample);
  return Buffer.from((await graph.write(await graph.embed(options), "word2vec")).bytes).toString();
}

test("the loss starts at that of a coin toss, and falls", async ({ app }) => {
  const loss = async () => numberIn((await app.region("Loss").textContent()).replace("a pair", ""));
  await app.visit("#step=3", /^Paused/);
  // One true pair and five negatives, each at σ = ½.
  expect(await loss()).toBeCloseTo(6 * Math.LN2, 1);
  const curve = () =>
    app
      .region("Loss")
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  const early = await curve();
  await app.button("Play").click();
  await app.done();
  expect(await loss()).toBeLessThan(0.6 * 6 * Math.LN2);
  await expect.poll(curve).not.toBe(early);
});

test("the selected node's vector and nearest nodes are the library's", async ({ app }) => {
  const graph = await openSample("lesmis");
  const embedding = await graph.embed();
  const [rows, node] = [unitRows(embedding), graph.ids.indexOf("Cosette")];
  const cosines = rows.map((row, other) => [
    graph.ids[other],
    sum(row.map((value, at) => value * rows[node][at])),
  ]);
  const nearest = cosines.sort((a, b) => b[1] - a[1]).slice(1, 11);

  await app.visit("#select=Cosette");
  const shown = await app.rows("Selected node");
  expect(shown.map(([id, cosine]) => [id, numberIn(cosine)])).toEqual(
    nearest.map(([id, cosine]) => [id, expect.closeTo(cosine, 2.9)]),
  );
  await app.page.getByLabel("The vector's numbers").click();
  const vector = (await app.region("Selected node").getByRole("group").innerText()).split(",").map(numberIn);
  expect(vector).toEqual(
    Array.from(embedding.vectors.subarray(16 * node, 16 * node + 16), (value) =>
      Number(value.toPrecision(4)),
    ),
  );
});

test("dragging q retrains before the slider is let go, and makes the library's vectors", async ({
  app,
  page,
}) => {
  await app.visit();
  const before = await app.embedding.pixels();
  const { x, y, width, height } = await app.slider("In-out q").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 12 });
  await expect(app.field("In-out q")).toHaveValue("16");
  await app.done();
  expect(await app.embedding.pixels()).not.toBe(before);
  await page.mouse.up();
  expect((await app.export()).text).toBe(await libraryExport("lesmis", { q: 16 }));
});

test("a typed value out of range is refused beside its field", async ({ app }) => {
  await app.visit("#p=2");
  await app.type("Return p", 0);
  await expect(app.alert).toContainText("p must be a number");
  await expect(app.field("Return p")).toHaveValue("2");
});

test("a run that diverges says why, and a lower rate recovers", async ({ app }) => {
  await app.visit("#graph=karate&learningRate=1&negatives=100", /^Stopped/);
  await expect(app.alert).toContainText("Lower the learning rate");
  await app.page.getByText("Advanced").click();
  await app.type("Learning rate η", 0.002);
  await app.done();
  expect(await app.alert.allTextContents()).toEqual([]);
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("Play, Pause, Reset and full speed all lead to the library's bytes", async ({ app }) => {
    const expected = await libraryExport("karate", { q: 0.5 });
    await app.visit("#graph=karate&q=0.5&step=0", "Paused at the start");
    await app.slider("Speed").press("Home");
    await app.button("Play").click();
    await expect(app.page.getByText(/\d+% · \d+ (s|min) left/)).toBeVisible();
    await app.button("Pause").click();
    await expect(app.status).toHaveText(/^Paused after/);
    const updates = (await app.status.textContent()).replace(/\D/g, "");
    await expect.poll(() => app.linked("step")).toEqual([updates]);

    await app.slider("Speed").fill("5");
    await app.button("Play").click();
    await app.done();
    expect((await app.export()).text).toBe(expected);

    await app.button("Reset").click();
    await expect(app.status).toHaveText("Paused at the start");
    expect(await app.progress()).toBe(0);
    await app.slider("Speed").press("End");
    await app.button("Play").click();
    await app.done();
    expect((await app.export()).text).toBe(expected);
  });

  for (const [stop, label, seconds] of [
    ["3", "1×", 8],
    ["1", "¼×", 32],
  ]) {
    test(`at speed ${label} a run is stretched over ${seconds} s`, async ({ app, page }) => {
      await page.clock.install({ time: 0 });
      await app.visit("#graph=karate&step=0", "Paused at the start");
      await app.slider("Speed").fill(stop);
      await expect(app.slider("Speed")).toHaveAttribute("aria-valuetext", label);
      // From here on the page's clock moves only when it is told to.
      await page.clock.pauseAt(3_600_000);
      await app.button("Play").click();
      let elapsed = 0;
      const progressAfter = async (milliseconds) => {
        elapsed += milliseconds / 1000;
        await page.clock.fastForward(milliseconds);
        return app.progress();
      };
      await progressAfter(seconds * 250);
      await expect.poll(() => progressAfter(40)).toBeGreaterThanOrEqual(0.25);
      expect(await app.progress()).toBeLessThan(elapsed / seconds + 0.01);
    });
  }

  test("an export asked for in mid-run holds the finished vectors", async ({ app }) => {
    await app.visit("#graph=karate&method=deepwalk&step=10", /^Paused/);
    expect((await app.export()).text).toBe(await libraryExport("karate", { method: "deepwalk" }));

    await app.button("Reset").click();
    await app.slider("Speed").press("Home");
    await app.button("Play").click();
    await expect(app.status).toHaveText("Training…");
    expect((await app.export()).text).toBe(await libraryExport("karate", { method: "deepwalk" }));
  });

  test("the page answers while Cora trains, and another sample cancels the run", async ({ app }) => {
    await app.visit("#graph=cora&epochs=1000", "Training…");
    await expect.poll(() => app.progress()).toBeGreaterThan(0);
    await app.pickNode("Find node", "1033");
    await expect(app.region("Selected node")).toContainText(/Vector of\s*1033/);
    await expect(app.status).toHaveText("Training…");

    await app.slider("Speed").press("End");
    await app.sample.selectOption("karate");
    await expect(app.facts).toContainText("34 nodes");
    await app.done();
  });
});
