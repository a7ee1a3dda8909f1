import { expect, test } from "./fixtures.js";
import { addNodes, downloadOn, expectFacts, ownTitles, recordsIn } from "./stored.js";
import { Walkscope } from "./walkscope.js";

const EDGES = "source,target\na,b\nb,a\nb,c";

test("a hand-made graph travels in its link, and gives the same vectors in another browser", async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.visit("#graph=five-nodes");
  await addNodes(app, 1);
  await app.type("Name", "=1+1 & <b>");
  await app.pickNode("Edge to", "3");
  const vectors = await app.export();
  await app.button("Share").click();
  await expect(page.getByRole("note")).toContainText("It holds the graph itself");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(() => app.linked("data")).toEqual([link.split("data=")[1]]);

  const friend = new Walkscope(await browser.newPage({ reducedMotion: "reduce" }));
  await friend.page.goto(page.url());
  await expectFacts(friend, "6 nodes · 7 edges");
  expect(await friend.export()).toEqual(vectors);
  await friend.page.close();

  await addNodes(app, 1);
  await app.visit(new URL(link).hash);
  expect(await app.export()).toEqual(vectors);
  await expect(ownTitles(app)).toHaveCount(1);
});

test("a file's contents stay out of the address, and Share offers a file for a large graph", async ({
  app,
  page,
}) => {
  await app.visit("#view=graph");
  await app.openFile("private.csv", EDGES);
  await expect.poll(() => app.linked("saved")).toHaveLength(1);
  expect(app.linked("data")).toEqual([]);

  const name = (node) => Math.sin(node).toString(36);
  await app.openFile(
    "large.csv",
    Array.from({ length: 1500 }, (_, node) => `${name(node)},${name(node + 1)}`).join("\n"),
  );
  await app.button("Share").click();
  await expect(page.getByRole("note")).toContainText("too large for a link");
  const [, ...graphs] = recordsIn(await downloadOn(app, () => app.button("Save the file").click()));
  expect(graphs.map(({ entry }) => [entry.title, entry.edges])).toEqual([["large.csv", 1500]]);
});

test("a file on the same site loads at once, with its table and direction", async ({ app, page }) => {
  await page.route("**/week1/edges.csv", (route) => route.fulfill({ body: EDGES }));
  await page.route("**/week1/nodes.csv", (route) => route.fulfill({ body: "id,name\na,Ada\nb,Ben\nc,Cy" }));
  await app.visit("#view=graph&url=week1/edges.csv&url=week1/nodes.csv&directed=true");
  await expectFacts(app, /edges.csv\s*3 nodes · 3 edges · directed/);
  expect(await app.graph.texts()).toContain("Ada");
  await app.radio("Undirected").click();
  await expect.poll(() => app.linked("directed")).toEqual(["false"]);
  expect(app.linked("url")).toEqual(["week1/edges.csv", "week1/nodes.csv"]);
});

test("a file on another site loads only after a click that names it, and without cookies", async ({
  app,
  page,
  context,
}) => {
  const url = "https://data.example/edges.csv";
  const requests = [];
  await context.addCookies([{ name: "login", value: "secret", url, sameSite: "None", secure: true }]);
  await page.route(url, async (route) => {
    requests.push(await route.request().allHeaders());
    await route.fulfill({ body: EDGES, headers: { "access-control-allow-origin": "*" } });
  });
  await app.visit(`#url=${url}&q=2`);
  expect([requests, app.linked("url")]).toEqual([[], [url]]);
  await app.button("Load from data.example").click();
  await expectFacts(app, "3 nodes · 2 edges");
  await expect(app.field("In-out q")).toHaveValue("2");
  expect(requests.map(({ cookie, referer }) => cookie || referer || "")).toEqual([""]);
});

test("an address that is not a web address, or whose file is too large, is refused", async ({
  app,
  page,
}) => {
  await app.visit("#view=graph&url=data:text/plain,a%20b");
  await expect(app.alert).toContainText("must be a web address");
  await page.evaluate(() => {
    const endless = new ReadableStream({ pull: (next) => next.enqueue(new Uint8Array(2 ** 22)) });
    const real = fetch;
    self.fetch = async (url, terms) =>
      String(url).endsWith("endless.csv") ? new Response(endless) : real(url, terms);
  });
  await page.goto("./#view=graph&url=endless.csv");
  await expect(app.alert).toContainText("endless.csv is larger than the limit of 128 MB");
});
