// node2vec and DeepWalk in Chromium beside the native tools, taking turns, with their accuracy.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { say } from "../../scripts/shell.js";
import { mean, median, printTable } from "../browser.js";
import { fetchData, setUpPython, startPeers } from "./python.js";

const NODE2VEC = { method: "node2vec", dimensions: 128, walksPerNode: 10, walkLength: 80, window: 10 };
const DEEPWALK = { method: "deepwalk", dimensions: 128, walksPerNode: 80, walkLength: 40, window: 10 };

/** The papers' settings. PecanPy's answer includes gensim's, which does its training. */
const CASES = [
  { graph: "cora", settings: { ...NODE2VEC, p: 1, q: 1 }, peers: ["fastnode2vec", "PecanPy"] },
  { graph: "wiki", settings: { ...NODE2VEC, p: 1, q: 1 }, peers: ["fastnode2vec", "PecanPy"] },
  { graph: "ppi", settings: { ...NODE2VEC, p: 4, q: 1 }, peers: ["fastnode2vec", "PecanPy"] },
  { graph: "blogcatalog", settings: { ...NODE2VEC, p: 0.25, q: 0.25 }, peers: ["fastnode2vec", "PecanPy"] },
  { graph: "cora", settings: DEEPWALK, peers: ["gensim"] },
];

/**
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchTraining(chromium, { data, only = "", runs }) {
  setUpPython();
  const graphs = data ?? fetchData();
  const python = startPeers();
  const scratch = mkdtempSync(join(tmpdir(), "walkscope-"));
  const rows = [];
  /** @type {number[][]} */
  const gaps = [];

  for (const { graph, settings, peers } of CASES) {
    const [name, folder] = [`${settings.method} ${graph}`, join(graphs, graph)];
    if (!name.includes(only) || !existsSync(folder)) continue;
    /** @type {Record<string, import("./python.js").Result[]>} */
    const results = {};
    for (let seed = 1; seed <= runs; seed++) {
      say(`${name}, run ${seed} of ${runs}`);
      const request = { folder, settings: { ...settings, seed } };
      const ours = await embedInChromium(chromium, folder, request.settings, join(scratch, "vectors"));
      for (const tool of ["Walkscope", ...peers]) {
        const answer = await python.ask({ ...request, ...ours, tool });
        for (const [who, result] of Object.entries(answer)) results[who] = [...(results[who] ?? []), result];
      }
    }
    const summaries = Object.fromEntries(Object.entries(results).map(([who, all]) => [who, summarise(all)]));
    const { Walkscope: ours, PecanPy: reference } = summaries;
    for (const [who, { seconds, micro, macro }] of Object.entries(summaries)) {
      const ratio = who === "Walkscope" ? "" : `${(seconds / ours.seconds).toFixed(1)}x`;
      rows.push([name, who, seconds.toFixed(2), ratio, micro.toFixed(3), macro.toFixed(3)]);
    }
    if (reference) gaps.push([ours.micro - reference.micro, ours.macro - reference.macro]);
  }
  python.close();
  rmSync(scratch, { recursive: true });

  printTable(["Work", "Tool", "Seconds", "Walkscope's lead", "Micro-F1", "Macro-F1"], rows);
  if (gaps.length === 0) return;
  const [micro, macro] = [0, 1].map((kind) => mean(gaps.map((gap) => gap[kind])).toFixed(4));
  say(
    `F1 less PecanPy's: micro ${micro} and macro ${macro} on average, ${Math.min(...gaps.flat()).toFixed(4)} at worst`,
  );
}

/** @param {import("./python.js").Result[]} results */
function summarise(results) {
  return {
    seconds: median(results.map(({ seconds }) => seconds)),
    micro: mean(results.map(({ micro }) => micro)),
    macro: mean(results.map(({ macro }) => macro)),
  };
}

/** @param {string} folder */
export function readEdges(folder) {
  const plain = join(folder, "edges.tsv");
  return String(existsSync(plain) ? readFileSync(plain) : gunzipSync(readFileSync(`${plain}.gz`)));
}

/**
 * Times the library's `embed` in a fresh tab, so that the time includes compiling the wasm.
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {string} folder
 * @param {object} settings
 * @param {string} vectors The file to write them to.
 * @param {object} [warming] Settings for a run beforehand, where the time is too short to include compiling.
 */
export async function embedInChromium({ browser, origin }, folder, settings, vectors, warming) {
  const edges = readEdges(folder);
  const page = await browser.newPage();
  await page.goto(`${origin}/dist/icon.svg`);
  const { ids, seconds, base64 } = await page.evaluate(
    async ({ library, edges, settings, warming }) => {
      const { openGraph } = await import(library);
      const graph = await openGraph(edges, { directed: false, weights: "ignore" });
      if (warming) await graph.embed(warming);
      const start = performance.now();
      const { vectors } = await graph.embed(settings);
      const seconds = (performance.now() - start) / 1000;
      const bytes = Array.from(new Uint8Array(vectors.buffer), (byte) => String.fromCharCode(byte));
      return { ids: graph.ids, seconds, base64: btoa(bytes.join("")) };
    },
    { library: `${origin}/lib/index.js`, edges, settings, warming },
  );
  await page.close();
  writeFileSync(vectors, base64, "base64");
  return { ids, seconds, vectors };
}
