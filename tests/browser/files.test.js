import { openGraph } from "walkscope";
import { expect, test } from "./fixtures.js";

const TRIANGLE = "Ada,Ben\nBen,Cy\nCy,Ada";

test.beforeEach(({ app }) => app.visit("#graph=karate"));

test("a chosen file opens with its header and weights, and its direction can be switched", async ({
  app,
}) => {
  await app.openFile("mail.tsv", "from\tto\tweight\nAda\tBen\t2\nBen\tAda\t5\nBen\tCy\t1");
  await expect(app.facts).toContainText("3 nodes · 2 edges · weighted");
  await app.radio("Directed").click();
  await expect(app.facts).toContainText("3 nodes · 3 edges · directed · weighted");
  await app.done();
});

test("a dropped file opens", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, TRIANGLE);
  await app.graph.surface.dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop a graph")).toBeVisible();
  await app.graph.surface.dispatchEvent("drop", { dataTransfer });
  await expect(app.facts).toContainText(/dropped.csv\s*3 nodes · 3 edges/);
  await expect(page.getByText("Drop a graph")).toBeHidden();
});

test("edges open when pasted onto the page or into the dialog", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), TRIANGLE);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(app.facts).toContainText("3 nodes · 3 edges");

  await app.fileMenu("Paste a graph…");
  await app.field("Edges").fill("a b\nc d");
  await app.button("Open").click();
  await expect(app.facts).toContainText("4 nodes · 2 edges");
});

for (const [fault, text, message] of [
  ["a malformed line", "a b 1\nb c 2\nc d heavy\nd e 1", /line 3.*heavy/i],
  ["an empty file", "", /empty/],
]) {
  test(`${fault} is explained, and the open graph stays`, async ({ app }) => {
    const picture = await app.embedding.pixels();
    await app.chooseFile("bad.txt", text);
    await expect(app.alert).toContainText(message);
    await expect(app.facts).toContainText("Karate club");
    await app.done();
    expect(await app.embedding.pixels()).toBe(picture);

    await app.openFile("good.txt", TRIANGLE);
    await expect(app.alert).toBeHidden();
  });
}

test("a negative weight is named by its line, with a button that ignores weights", async ({ app }) => {
  await app.chooseFile("signed.txt", "a b 1\na c -1");
  await expect(app.alert).toContainText(/line 2.*negative/i);
  await app.button("Ignore weights").click();
  await expect(app.facts.getByText("3 nodes · 2 edges", { exact: true })).toBeVisible();
  await expect(app.alert).toBeHidden();
});

test("both exports of a user's file are the library's, and name what they changed", async ({ app, page }) => {
  const text = '007,7,2\n7,"Hugo, V.",1\n曹操,007,3\nalone';
  const graph = await openGraph(text);
  const embedding = await graph.embed();
  await app.openFile("cast.csv", text);
  for (const [format, name] of [
    ["CSV", "cast-node2vec.csv"],
    ["word2vec", "cast-node2vec.txt"],
  ]) {
    const { bytes } = await graph.write(embedding, format.toLowerCase());
    expect(await app.export(format)).toEqual({ name, text: Buffer.from(bytes).toString() });
  }
  await expect(page.getByRole("note")).toContainText(/Hugo,_V\..*"alone" is untrained/);
});

test("a node named like an HTML tag stays text", async ({ app, page }) => {
  const id = "<img src=missing.png>";
  await app.openFile("tags.csv", `source,target\n${id},<b>bold</b>\n${id},plain`);
  await app.pickNode("Find node", "<img");
  await expect(app.region("Selected node").getByRole("button", { name: id })).toHaveText(id);
  await expect.poll(() => app.linked("select")).toEqual([id]);
  await expect(app.region("Selected node").getByRole("cell", { name: "<b>bold</b>" })).toHaveText(
    "<b>bold</b>",
  );
  await expect(page.locator("img[src='missing.png']")).toHaveCount(0);
});

for (const [shape, ids] of [
  ["one node", ["a"]],
  ["no edges", ["a", "b", "c"]],
]) {
  test(`a graph with ${shape} is drawn, marked as untrained, stepped and exported`, async ({ app, page }) => {
    await app.openFile("bare.csv", ["source,target", ...ids].join("\n"));
    expect(await app.graph.dots()).toHaveLength(ids.length);
    await expect(app.embedding.pane).toContainText(`${ids.length} untrained`);
    await app.button("Step").click();
    await app.done();
    expect(await page.getByRole("main").innerText()).not.toMatch(/NaN|undefined|Infinity/);
    expect((await app.export()).text).toMatch(new RegExp(`^${ids.length} 16\n(\\w( -?[\\d.e-]+){16}\n)+$`));
  });
}
