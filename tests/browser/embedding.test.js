import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "./fixtures.js";
import { Walkscope } from "./walkscope.js";

const test = base.extend({
  /** Opens a course page on another origin, with this HTML between two gaps. It gives the Walkscope inside. */
  embed: async ({ page, context }, use) => {
    let html = "";
    const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://localhost:${server.address().port}`;
    await context.route(`${origin}/**`, (route) => route.continue());
    await use(async (code, above = 0) => {
      html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Course</title>
        <body style="max-width: 800px; margin: 0"><input autofocus aria-label="Notes">
        <div style="height: ${above}px"></div>${code}<div style="height: 4000px"></div>`;
      await page.goto(origin);
      const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
      return new Walkscope(frame);
    });
    server.close().closeAllConnections();
  },
});

const frameOf = (site, keys) =>
  `<iframe src="${site}#${keys}" width="100%" height="540" style="border: 0" allowfullscreen></iframe>`;
const scrolled = (page) => page.evaluate(() => scrollY);

async function openDialog(app) {
  await app.button("Share").click();
  await app.button("Embed in a page…").click();
  return app.page.getByRole("dialog");
}

test("Share's code shows the chosen parts on another origin, and leads out to the same numbers", async ({
  app,
  page,
  embed,
}) => {
  await app.visit("#graph=karate&q=0.5");
  const vectors = await app.export();
  const dialog = await openDialog(app);
  const steps = await page.evaluate(() => history.length);
  const preview = dialog.getByTitle("Preview").contentFrame();
  await expect(preview.getByRole("region", { name: "Graph", exact: true })).toBeVisible();
  await dialog.getByRole("checkbox", { name: "Graph", exact: true }).uncheck();
  await dialog.getByRole("radio", { name: "Dark" }).check();
  await expect(preview.getByRole("region", { name: "Graph", exact: true })).toBeHidden();
  expect(await page.evaluate(() => history.length)).toBe(steps);

  const inner = await embed(await app.field("Embed code").inputValue());
  await expect(page.locator("iframe")).toHaveAttribute("loading", "lazy");
  await inner.done();
  for (const part of [inner.region("Embedding"), inner.slider("In-out q"), inner.button("Step")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  for (const part of [
    inner.region("Graph"),
    inner.region("Loss"),
    inner.field("Seed"),
    inner.sample,
    inner.button("Export"),
  ])
    await expect(part).toBeHidden();
  await expect(inner.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await inner.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("IFRAME");
  await inner.button("Exit").click();

  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    inner.page.getByRole("link", { name: "Full page" }).click(),
  ]);
  const full = new Walkscope(tab);
  await full.done();
  expect(await full.export()).toEqual(vectors);
});

test("the user's own graph is embedded with its name as text, where storage is blocked", async ({
  app,
  page,
  context,
  embed,
}) => {
  const name = `"><img src=x> & 'ü'.csv`;
  await app.visit("#view=rank&graph=five-nodes");
  await app.openFile(name, "Ada,Ben\nBen,Cy\nCy,Ada\nCy,Di");
  const rows = await app.rows("Measures");
  await openDialog(app);
  const code = await app.field("Embed code").inputValue();
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const store of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, store, { get });
  });
  const inner = await embed(code);
  await expect(page.locator("iframe")).toHaveAttribute("title", `Walkscope: ${name}, Rank view`);
  await expect(page.locator("img")).toHaveCount(0);
  await inner.done();
  await inner.button("2 more columns").click();
  await expect.poll(() => inner.rows("Measures")).toEqual(rows);
  await expect(inner.alert).toBeHidden();
});

test("a graph too large for a link gets no code until its file has an address", async ({ app }) => {
  await app.visit("#view=rank&graph=five-nodes");
  await app.openFile(
    "long.csv",
    Array.from({ length: 11_000 }, (_, node) => `a${node},b${node % 7}`).join("\n"),
  );
  await openDialog(app);
  await expect(app.button("Copy the code")).toBeDisabled();
  await app.type("Address of the graph's file", "https://example.edu/long.graphml");
  await expect(app.field("Embed code")).toHaveValue(/url=https%3A%2F%2Fexample.edu%2Flong.graphml/);
  await expect(app.field("Embed code")).not.toHaveValue(/saved=/);
});

test("a frame leaves its host's focus, place and history alone, in every view", async ({
  page,
  server,
  embed,
}) => {
  const inner = await embed(
    frameOf(server.site, "view=rank&graph=five-nodes&show=right,settings,views"),
    450,
  );
  await inner.done();
  await expect(page.getByLabel("Notes")).toBeFocused();
  expect(await scrolled(page)).toBe(0);
  const steps = await page.evaluate(() => history.length);
  for (const tab of await inner.page.getByRole("navigation").getByRole("button").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current");
    await expect(inner.page.locator("main > section:visible")).toHaveCount(1);
  }
  await expect.poll(() => inner.linked("view")).toEqual(["deep"]);
  expect(inner.linked("show")).toEqual(["right,settings,views"]);
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("an embedded lesson goes on from its step, without touching the host's history", async ({
  app,
  page,
  embed,
}) => {
  await app.visit("#lesson=pagerank&lessonStep=2", /^(Done|Paused)/);
  await openDialog(app);
  const inner = await embed(await app.field("Embed code").inputValue());
  await expect(inner.page.getByText("Step 2 of").first()).toBeVisible();
  await expect(page.getByLabel("Notes")).toBeFocused();
  const steps = await page.evaluate(() => history.length);
  await inner.button("Next").click();
  await expect.poll(() => inner.linked("lessonStep")).toEqual(["3"]);
  expect(inner.linked("show")).toHaveLength(1);
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("the wheel scrolls the host, and zooms with Ctrl", async ({ page, server, embed }) => {
  const inner = await embed(frameOf(server.site, "graph=karate&show=left,right,tools"));
  await inner.done();
  const surface = inner.region("Graph").locator(".surface");
  await surface.hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await inner.button("Show all").click();
  expect(await scrolled(page)).toBe(0);
  await surface.hover();
  await page.mouse.wheel(0, 100);
  await expect(surface).toHaveAttribute("data-hint", /scroll to zoom/);
  await expect.poll(() => scrolled(page)).toBe(100);
  await expect(inner.button("Show all")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true });

  test("one finger scrolls the host, even from a node, and two zoom", async ({
    page,
    context,
    server,
    embed,
  }) => {
    const inner = await embed(frameOf(server.site, "graph=five-nodes&show=left,tools"));
    await inner.done();
    const screen = await context.newCDPSession(page);
    const swipe = async (fingersAt) => {
      for (let moment = 0; moment <= 8; moment++)
        await screen.send("Input.dispatchTouchEvent", {
          type: moment ? "touchMove" : "touchStart",
          touchPoints: fingersAt(moment),
        });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe((moment) => [-1, 1].map((side) => ({ x: 190 + side * (30 + 8 * moment), y: 300 })));
    await inner.button("Show all").tap();
    expect(await scrolled(page)).toBe(0);
    const { x, y } = (await inner.graph.dots()).sort((a, b) => b.y - a.y)[0];
    const { y: top } = await page.locator("iframe").boundingBox();
    await swipe((moment) => [{ x, y: top + y - 15 * moment }]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expect(inner.button("Show all")).toBeHidden();
  });
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("out of sight a frame draws and computes nothing, and then goes on to the same vectors", async ({
    app,
    page,
    context,
    server,
    embed,
  }) => {
    await context.addInitScript(() => {
      window.work = 0;
      const counting = (owner, name) => {
        const real = owner[name];
        owner[name] = function (...values) {
          window.work++;
          return real.apply(this, values);
        };
      };
      counting(window, "requestAnimationFrame");
      counting(Worker.prototype, "postMessage");
    });
    const keys = "graph=karate&walksPerNode=80&walkLength=80&dimensions=64";
    const inner = await embed(frameOf(server.site, keys));
    const frame = inner.page;
    const hide = (isHidden) =>
      frame.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, isHidden);
    const scroll = (isAway) => page.evaluate((y) => scrollTo(0, y), isAway ? 2000 : 0);
    /** In the workers, slices of jobs are separated by message channels. */
    const slices = () =>
      Promise.all(
        page.workers().map((worker) =>
          worker.evaluate(() => {
            self.slices ??= 0;
            self.Real ??= MessageChannel;
            self.MessageChannel = new Proxy(self.Real, { construct: (Real) => ++self.slices && new Real() });
            return self.slices;
          }),
        ),
      );
    const workInAMoment = async () => {
      const count = async () =>
        (await slices()).reduce((a, b) => a + b, await frame.evaluate(() => window.work));
      const before = await count();
      await page.waitForTimeout(300);
      return (await count()) - before;
    };

    await expect(inner.status).toHaveText("Training…");
    for (const leave of [scroll, hide]) {
      await expect.poll(workInAMoment).toBeGreaterThan(0);
      await leave(true);
      await expect.poll(workInAMoment).toBe(0);
      await expect(inner.status).toHaveText("Training…");
      await leave(false);
    }
    await inner.slider("Speed").press("End");
    await inner.done();
    const rested = await inner.export();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.visit(`#${keys}`);
    expect(rested).toEqual(await app.export());
  });
});

test("a part that doesn't exist is named", async ({ app }) => {
  await app.visit("#graph=five-nodes&show=left,sliders");
  await expect(app.alert).toContainText('show has no part "sliders"');
  await expect(app.region("Embedding")).toBeHidden();
});
