// Where room is short, nothing that matters is cut off or left unnamed.
import { expect } from "./fixtures.js";
import { test } from "./lessons.js";
import { Picture } from "./picture.js";

const headings = (app) => app.region("Measures").getByRole("columnheader");

test("a presented step names its nodes, and keeps its pictures on screen with the settings", async ({
  app,
  page,
  panel,
}) => {
  await panel.visit("centrality", 2);
  await app.button("Present").click();
  await expect(app.button("Exit")).toBeVisible();
  await expect
    .poll(() => app.graph.texts())
    .toEqual(expect.arrayContaining(["Cao Cao", "Sima Yi", "Zhen Ji"]));
  expect(await app.cutOff()).toEqual([]);

  await page.keyboard.press("s");
  await expect(page.getByRole("complementary", { name: "Settings" })).toBeVisible();
  for (const name of ["Graph", "Measures", "Why this number?"])
    await expect(app.region(name)).toBeInViewport({ ratio: 0.99 });
});

test("a minor node is named in a crowd while a step speaks of it", async ({ app, panel }) => {
  await panel.visit("centrality", 7);
  const plot = new Picture(app.region("Measures"));
  expect(await plot.texts()).toContain("Napoleon");
  await app.button("Close the lessons").click();
  await expect.poll(() => plot.texts()).not.toContain("Napoleon");
});

test("Rank leaves out whole columns as its pane narrows, but never the chosen one", async ({ app, page }) => {
  await app.visit("#view=rank&graph=painters&measure=authority");
  await expect(headings(app)).toHaveCount(10);
  await page.setViewportSize({ width: 930, height: 720 });
  const more = page.getByRole("button", { name: /^\d more columns$/ });
  await expect(more).toBeVisible();
  await expect.poll(() => app.cutOff()).toEqual([]);
  await expect(headings(app).last()).toHaveText("Auth");
  await more.click();
  await expect(headings(app)).toHaveCount(10);
  await app.button("Fewer columns").click();
  await expect(more).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(headings(app)).toHaveCount(10);
});

test("the pinned runs keep every score in view at any width", async ({ app, page }) => {
  await app.visit("#view=compare&mode=pins&graph=karate&pin=p:4,q:0.25");
  for (const width of [1100, 930, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(() => app.cutOff()).toEqual([]);
    await expect(app.region("Pinned runs").getByRole("columnheader", { name: "Seconds" })).toBeVisible();
  }
});

test("LINE's odds stay in view beside long names on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.visit("#method=line&graph=painters");
  await expect(app.region("Edge odds").getByRole("row").nth(1)).toBeVisible();
  expect(await app.cutOff()).toEqual([]);
});
