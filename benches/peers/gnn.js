// GraphSAGE in Chromium beside PyTorch, taking turns: the mean's speed, and the costly aggregators' accuracy.
import { join } from "node:path";
import { say } from "../../scripts/shell.js";
import { mean, median, printTable } from "../browser.js";
import { CITATION_GRAPHS, fetchCitations, openCitations, readCitations } from "./citations.js";
import { setUpTorch, startPeers } from "./python.js";

const EPOCHS = 200;

const PEER_NAMES = { pyg: "PyG", sparse: "Sparse PyTorch", pool: "PyG", lstm: "PyG" };

/** @type {{ graph: string, aggregator: "mean" | "pool" | "lstm", peers: (keyof typeof PEER_NAMES)[] }[]} */
const WORK = [
  ...CITATION_GRAPHS.map(
    (graph) => /** @type {(typeof WORK)[0]} */ ({ graph, aggregator: "mean", peers: ["pyg", "sparse"] }),
  ),
  { graph: "cora", aggregator: "pool", peers: ["pool"] },
  { graph: "cora", aggregator: "lstm", peers: ["lstm"] },
];

/** @typedef {{ seconds: number, accuracy: number }} Timed */

/**
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchGraphSage({ browser, origin }, { data: given, only = "", runs }) {
  const folder = given ?? fetchCitations();
  const python = startPeers("gnn.py", undefined, setUpTorch());
  const rows = [];
  for (const { graph, aggregator, peers } of WORK) {
    const work = `${aggregator} ${graph}`;
    if (!work.includes(only)) continue;
    const [data, page] = [readCitations(join(folder, graph)), await browser.newPage()];
    await page.goto(`${origin}/dist/icon.svg`);
    // As text, since Playwright takes long over a million separate numbers.
    const source = await page.evaluateHandle(
      (text) => JSON.parse(text),
      JSON.stringify({ library: `${origin}/lib/index.js`, data }),
    );
    const opened = await source.evaluateHandle(openCitations);

    /** @type {Timed[][]} */
    const results = [];
    for (let seed = 0; seed <= runs; seed++) {
      say(seed === 0 ? `${work}, warming up` : `${work}, run ${seed} of ${runs}`);
      const epochs = seed === 0 ? 3 : EPOCHS;
      const turn = [await opened.evaluate(timeInPage, { aggregator, epochs, seed, patience: 0 })];
      for (const peer of peers) turn.push(await python.ask({ data, peer, epochs, seed }));
      if (seed > 0) results.push(turn);
    }
    await page.close();

    const seconds = (/** @type {number} */ at) => median(results.map((turn) => turn[at].seconds));
    for (const [at, name] of ["Walkscope", ...peers.map((peer) => PEER_NAMES[peer])].entries()) {
      const accuracy = mean(results.map((turn) => turn[at].accuracy)).toFixed(3);
      rows.push([
        work,
        name,
        seconds(at).toPrecision(3),
        accuracy,
        at ? `${(seconds(at) / seconds(0)).toFixed(1)}x` : "",
      ]);
    }
  }
  python.close();
  printTable(["Work", "Program", "Seconds", "Test accuracy", "Walkscope's lead"], rows);
  say(`Each trains for ${EPOCHS} full-batch epochs, and validates after every one.`);
}

/**
 * @param {Awaited<ReturnType<typeof openCitations>>} opened
 * @param {import("../../www/engine/index.js").ClassifyOptions} settings
 * @returns {Promise<Timed>}
 */
async function timeInPage({ graph, data }, settings) {
  const start = performance.now();
  const { accuracy } = await graph.classify({ ...data, ...settings });
  return { seconds: (performance.now() - start) / 1000, accuracy: accuracy.test ?? NaN };
}
