import { join } from "node:path";
import { expectedCounts } from "../library/real-files.js";
import { expect, test } from "./fixtures.js";
import { drop, expectFacts, reload } from "./stored.js";

const EDGES = "source,target\n1,2\n2,3\n3,4";
const NODES =
  "id,name,team,city,age\n1,Ada,red,Rome,36\n2,Ada,red,Oslo,-2\n3,<b>Cy</b>,blue,Rome,\n9,Zed,blue,Oslo,50";

const showReport = (app) => app.facts.getByRole("button", { name: "Import report" }).click();

test.beforeEach(({ app }) => app.visit("#view=graph&graph=five-nodes"));

test("a clear file asks nothing, and its report counts every row and reads it other ways at once", async ({
  app,
  page,
}) => {
  const dialog = page.getByRole("dialog", { name: "Import report" });
  await app.openFile("mail.csv", "from;to;cc;hours\nZoë;Ben;Di;1,5\nZoë;Ben;Ed;2\n\nBen;Cy;Di;4");
  await expect(page.getByRole("note")).toContainText("as an edge list, undirected (assumed), 1 row merged.");
  await expect(dialog).toBeHidden();
  await showReport(app);
  await expect(app.region("Rows")).toContainText("the 5 rows");
  expect((await app.rows("Rows")).map(([amount]) => Number(amount)).sort()).toEqual([1, 1, 1, 2]);

  await app.choose("Target", "cc");
  await expect(dialog).toContainText("4 nodes · 3 edges");
  await app.choose("Weight", "hours");
  await expect(dialog).toContainText("undirected · weighted");
  await expect(dialog.getByRole("columnheader")).toHaveText([
    "Source from",
    "to",
    "Target cc",
    "Weight hours",
  ]);
  await app.choose("Encoding", "windows-1252 (Western)");
  await expect(app.region("Preview")).toContainText("ZoÃ«");
  await app.button("Reset choices").click();
  await expect(dialog).toContainText("3 nodes · 2 edges");
  await dialog.getByRole("radio", { name: "Data" }).click();
  await expect(app.region("Preview").getByRole("cell", { name: "from" })).toBeVisible();

  await page.keyboard.press("Escape");
  await expect(app.facts.getByRole("button", { name: "Import report" })).toBeFocused();
});

test("a choice that cannot work is explained in the report, and the graph stays", async ({ app, page }) => {
  await app.openFile("mail.csv", "from,to,kind\na,b,mail\nb,c,call");
  await showReport(app);
  await app.choose("Weight", "kind");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("mail");
  await expectFacts(app, "3 nodes · 2 edges");
  await app.button("Reset choices").click();
  await expect(app.alert).toBeHidden();
});

test("an ambiguous file gets its question, with a preview", async ({ app, page }) => {
  await app.chooseFile("odd.txt", "1 2 3\n2 3 4\n3 4 1\n4 1 2");
  await expect(app.alert).toContainText("Is this an adjacency list or an edge list?");
  await expectFacts(app, "Five nodes");
  await app.button("Preview and choose").click();
  await expect(app.region("Preview")).toBeVisible();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /adjacency list/ })
    .click();
  await expectFacts(app, /odd.txt\s*4 nodes · 6 edges/);
});

test("a node table dropped on a graph gives names and colours, and its strays are listed", async ({
  app,
  page,
}) => {
  await app.openFile("edges.csv", EDGES);
  await drop(app, { "people.csv": NODES });
  await expect(page.getByRole("note")).toContainText(
    "3 nodes matched, 1 id only in the table, 1 node without a row",
  );
  await showReport(app);
  await expect(app.region("Matches").locator("code")).toHaveText(["9", "4"]);
  await app.choose("Labels", "city");
  await expect(app.region("Preview").getByRole("columnheader", { name: "city" })).toContainText("Label");
  await app.button("Done").click();

  await reload(app);
  expect(await app.graph.texts()).toEqual(expect.arrayContaining(["Ada (1)", "Ada (2)", "<b>Cy</b>", "4"]));
  await app.choose("Colour by", "Community");
  await app.choose("Size by", "Column: age");
  expect(await app.graph.dots()).toHaveLength(4);
  await app.choose("Colour by", "Label: city");
  await expect(app.graph.pane.getByRole("group", { name: "Legend" })).toContainText(/Oslo\s*Rome/);
  await app.choose("Colour by", "Column: age");
  await expect(app.graph.pane.getByRole("group", { name: "Legend" })).toContainText(/age\s*−2\s*36/);
  for (const [typed, id] of [
    ["<b>c", "3"],
    ["2", "2"],
  ]) {
    await app.pickNode("Find node", typed);
    await expect.poll(() => app.linked("select")).toEqual([id]);
  }
  await expect(page.locator("b", { hasText: /^Cy$/ })).toHaveCount(0);
});

test("files dropped together make one graph, and a table on a sample makes a copy", async ({ app }) => {
  await drop(app, { "teams.csv": "id,name,team\n1,Ada,red\n2,Ben,red\n3,Cy,blue" });
  await expectFacts(app, /Five nodes, with teams.csv\s*5 nodes · 6 edges/);
  await drop(app, { "people.csv": NODES, "edges.csv": EDGES });
  await expectFacts(app, /edges.csv\s*5 nodes · 3 edges/);

  await showReport(app);
  await app.radio("people.csv").check();
  await app.button("Remove table").click();
  await expectFacts(app, "4 nodes · 3 edges");
});

test("a file's positions are used, until the graph is laid out afresh", async ({ app }) => {
  const nodes = [0, 1, 2].map((id) => `node [ id ${id} graphics [ x ${100 * id} y 5 ] ]`);
  const edges = [0, 1, 2].map((id) => `edge [ source ${id} target ${(id + 1) % 3} ]`);
  const height = async () => {
    await app.done();
    const heights = (await app.graph.dots()).map(({ y }) => y);
    return Math.max(...heights) - Math.min(...heights);
  };
  await app.openFile("row.gml", `graph [ ${[...nodes, ...edges].join(" ")} ]`);
  expect(await height()).toBeLessThan(2);
  await app.button("Lay out afresh").click();
  await reload(app);
  expect(await height()).toBeGreaterThan(50);
  await app.button("Use the file's positions").click();
  await expect.poll(height).toBeLessThan(2);
});

test("every real file gives its expected counts", async ({ app, page }) => {
  test.skip(!process.env.WALKSCOPE_SHARED, "It needs the real files.");
  const folder = join(process.env.WALKSCOPE_SHARED, "formats");
  const rows = expectedCounts(folder);
  expect(rows.length).toBeGreaterThanOrEqual(38);
  for (const [file, nodes, edges, directed, weighted] of rows) {
    await page.getByLabel("Open graph").setInputFiles(join(folder, file));
    await expect(app.facts.getByRole("heading")).toHaveText(file);
    const facts = (await app.facts.getByRole("paragraph").first().textContent())
      .replace(/[,s]/g, "")
      .split(" · ");
    const kinds = Object.entries({ directed, weighted }).flatMap(([kind, is]) => (is === "yes" ? kind : []));
    expect(facts, file).toEqual([`${nodes} node`, `${edges} edge`, ...kinds]);
    await expect(app.alert).toBeHidden();
  }
  await reload(app);
  await expect(app.sample.locator('optgroup[label="Your graphs"] option')).toHaveCount(rows.length);
});
