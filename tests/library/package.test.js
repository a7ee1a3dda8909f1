// The built package, as seen from a project that depends on it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "walkscope consumer "));
// A copy, so that the package cannot lean on this repository's development packages.
for (const part of ["package.json", "lib"])
  cpSync(join(root, part), join(project, "node_modules/walkscope", part), { recursive: true });
afterAll(() => rmSync(project, { recursive: true }));

function node(...args) {
  const options = { cwd: project, encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status, output: (stdout + stderr).trim() };
}

const OPENING = 'import { openGraph } from "walkscope"; const graph = await openGraph("a b\\nb c");';
const EMBEDDING = "console.log((await graph.embed({ dimensions: 4, onProgress() {} })).vectors.length);";

test.each([
  ["its calls are done", EMBEDDING, "12"],
  ["a call that it did not await", "graph.walks().then((walks) => console.log(walks.length));", "120"],
  ["an error", 'await openGraph("a b -1").catch((error) => console.log(error.name));', "ReadError"],
  [
    "an abort",
    `const controller = new AbortController();
    const onProgress = (fraction) => fraction > 0 && controller.abort();
    await graph.embed({ walksPerNode: 1e5, epochs: 1000, signal: controller.signal, onProgress })
      .catch((error) => console.log(error.name));`,
    "AbortError",
  ],
  ["leaving a job paused", 'console.log((await graph.start("layout", {}).run({ steps: 1 })).steps);', "1"],
])("a script exits by itself after %s", (_, script, output) => {
  writeFileSync(join(project, "script.mjs"), OPENING + script);
  expect(node("script.mjs")).toEqual({ status: 0, output });
});

test("a script given on the command line runs and exits", () => {
  expect(node("--input-type=module", "-e", OPENING + EMBEDDING)).toEqual({ status: 0, output: "12" });
});

test("the type declarations compile in a strict project, and catch mistakes", () => {
  const source = `
    import { type Graph, openGraph, ReadError } from "walkscope";
    const graph: Graph = await openGraph("a b", { name: "edges.csv", directed: true });
    export const nodes: number = graph.summary().nodes;
    export const walks: Uint32Array[] = await graph.walks({ q: 2, signal: AbortSignal.abort() });
    const embedding = await graph.embed({ method: "deepwalk", onProgress: (done) => done.toFixed() });
    export const bytes: Uint8Array = (await graph.write(embedding, "csv")).bytes;
    export const positions: Float32Array = (await graph.start("layout", {}).finish()).positions;
    export const offers = (error: unknown) => error instanceof ReadError && error.remedies[0]?.label;
    // @ts-expect-error
    graph.embed({ method: "word2vec" });
    // @ts-expect-error
    graph.start("walks", {});
    // @ts-expect-error
    openGraph("a b", { directed: "yes" });`;
  const compilerOptions = { strict: true, module: "NodeNext", target: "ES2022", types: [], noEmit: true };
  writeFileSync(join(project, "consumer.mts"), source);
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.mts"] }));
  expect(node(join(root, "node_modules/typescript/bin/tsc"))).toEqual({ status: 0, output: "" });
});
