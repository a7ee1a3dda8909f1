// What users hold of format version 1 must always open whole. What is newer or damaged is left as it is.
import { deflateSync, gzipSync, inflateSync } from "node:zlib";
import { expect, test } from "./fixtures.js";
import { dump, expectFacts, fixture, ownTitles, recordsIn, saveWorkspace, seed } from "./stored.js";

const LINK = fixture("link.txt").toString().trim();
const WORKSPACE = fixture("workspace.walkscope");
const RECORDS = JSON.parse(fixture("database.json"));

async function expectLetters(app) {
  await expectFacts(app, /Letters\s*4 nodes · 3 edges · directed · weighted/);
  await expect(app.field("In-out q")).toHaveValue("0.25");
  await app.done();
  expect(await app.graph.texts()).toEqual(expect.arrayContaining(["Ada", "Bond", "Cao Cao"]));
  const heights = (await app.graph.dots()).map(({ y }) => y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(2);
  await expect(app.alert).toBeHidden();
}

async function expectAllKept(app) {
  const [, { parts }, result] = recordsIn(await saveWorkspace(app));
  const [, original, originalResult] = recordsIn(WORKSPACE);
  expect([parts, result]).toEqual([original.parts, originalResult]);
}

test("a link of version 1 opens", async ({ app }) => {
  await app.visit(LINK);
  await expectLetters(app);
  await expect(ownTitles(app)).toHaveCount(0);
});

test("a database of version 1 opens, and its results are deleted with their graph", async ({ app, page }) => {
  await seed(page, RECORDS);
  await app.visit();
  await app.choose("Sample", "Letters");
  await expectLetters(app);
  await expect(page.getByRole("combobox", { name: "Colour by" })).toHaveValue("column:age");
  await expectAllKept(app);
  await app.facts.getByRole("button", { name: "Import report" }).click();
  await expect(app.region("Matches")).toContainText("4 nodes matched");
  await app.button("Done").click();

  await app.fileMenu("Your graphs…");
  await expect(page.getByRole("listitem", { name: "Letters" })).toContainText("1 result");
  await app.button("Delete").click();
  await app.button("Delete for good").click();
  await expect.poll(async () => Object.values(await dump(page)).flat()).toEqual([]);
});

test("a workspace file of version 1 opens", async ({ app }) => {
  await app.visit("#view=graph");
  await app.chooseFile("old.walkscope", WORKSPACE);
  await expectLetters(app);
  await expectAllKept(app);
});

test("a newer, damaged or oversized link is explained, and stays in the address", async ({ app, page }) => {
  const [start, data] = LINK.split("&data=");
  const linkWith = (json) => `${start}&data=${deflateSync(json).toString("base64url")}`;
  const changed = (from, to) =>
    linkWith(inflateSync(Buffer.from(data, "base64url")).toString().replace(from, to));
  await app.visit("#graph=five-nodes");
  for (const [link, message] of [
    [LINK.replace("version=1", "version=2"), "newer Walkscope (format version 2"],
    [LINK.replace("version=1", "version=x"), '"x" is not a version'],
    [LINK.slice(0, -20), "cut short"],
    [changed('"targets":[1,2,3]', '"targets":[1,2,4]'), "an edge ends at a node that it doesn't have"],
    [changed('"sources":[0,1,2]', '"sources":[0,1,-2]'), "sources"],
    [changed("[2,0.5,1]", "[2,-1,1]"), "a weight is negative"],
    [changed('"007"', '"a"'), "two nodes have the same id"],
    [changed("[0,1,1,2,3]", "[0,1,1,2,9]"), "its features"],
    [changed('"Bond",', ""), 'the column "name"'],
    [linkWith(" ".repeat(40e6)), "larger than the limit of 1 MB"],
    [`#data=${"A".repeat(100_001)}`, "limit of 100,000 characters"],
  ]) {
    await page.goto(`./${link}`);
    await expect(app.alert).toContainText(message);
    await app.done();
    expect(new URL(page.url()).hash).toBe(link);
    await expectFacts(app, "Five nodes");
  }
});

test("a newer or damaged workspace file is explained, and nothing of it is stored", async ({ app, page }) => {
  const [header, graph, result] = recordsIn(WORKSPACE);
  const fileOf = (...records) => gzipSync(records.map((record) => JSON.stringify(record)).join("\n"));
  await app.visit("#view=graph");
  for (const [file, message] of [
    [fileOf({ ...header, version: 2 }, graph, result), "newer Walkscope"],
    [WORKSPACE.subarray(0, -30), "cut short or changed"],
    [fileOf(header, graph), /cut short\./],
    [fileOf(header, { ...graph, parts: {} }, result), '"contents" is missing'],
    [gzipSync(Buffer.alloc(5e7)), "not a workspace file"],
  ]) {
    await app.chooseFile("work.walkscope", file);
    await expect(app.alert).toContainText(message);
  }
  expect(Object.values(await dump(page)).flat()).toEqual([]);
});

for (const [what, records, message] of [
  ["newer", { ...RECORDS, graphs: { ...RECORDS.graphs, version: 2 } }, "newer Walkscope"],
  ["damaged", { ...RECORDS, contents: { ...RECORDS.contents, ids: ["a"] } }, "is damaged"],
]) {
  test(`a ${what} stored graph is explained and left untouched`, async ({ app, page }) => {
    await seed(page, records);
    const before = await dump(page);
    await app.visit("#view=graph&saved=fixture");
    await expect(app.alert).toContainText(message);
    await expectFacts(app, "Les Misérables");
    expect(await dump(page)).toEqual(before);
  });
}

test("a newer database is explained and left untouched", async ({ app, page }) => {
  await seed(page, RECORDS, 2);
  const before = await dump(page);
  await app.visit("#view=graph");
  await app.openFile("new.csv", "a,b\nb,c");
  await expect(app.alert).toContainText("A newer version of Walkscope");
  expect(await dump(page)).toEqual(before);
});
