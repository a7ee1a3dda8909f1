// GraphSAGE in Chromium beside PyTorch, taking turns: the mean's speed, and the costly aggregators' accuracy.
import { say } from "../../scripts/shell.js";
import { printTable } from "../browser.js";
import { folderOf } from "../graphs.js";
import { target } from "../targets.js";
import { CITATION_GRAPHS, fetchCitations, openCitations, readCitations } from "./citations.js";
import { contest, HEADING, leadOver, rowsOf } from "./contest.js";
import { setUpTorch, startPeers } from "./python.js";

const EPOCHS = 200;

const PEER_NAMES = { pyg: "PyG", sparse: "Sparse PyTorch", pool: "PyG", lstm: "PyG" };

/** @type {{ graph: string, aggregator: "mean" | "pool" | "lstm", peers: (keyof typeof PEER_NAMES)[], epochs?: number }[]} */
const WORK = [
  ...CITATION_GRAPHS.map(
    (graph) => /** @type {(typeof WORK)[0]} */ ({ graph, aggregator: "mean", peers: ["pyg", "sparse"] }),
  ),
  { graph: "generated-100000", aggregator: "mean", peers: ["sparse"], epochs: 30 },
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
  for (const { graph, aggregator, peers, epochs = EPOCHS } of WORK) {
    const work = `${aggregator} ${graph}`;
    if (!work.includes(only)) continue;
    const [data, page] = [readCitations(String(folderOf(graph, folder))), await browser.newPage()];
    await page.goto(`${origin}/dist/icon.svg`);
    // As text, since Playwright takes long over a million separate numbers.
    const source = await page.evaluateHandle(
      (text) => JSON.parse(text),
      JSON.stringify({ library: `${origin}/lib/index.js`, data }),
    );
    const opened = await source.evaluateHandle(openCitations);

    const turns = (/** @type {number} */ epochs) => [
      async (/** @type {number} */ seed) => ({
        Walkscope: await opened.evaluate(timeInPage, { aggregator, epochs, seed, patience: 0 }),
      }),
      ...peers.map((peer) => async (/** @type {number} */ seed) => ({
        [PEER_NAMES[peer]]: /** @type {Timed} */ (await python.ask({ data, peer, epochs, seed })),
      })),
    ];
    await contest(`${work}, warming up`, 1, turns(3));
    const results = await contest(work, runs, turns(epochs));
    await page.close();
    rows.push(...rowsOf(work, results, ["accuracy"]));
    for (const peer of aggregator === "mean" ? peers : [])
      target(`GraphSAGE, ${graph}, against ${PEER_NAMES[peer]}`, leadOver(results, [PEER_NAMES[peer]]), {
        least: peer === "pyg" ? 10 : 2,
      });
  }
  python.close();
  printTable([...HEADING, "Test accuracy"], rows);
  say("Each trains on the full batch, and validates after every epoch.");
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
