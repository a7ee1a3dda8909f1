import { expect, test } from "./fixtures.js";

// What a phone's browser leaves of a 390×844 screen.
test.use({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true });

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test("p, q and either picture are on screen together, with no sideways scroll", async ({ app, page }) => {
  await app.visit();
  for (const [name, picture] of Object.entries({ Graph: app.graph, Embedding: app.embedding })) {
    await page.getByRole("radiogroup", { name: "Picture" }).getByRole("radio", { name }).check();
    for (const part of [app.slider("Return p"), app.slider("In-out q"), picture.surface]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      // A trial tap fails if something covers its target.
      await part.tap({ trial: true });
    }
    expect((await picture.dots()).length).toBeGreaterThan(20);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await pageWidth(page)).toBe(390);
  }
});

test("neither an update's numbers nor long names widen the page", async ({ app, page }) => {
  const long = "x".repeat(120);
  await app.visit();
  await app.openFile(`${long}.csv`, `${long}1,${long}2\n${long}2,${long}3`);
  expect(await pageWidth(page)).toBe(390);
  await app.button("Step").tap();
  await expect(app.region("Update")).toBeVisible();
  expect(await pageWidth(page)).toBe(390);
});

test("a tap selects a node", async ({ app, page }) => {
  await app.visit("#graph=five-nodes");
  const [{ x, y }] = await app.embedding.dots();
  await page.touchscreen.tap(x, y);
  await expect.poll(() => app.linked("select")).toHaveLength(1);
});
