import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refuseExcess } from "../../www/engine/limits.ts";
import { fingerprint } from "../../www/storage/fingerprint.ts";
import { parse, stringify } from "../../www/storage/tagged-json.ts";

const stored = () =>
  parse(readFileSync(new URL("../fixtures/version-1/database.json", import.meta.url), "utf8"));

test("a graph of version 1 still has the fingerprint that its results are kept under", async () => {
  const { contents, results } = stored();
  expect(await fingerprint(contents)).toBe(results.graph);
  const reweighted = stored().contents;
  reweighted.edges.weights[0] = 3;
  expect(await fingerprint(reweighted)).not.toBe(results.graph);
});

test("typed arrays and numbers that are not finite come back from a workspace file's JSON", () => {
  const value = { view: Float32Array.of(1, NaN, 3).subarray(1), list: [-Infinity, NaN, null], text: "a\nb" };
  expect(parse(stringify(value))).toEqual(value);
  expect(() => parse("[".repeat(100) + "]".repeat(100))).toThrow(/nested/);
});

test("settings whose product would exhaust memory are refused, and the largest promised ones are not", () => {
  expect(() => refuseExcess(1e6, "embed", { dimensions: 1024 })).toThrow(
    /1,000,000 × 1,024.*fewer dimensions/,
  );
  expect(() => refuseExcess(34, "walks", { walksPerNode: 1e6, walkLength: 1e6 })).toThrow(/shorter walks/);
  expect(() => refuseExcess(1e5, "embed", { dimensions: 1024 })).not.toThrow();
  expect(() => refuseExcess(1e5, "walks", { walksPerNode: 10, walkLength: 80 })).not.toThrow();
});
