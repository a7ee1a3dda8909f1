import { expect, test } from "./fixtures.js";
import { distance } from "./picture.js";
import {
  addNodes,
  anotherTab,
  drop,
  dump,
  expectFacts,
  ownTitles,
  recordsIn,
  reload,
  saveWorkspace,
} from "./stored.js";

const MAIL = "from,to,kind\nAda,Ben,mail\nBen,Ada,call\nBen,Cy,fax\nCy,Di,post";

test("a file, how it was read and every view's settings survive a reload and a crash", async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  await app.openFile("mail.csv", MAIL);
  await app.radio("Directed").click();
  await expectFacts(app, "4 nodes · 4 edges · directed");
  await app.type("In-out q", 3);
  const vectors = await app.export();
  await app.showView("Rank");
  await reload(app);
  await app.showView("Embed");
  expect(await app.export()).toEqual(vectors);

  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await anotherTab(context);
  await expectFacts(next, "Les Misérables");
  await next.choose("Sample", "mail.csv");
  await expect(next.field("In-out q")).toHaveValue("3");
  expect(await next.export()).toEqual(vectors);
  await next.facts.getByRole("button", { name: "Import report" }).click();
  await expect(
    next.page.getByRole("dialog").getByRole("radio", { name: "Directed", exact: true }),
  ).toBeChecked();
});

test("a view that is loaded on first use gets its settings back after a reload", async ({ app }) => {
  await app.visit("#view=graphsage&graph=five-nodes&seed=8");
  await app.showView("Rank");
  await reload(app);
  await reload(app);
  await app.showView("GraphSAGE");
  await expect.poll(() => [app.linked("view"), app.linked("seed")]).toEqual([["graphsage"], ["8"]]);
});

test("moved nodes stay put over a reload, in a sample for that tab alone", async ({ app, context }) => {
  const moveAndReload = async () => {
    const [first] = await app.graph.dots();
    const goal = { x: first.x + 25, y: first.y + 20 };
    await app.graph.drag(first, goal);
    await app.graph.drawn();
    const moved = await app.graph.dots();
    await reload(app);
    for (const [at, dot] of (await app.graph.dots()).entries())
      expect(distance(dot, moved[at])).toBeLessThan(1);
  };
  await app.visit("#view=graph&graph=five-nodes");
  await moveAndReload();
  await expect(app.button("Lay out afresh")).toBeVisible();
  const other = await anotherTab(context, app.page.url());
  await expect(other.button("Lay out afresh")).toBeHidden();
  await other.page.close();

  await app.openFile("mail.csv", MAIL);
  await moveAndReload();
});

test("two tabs that edit one graph each keep their version", async ({ app, context }) => {
  await app.visit("#view=graph&graph=five-nodes");
  await addNodes(app, 1);
  const other = await anotherTab(context, app.page.url());
  await addNodes(app, 1);
  await other.button("Edit").click();
  await other.button("Add node").click();
  await expect(other.page.getByRole("note")).toContainText('kept as "Five nodes, edited (2)"');
  await addNodes(other, 2);
  await addNodes(app, 1);
  for (const [tab, nodes] of [
    [app, 8],
    [other, 9],
  ]) {
    await expect(ownTitles(tab)).toHaveCount(2);
    await reload(tab);
    await expectFacts(tab, `${nodes} nodes`);
  }
});

test("graphs are listed, renamed, and deleted after a confirmation", async ({ app, page }) => {
  await app.visit("#view=graph");
  await app.openFile("mail.csv", MAIL);
  await app.openFile("other.csv", "a,b\nb,c");
  await app.openFile("mail.csv", MAIL);
  await app.fileMenu("Your graphs…");
  const row = (name) => page.getByRole("listitem", { name });
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await row("other.csv").getByRole("button", { name: "Rename" }).click();
  await app.type("New name", "<i>Path</i>");
  await expect(row("<i>Path</i>")).toContainText("3 nodes · 2 edges");

  await row("mail.csv").getByRole("button", { name: "Delete" }).dblclick();
  await expect(row("mail.csv")).toBeVisible();
  await row("mail.csv").getByRole("button", { name: "Delete" }).click();
  await app.button("Delete for good").click();
  await expect(row("mail.csv")).toBeHidden();
  await reload(app);
  await expect(ownTitles(app)).toHaveText(["<i>Path</i>"]);
  expect(JSON.stringify(await dump(page))).not.toMatch(/Ada|mail/);
});

test("a workspace file brings deleted work back, and overwrites nothing", async ({ app, page }) => {
  await app.visit("#graph=five-nodes");
  await addNodes(app, 1);
  await app.type("Seed", 5);
  const [vectors, file] = [await app.export(), await saveWorkspace(app)];
  await addNodes(app, 1);

  await drop(app, { "renamed.bin": file });
  await expectFacts(app, /edited \(2\)\s*6 nodes/);
  await app.chooseFile("again.walkscope", file);
  await expect(page.getByRole("note")).toContainText("you had already");
  await app.done();
  expect((await dump(page)).graphs.map(({ nodes }) => nodes).sort()).toEqual([6, 7]);

  await page.goto("./icon.svg");
  await page.evaluate(
    () =>
      new Promise((resolve) => indexedDB.deleteDatabase("walkscope").addEventListener("success", resolve)),
  );
  await app.visit();
  await app.chooseFile("work.walkscope", file);
  await expectFacts(app, /edited\s*6 nodes/);
  expect(await app.export()).toEqual(vectors);
});

test("edges keep their attributes through edits", async ({ app }) => {
  await app.visit("#view=graph");
  await app.openFile("mail.csv", MAIL);
  await app.radio("Directed").click();
  await expectFacts(app, "4 edges");
  await app.button("Edit").click();
  await app.pickNode("Find node", "Di");
  await app.button("Delete").click();
  await app.pickNode("Find node", "Cy");
  await app.pickNode("Edge to", "Ada");
  const kinds = async () => {
    await app.done();
    const { parts } = recordsIn(await saveWorkspace(app)).find(
      ({ entry }) => entry?.title === "mail.csv, edited",
    );
    return parts.contents.edgeColumns[0].values.text;
  };
  expect(await kinds()).toEqual(["mail", "call", "fax", ""]);
  await app.radio("Undirected").click();
  await expectFacts(app, "3 edges");
  expect((await kinds()).sort()).toEqual(["", "fax", "mail"]);
});
