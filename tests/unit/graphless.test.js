import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GRAPHLESS } from "../../www/engine/job.ts";

test("the jobs that aren't sent the graph are just those that ignore it", () => {
  const folder = new URL("../../src/wasm/", import.meta.url);
  const rust = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const ignoring = rust.join("\n").matchAll(/^ +(\w+)\(\w+\) -> \w+ = \|_,/gm);
  expect(GRAPHLESS).toEqual(new Set(Array.from(ignoring, ([, kind]) => kind)));
});
