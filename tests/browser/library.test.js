import { openGraph } from "walkscope";
import { expect, test } from "./fixtures.js";

const TEXT = "a b 1\nb c 3\nc a 2\nc d 1";

/** Runs both in Node and in the page. */
async function exercise({ library, text, openGraph }) {
  const open = openGraph ?? (await import(`${library}index.js`)).openGraph;
  const graph = await open(new Blob([text]));
  const controller = new AbortController();
  const endless = graph.embed({ walksPerNode: 1e6, epochs: 1000, signal: controller.signal });
  controller.abort();
  return {
    aborted: await endless.catch((error) => error.name),
    refusal: await open("a b -1").catch((error) => error.message),
    summary: graph.summary(),
    walks: (await graph.walks({ q: 0.5 })).map((walk) => [...walk]),
    node2vec: [...(await graph.embed({ p: 2 })).vectors],
    deepwalk: [...(await graph.embed({ method: "deepwalk" })).vectors],
  };
}

test("the library gives the same results in a browser as in Node", async ({ page, server }) => {
  const blank = `${server.origin}/notebook.html`;
  await page.route(blank, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(blank);
  const inBrowser = await page.evaluate(exercise, { library: server.library, text: TEXT });
  expect(inBrowser).toMatchObject({ aborted: "AbortError", summary: { nodes: 4, edges: 4 } });
  expect(inBrowser).toEqual(await exercise({ openGraph, text: TEXT }));
});
