import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

async function present(app) {
  await app.button("Present").click();
  await expect(app.button("Exit")).toBeVisible();
}

async function press(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

/** Runs in the page. It keeps on each canvas how many pixels high its smallest text is. */
function recordTextSizes() {
  const { fillText, clearRect, reset } = CanvasRenderingContext2D.prototype;
  const forgetting = (clear) =>
    function (...area) {
      this.canvas.leastText = undefined;
      clear.apply(this, area);
    };
  Object.assign(CanvasRenderingContext2D.prototype, {
    reset: forgetting(reset),
    clearRect: forgetting(clearRect),
    fillText(...words) {
      const { a, b } = this.getTransform();
      const size = Number(this.font.match(/([\d.]+)px/)[1]) * Math.hypot(a, b);
      this.canvas.leastText = Math.min(this.canvas.leastText ?? size, size);
      fillText.apply(this, words);
    },
  });
}

for (const [width, height, least] of [
  [1280, 720, 15],
  [1920, 1080, 22.5],
]) {
  test(`at ${width}x${height} presenting has large type in the page, its pictures and its charts`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(recordTextSizes);
    const textIn = (name) =>
      app
        .region(name)
        .locator("canvas")
        .last()
        .evaluate((canvas) => canvas.leastText);
    await app.visit("#graph=karate");
    const usual = await textIn("Embedding");
    await present(app);
    await press(app, "n");
    expect(await isFullScreen(page)).toBe(true);
    for (const name of ["Graph", "Embedding", "Loss"])
      await expect.poll(() => textIn(name)).toBeGreaterThan(least);
    expect(
      await app.status.evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize)),
    ).toBeGreaterThan(least);
    for (const view of "123456") {
      await press(app, view);
      await expect(
        page
          .getByRole("navigation")
          .getByRole("button")
          .nth(view - 1),
      ).toHaveAttribute("aria-current");
      await expect(app.status).toBeInViewport({ ratio: 1 });
      await expect(app.button("Exit")).toBeInViewport({ ratio: 1 });
    }
    await press(app, "3", "Escape");
    await expect(app.button("Present")).toBeFocused();
    await expect.poll(() => isFullScreen(page)).toBe(false);
    await expect.poll(() => textIn("Embedding")).toBeCloseTo(usual, 0);
  });
}

test("a click and a drag still find their node among the larger marks", async ({ app, page }) => {
  await app.visit("#graph=five-nodes");
  await present(app);
  await press(app, "s");
  const places = await app.graph.places();
  expect(Object.keys(places)).toHaveLength(5);
  const [from] = Object.values(places);
  const to = { x: from.x + 40, y: from.y + 30 };
  await app.graph.drag(from, to);
  await page.mouse.move(0, 0);
  await expect
    .poll(async () => Math.min(...(await app.graph.dots()).map(({ x, y }) => Math.hypot(x - to.x, y - to.y))))
    .toBeLessThan(4);
});

test("every clicker's keys step on and back, though a click left the focus on a slider", async ({ app }) => {
  await app.visit("#view=rank&graph=karate&step=1", /^Paused/);
  await present(app);
  await app.slider("Speed").click();
  const speed = await app.slider("Speed").inputValue();
  let step = 1;
  for (const [by, keys] of [
    [1, ["PageDown", "ArrowRight", "ArrowDown", ".", "b"]],
    [-1, ["PageUp", "ArrowLeft", "ArrowUp", ","]],
  ]) {
    for (const key of keys) {
      await press(app, key);
      step += by;
      await expect(app.status).toHaveText(`Paused after ${step} iterations`);
    }
  }
  await expect(app.slider("Speed")).toHaveValue(speed);
  for (const [start, stop] of [
    ["Space", "F5"],
    ["Shift+F5", "Space"],
  ]) {
    await press(app, start);
    await expect(app.button("Pause")).toBeVisible();
    await press(app, stop);
    await expect(app.button("Play")).toBeVisible();
  }
  await press(app, "Escape", "F5");
  await expect(app.button("Exit")).toBeVisible();
});

test("presenting that begins again while the screen is being left goes on", async ({ app, page }) => {
  await app.visit("#view=graph&graph=five-nodes");
  await present(app);
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.evaluate(() => {
    const exit = document.exitFullscreen.bind(document);
    document.exitFullscreen = () => {
      window.leave = exit;
    };
  });
  await press(app, "Escape", "F5");
  await expect(app.button("Exit")).toBeVisible();
  await page.evaluate(async () => {
    const change = new Promise((seen) => addEventListener("fullscreenchange", seen, { capture: true }));
    await Promise.all([change, window.leave()]);
  });
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await expect(app.button("Exit")).toBeVisible();
});

test("previous goes back through an update's pairs and into the update before", async ({ app }) => {
  await app.visit("#graph=five-nodes&step=2&pair=0", /^Paused/);
  await present(app);
  const update = app.region("Update");
  await press(app, "PageDown");
  await expect(update).toContainText("pair 2 of");
  await press(app, "PageUp");
  await expect(update).toContainText("pair 1 of");
  await press(app, "PageUp");
  await expect(app.status).toHaveText("Paused after 1 update");
  await expect(update).toContainText(/pair (\d+) of \1/);
  await press(app, "PageDown");
  await expect(app.status).toHaveText("Paused after 2 updates");
});

test("in a lesson the clicker turns its steps, and the full stop steps the view", async ({ app }) => {
  await app.visit("#lesson=pagerank&lessonStep=2", /^(Done|Paused)/);
  await present(app);
  await press(app, ".");
  await expect(app.status).toHaveText(/^Paused/);
  expect(app.linked("lessonStep")).toEqual(["2"]);
  await press(app, "ArrowLeft");
  await expect.poll(() => app.linked("lessonStep")).toEqual(["1"]);
  await press(app, "PageDown");
  await expect.poll(() => app.linked("lessonStep")).toEqual(["2"]);
});

test("a lesson's step about a picture gives it the cards' room, and S brings what there is to try", async ({
  app,
  page,
}) => {
  const [cards, invitation] = [page.locator(".cards"), page.locator(".lesson-try")];
  await app.visit("#lesson=graphs&lessonStep=2", /^(Done|Paused)/);
  await present(app);
  await expect(cards).toBeHidden();
  await press(app, "PageDown");
  await expect(cards).toBeVisible();
  await expect(invitation).toBeHidden();
  await press(app, "s");
  await expect(invitation).toBeVisible();
});

test("typing, and a control reached by Tab, keep their keys", async ({ app }) => {
  await app.visit("#graph=five-nodes");
  await press(app, "p");
  await expect(app.button("Exit")).toBeVisible();
  await app.field("In-out q").clear();
  await press(app, "0", ".", "5", "Enter");
  await expect.poll(() => app.linked("q")).toEqual(["0.5"]);
  await press(app, "Tab");
  await expect(app.slider("In-out q")).toBeFocused();
  await press(app, "ArrowRight");
  await expect.poll(() => Number(app.linked("q"))).toBeGreaterThan(0.5);
  await app.done();
  await press(app, "PageDown");
  await expect(app.region("Update")).toBeVisible();
});

test("parts can be put away, but one picture stays, and a view without steps goes by nodes", async ({
  app,
}) => {
  await app.visit("#view=graph&graph=karate");
  await present(app);
  await press(app, "r");
  await expect(app.region("Adjacency matrix")).toBeHidden();
  await press(app, "l");
  await expect(app.region("Graph")).toBeHidden();
  await expect(app.region("Adjacency matrix")).toBeVisible();
  await press(app, "PageDown", "PageDown");
  await expect.poll(() => app.linked("select")).toEqual(["2"]);
  await press(app, "Escape");
  await expect(app.region("Graph")).toBeVisible();
});

test("the header is whole at every width, and has one row from 1100 pixels", async ({ app, page }) => {
  await app.visit("#graph=five-nodes");
  for (const width of [320, 390, 520, 720, 900, 1100, 1280, 1500, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    const controls = await page
      .getByRole("banner")
      .locator("button, select, .file")
      .filter({ visible: true })
      .all();
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(width < 1100 ? 90 : 55);
  }
});

test("each dialog opens by keyboard, passes axe and gives the focus back", async ({ app, page }) => {
  await app.visit("#graph=five-nodes");
  for (const [menu, letter, title] of [
    ["More", "e", "Embed in a page"],
    ["More", "k", "Keys"],
    ["Files", "p", "Paste a graph"],
    ["Files", "y", "Your graphs"],
  ]) {
    await app.button(menu).press("Enter");
    await expect(page.getByRole("menu")).toBeVisible();
    await press(app, letter, "Enter");
    await expect(page.getByRole("dialog", { name: title })).toBeVisible();
    const { violations } = await new AxeBuilder({ page })
      .include("dialog")
      .exclude("iframe")
      .setLegacyMode()
      .analyze();
    expect(violations).toEqual([]);
    await press(app, "Escape");
    await expect(app.button(menu)).toBeFocused();
  }
  await press(app, "?");
  await app.button("Keys in a picture").press("Enter");
  await expect(app.button("Keys in a picture")).toBeHidden();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).press("Enter");
  await expect(app.button("Files")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true });

  test("the header's targets are 44 pixels, and More has what doesn't fit", async ({ app, page }) => {
    await app.visit("#graph=five-nodes");
    for (const control of await page
      .getByRole("banner")
      .locator("button, select, .file")
      .filter({ visible: true })
      .all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await app.button("More").tap();
    await expect(page.getByRole("menuitem")).toContainText(["Present", "Dark theme", "Paste a graph…"]);
  });
});
