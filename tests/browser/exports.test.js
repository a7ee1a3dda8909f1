import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openGraph } from "walkscope";
import { expect, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const CAST = 'source,target,weight\n<b>x</b>,=1+1,2\n=1+1,"a & b",1\n"a & b",<b>x</b>,3\n007,=1+1,1\nalone,,';

async function choose(app, label) {
  await app.button("Export").click();
  await app.page.getByRole("menuitem", { name: label, exact: true }).click();
}

/** The files that an action saves. */
async function savedBy(page, act, count = 1) {
  const downloads = [];
  const collect = (download) => downloads.push(download);
  page.on("download", collect);
  await act();
  await expect.poll(() => downloads.length).toBe(count);
  page.off("download", collect);
  return Promise.all(
    downloads.map(async (file) => ({
      name: file.suggestedFilename(),
      contents: readFileSync(await file.path()),
    })),
  );
}

const exported = (app, label, count) => savedBy(app.page, () => choose(app, label), count);

/** Runs the copied code in Node, beside the files that it asks for, and gives what `ending` prints. */
async function runCopied(app, ending) {
  const folder = test.info().outputPath("script");
  mkdirSync(folder, { recursive: true });
  await choose(app, "Copy as code");
  const note = app.page.getByRole("note").filter({ hasText: "Code copied" });
  await expect(note).toBeVisible();
  for (const button of await note.getByRole("button", { name: /^Save / }).all()) {
    const [{ name, contents }] = await savedBy(app.page, () => button.click());
    writeFileSync(join(folder, name), contents);
  }
  const code = await app.page.evaluate(() => navigator.clipboard.readText());
  writeFileSync(join(folder, "run.mjs"), `${code}\nprocess.stdout.write(${ending});`);
  return execFileSync(process.execPath, ["run.mjs"], { cwd: folder, encoding: "utf8" });
}

const VECTORS = '(await graph.write(embedding, "word2vec")).bytes';

test("the menu starts with the current view's items, and works by keyboard", async ({ app, page }) => {
  await app.visit("#view=rank&graph=karate");
  await app.button("Export").press("Enter");
  const items = page.getByRole("menuitem");
  await expect(items.first()).toHaveText("Measures (CSV)");
  await expect(items.first()).toBeFocused();
  await expect(page.getByRole("menuitem", { name: "Embeddings (word2vec)" })).toHaveCount(1);
  await page.keyboard.press("End");
  await expect(items.last()).toBeFocused();
  await page.keyboard.press("w");
  await expect(page.getByRole("group", { name: "Embed" }).getByText("Walks (text)")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Export")).toBeFocused();
  await expect(items).toHaveCount(0);
});

test("archives, walks, projections and graphs are the library's, with their Python", async ({
  app,
  page,
}) => {
  const graph = await openGraph(CAST);
  const embedding = await graph.embed();
  await app.visit("#graph=karate");
  await app.openFile("cast.csv", CAST);

  const [npz] = await exported(app, "Embeddings (NumPy .npz)");
  expect(npz.contents).toEqual(Buffer.from((await graph.write(embedding, "npz")).bytes));
  await expect(app.field("Load it in Python")).toHaveValue(/np\.load\("cast-node2vec\.npz"\)/);

  const pair = await exported(app, "Embeddings (Projector TSV pair)", 2);
  expect(String(pair[1].contents)).toBe("<b>x</b>\n'=1+1\na & b\n007\nalone\n");
  const [changes] = await savedBy(page, () => app.button("Save the changed ids").click());
  expect(JSON.parse(changes.contents)).toEqual({ "=1+1": "'=1+1" });

  const [walks] = await exported(app, "Walks (text)");
  const line = (walk) => `${Array.from(walk, (node) => graph.ids[node].replaceAll(" ", "_")).join(" ")}\n`;
  expect(String(walks.contents)).toBe((await graph.walks()).map(line).join(""));

  const [projection] = await exported(app, "Projection (CSV)");
  expect(String(projection.contents)).toMatch(/^\ufeffid,x,y\n("[^"]+"(,-?[\d.e-]+){2}\n){5}$/);

  const back = await openGraph(await exported(app, "Graph (GEXF)"));
  const column = (name) => back.data.columns.find((column) => column.name === name).values.numbers;
  expect([back.ids, back.edges]).toEqual([graph.ids, graph.edges]);
  expect(column("pagerank")).toEqual((await graph.measure("pagerank")).values);
  expect([...column("component")]).toEqual([1, 1, 1, 1, 2]);
  expect(new Set(back.data.positions).size).toBeGreaterThan(5);
});

test("an SVG looks like the PNG, and holds its labels and legend as text", async ({ app, page }) => {
  await app.visit("#view=graph&graph=karate");
  await app.openFile("cast.csv", CAST);
  for (const title of ["Graph", "Matrix"]) {
    const files = [];
    for (const format of ["PNG", "SVG"]) files.push(...(await exported(app, `${title} picture (${format})`)));
    const { texts, inked, differing } = await page.evaluate(comparePictures, [
      files[0].contents.toString("base64"),
      files[1].contents.toString("base64"),
      String(files[1].contents).replace(/<style>.*<\/style>/, ""),
    ]);
    expect(texts).toEqual(expect.arrayContaining(["cast.csv", "<b>x</b>", "a & b", "Community"]));
    expect(inked).toBeGreaterThan(5000);
    expect(differing / inked).toBeLessThan(0.05);
  }
});

async function comparePictures([png, svg, markup]) {
  const images = [`png;base64,${png}`, `svg+xml;base64,${svg}`].map((data) =>
    Object.assign(new Image(), { src: `data:image/${data}` }),
  );
  await Promise.all(images.map((image) => image.decode()));
  const { width, height } = images[0];
  const [first, second] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
  });
  const texts = new DOMParser().parseFromString(markup, "image/svg+xml").querySelectorAll("text");
  return {
    texts: Array.from(texts, (text) => text.textContent),
    inked: first.filter((green) => green < 230).length,
    differing: first.filter((green, at) => Math.abs(green - second[at]) > 100).length,
  };
}

test("a pane's own button saves its picture", async ({ app, page }) => {
  await app.visit("#graph=karate");
  await app.region("Embedding").getByRole("button", { name: "Save picture" }).click();
  const [{ name, contents }] = await savedBy(page, () => page.getByRole("menuitem", { name: "SVG" }).click());
  expect(name).toBe("karate-embedding.svg");
  expect(String(contents)).toContain(">Mr. Hi</text>");
});

test("a picture's legend has each of its pane's keys once", async ({ app }) => {
  await app.visit("#view=graphsage&graph=karate");
  const [{ contents }] = await exported(app, "Graph picture (SVG)");
  const texts = Array.from(String(contents).matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);
  expect(texts.filter((text) => /Officer|mistake/.test(text))).toEqual([
    "Officer",
    expect.stringMatching(/^× \d/),
  ]);
});

test("a graph can be exported without the measures that would take long", async ({ app, page }) => {
  await app.visit("#view=graph&graph=small-world&nodes=20000");
  await choose(app, "Graph (edge list and node table)");
  const [, nodes] = await savedBy(page, () => app.button("Export without them").click(), 2);
  expect(String(nodes.contents).split("\n", 1)[0]).toMatch(
    /^\ufeffid,x,y,(?!.*betweenness).*community,component$/,
  );
  await expect(page.getByRole("note")).toContainText(/Left out, as they were not finished:.*Betweenness/);
});

for (const [what, link] of [
  ["a small sample", "#graph=lesmis&p=0.5&q=2&weights=strength&seed=7"],
  ["a large sample", "#graph=cora&walksPerNode=1&walkLength=5&dimensions=4"],
  ["a sample's features", "#graph=art-philo-science&method=graphsage&epochs=1&dimensions=8"],
]) {
  test(`the copied code gives the same vectors for ${what}`, async ({ app }) => {
    await app.visit(link);
    expect(await runCopied(app, VECTORS)).toBe((await app.export()).text);
  });
}

test("the copied code opens a user's file as the page did", async ({ app }) => {
  await app.visit("#graph=karate");
  await app.chooseFile("signed.txt", "a b 1\na c -1\nc d 2");
  await app.button("Ignore weights").click();
  await expect(app.facts).toContainText("signed.txt");
  expect(await runCopied(app, VECTORS)).toBe((await app.export()).text);
});

test("the copied code gives the Rank view's measure", async ({ app }) => {
  await app.visit("#view=rank&graph=painters&measure=pagerank&damping=0.6&personalization=Claude+Monet");
  const rows = (await runCopied(app, "(await graph.writeTable({ values })).bytes")).trim().split("\n");
  const [head, ...shown] = (await app.export("CSV", "Measures")).text
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const pagerank = shown.map((cells) => `${cells[0]},${cells[head.indexOf("pagerank")]}`);
  expect(rows.slice(1).sort()).toEqual(pagerank.sort());
  expect(app.linked("personalization")).toEqual(["Claude Monet"]);
});

test("the copied code repeats the network views' training", async ({ app }) => {
  const runs = {
    "graphsage&graph=art-philo-science&aggregator=pool": "result",
    "graphsage&graph=karate&learn=painted&paintA=1&paintB=34": "result",
    "graphsage&graph=lesmis": "embedding",
    "deep&graph=lesmis&mode=train&epochs=20": "result",
  };
  for (const [link, name] of Object.entries(runs)) {
    await app.visit(`#view=${link}`);
    expect(await runCopied(app, VECTORS.replace("embedding", name))).toBe((await app.export()).text);
  }
});
