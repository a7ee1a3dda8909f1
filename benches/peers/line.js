// LINE beside GRAPE's. Their epochs and our samples don't compare, so each is timed at the same accuracy.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { say } from "../../scripts/shell.js";
import { median, printTable } from "../browser.js";
import { fetchData, setUpPython, startPeers } from "./python.js";
import { embedInChromium } from "./training.js";

const GRAPE = { name: "grape-peers", requirements: "requirements-grape.txt" };
const CASES = ["wiki", "cora"].flatMap((graph) => ["first", "second"].map((order) => ({ graph, order })));
/** GRAPE's default, and two longer runs. */
const EPOCHS = [10, 100, 1000];
/** From 50,000 to about 13 million, in steps of √2. */
const SAMPLES = Array.from({ length: 17 }, (_, step) => Math.round(50_000 * Math.SQRT2 ** step));

/** @typedef {import("./python.js").Result} Result */

/**
 * @param {{ browser: import("@playwright/test").Browser, origin: string }} chromium
 * @param {{ data?: string, only?: string, runs: number }} options
 */
export async function benchLine(chromium, { data, only = "", runs }) {
  if (!data) setUpPython();
  const graphs = data ?? fetchData();
  setUpPython(GRAPE);
  const python = startPeers("line.py", GRAPE);
  const scratch = mkdtempSync(join(tmpdir(), "walkscope-"));
  const rows = [];

  for (const { graph, order } of CASES) {
    const [name, folder] = [`${graph}, ${order} order`, join(graphs, graph)];
    if (!name.includes(only) || !existsSync(folder)) continue;
    say(`LINE on ${name}`);
    const settings = { method: "line", order, dimensions: 128 };
    /** @type {(samples: number) => Promise<Result>} */
    const ours = async (samples) => {
      const [file, warming] = [join(scratch, "vectors"), { ...settings, samples: 200_000 }];
      return python.ask({
        folder,
        ...(await embedInChromium(chromium, folder, { ...settings, samples }, file, warming)),
      });
    };
    /** @type {Map<number, Result>} */
    const tried = new Map();

    for (const epochs of EPOCHS) {
      /** @type {() => Promise<Result>} */
      const theirs = () => python.ask({ folder, order, epochs });
      const peer = await theirs();
      /** @type {(Result & { samples: number, isEqual: boolean }) | undefined} */
      let match;
      for (const samples of SAMPLES) {
        const result = tried.get(samples) ?? (await ours(samples));
        tried.set(samples, result);
        match = { samples, ...result, isEqual: result.micro >= peer.micro && result.macro >= peer.macro };
        if (match.isEqual) break;
      }
      if (!match) continue;
      const times = [[peer.seconds], [match.seconds]];
      while (times[0].length < runs) {
        times[0].push((await theirs()).seconds);
        times[1].push((await ours(match.samples)).seconds);
      }
      const [grape, walkscope] = times.map(median);
      const f1 = (/** @type {Result} */ { micro, macro }) => `${micro.toFixed(3)} / ${macro.toFixed(3)}`;
      const lead = match.isEqual ? `${(grape / walkscope).toFixed(1)}x` : "not matched";
      rows.push([
        name,
        String(epochs),
        grape.toFixed(3),
        f1(peer),
        match.samples.toLocaleString("en"),
        walkscope.toFixed(3),
        f1(match),
        lead,
      ]);
    }
  }
  python.close();
  rmSync(scratch, { recursive: true });
  printTable(
    ["Work", "GRAPE's epochs", "Seconds", "F1", "Walkscope's samples", "Seconds", "F1", "Walkscope's lead"],
    rows,
  );
}
