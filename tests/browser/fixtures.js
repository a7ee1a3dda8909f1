import { test as base, expect } from "@playwright/test";
import { startFileServer } from "./file-server.js";
import { recordCanvasText } from "./picture.js";
import { Walkscope } from "./walkscope.js";

export { expect };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startFileServer();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.site),

  /** Every test fails on a console error, an uncaught error, a breach of the policy or a request to another origin. */
  context: async ({ context, server }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (event) => faults.push(event.error().stack));
    await context.route(
      (url) => url.origin !== server.origin,
      (route) => {
        faults.push(`A request to ${route.request().url()}`);
        return route.abort();
      },
    );
    await context.addInitScript(recordCanvasText);
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
        console.error(`${blockedURI} breaks ${violatedDirective}`),
      ),
    );
    await use(context);
    expect(faults).toEqual([]);
  },

  app: ({ page }, use) => use(new Walkscope(page)),
});
