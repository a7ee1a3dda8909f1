import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const VIEWS = [
  "view=rank",
  "view=embed&method=graphsage",
  "view=embed&method=line&projection=umap&scores=clusters",
  ...["grid&values=quick&seeds=1", "walks", "pins"].map((mode) => `view=compare&mode=${mode}`),
  ...["step", "train", "new"].map((mode) => `view=graphsage&mode=${mode}`),
  ...["problem", "train"].map((mode) => `view=deep&mode=${mode}`),
];

test("no view is disturbed by the styles that another has loaded", async ({ app, page }) => {
  const sheets = readdirSync(new URL("../../dist/assets", import.meta.url)).filter((name) =>
    name.endsWith(".css"),
  );
  const boxes = () =>
    page.locator("main").evaluate(async (main) => {
      await document.fonts.ready;
      return Array.from(
        main.querySelectorAll("section, div, input"),
        (part) => `${part.className} ${part.offsetWidth}x${part.offsetHeight}`,
      );
    });
  for (const view of VIEWS) {
    await app.visit(`#graph=five-nodes&${view}`);
    const alone = await boxes();
    for (const name of sheets)
      if ((await page.locator(`link[href$="${name}"]`).count()) === 0)
        await page.addStyleTag({ url: `assets/${name}` });
    expect(await boxes(), view).toEqual(alone);
  }
});

test("the blank graph is no error in any view", async ({ app }) => {
  for (const view of VIEWS) {
    await app.visit(`#graph=blank&${view}`);
    await expect(app.alert, view).toBeHidden();
  }
});

test("an exported graph has a typed feature, and opens again with the same labels and features", async ({
  app,
  page,
}) => {
  const open = (files) =>
    page
      .getByLabel("Open graph")
      .setInputFiles(
        files.map(({ name, text }) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) })),
      );
  await app.visit("#view=graphsage&mode=step");
  await open([
    { name: "edges.csv", text: "source,target\na,b\nb,c\nc,a\nc,d\nd,e\ne,f\nf,d" },
    { name: "people.csv", text: "id,Department,Age\na,x,20\nb,x,30\nc,x,40\nd,y,50\ne,y,60\nf,y,70" },
  ]);
  await app.type("Feature Age of b", 77.5);
  await app.done();

  const saved = [];
  page.on("download", async (download) =>
    saved.push({ name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") }),
  );
  await app.export("edge list and node table", "Graph");
  await expect.poll(() => saved.length).toBe(2);
  await open(saved);
  await expect(app.facts).toContainText("Took the labels from “Department”");
  await expect(app.region("Features").getByRole("textbox")).toHaveCount(6);
  await expect(app.field("Feature Age of b")).toHaveValue("77.5");
});
