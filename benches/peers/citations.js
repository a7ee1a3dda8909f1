// Reads a citation graph with its features, labels and split, from a folder of tab-separated files.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cache, root, run } from "../../scripts/shell.js";
import { setUpTorch } from "./python.js";

export const CITATION_GRAPHS = ["cora", "citeseer", "pubmed"];

/** A folder with the copies that anyone can download. */
export function fetchCitations() {
  const folder = join(cache, "citations");
  if (!existsSync(join(folder, "pubmed/split.tsv")))
    run(setUpTorch(), join(root, "benches/peers/fetch_citations.py"), folder);
  return folder;
}

/**
 * @param {string} folder
 * @param {string} name
 */
function rowsOf(folder, name) {
  const path = join(folder, `${name}.tsv`);
  const text = String(existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`)));
  return text.split("\n").flatMap((line) => (line ? [line.split("\t")] : []));
}

/**
 * Plain arrays, with a row for each of `ids`. The features are in compressed sparse rows.
 * @param {string} folder
 */
export function readCitations(folder) {
  const pairs = rowsOf(folder, "edges").map((row) => row.slice(0, 2));
  const [labels, split, words] = ["labels", "split", "features"].map(
    (name) => new Map(rowsOf(folder, name).map(([id, value]) => [id, value])),
  );
  const ids = [...new Set([...labels.keys(), ...pairs.flat()])];
  /** @type {number[][]} */
  const [offsets, indices, values] = [[0], [], []];
  for (const id of ids) {
    for (const entry of words.get(id)?.match(/\S+/g) ?? []) {
      const [index, value = 1] = entry.split(":").map(Number);
      indices.push(index);
      values.push(value);
    }
    offsets.push(indices.length);
  }
  const columns = indices.reduce((most, index) => Math.max(most, index + 1), 0);
  return {
    ids,
    pairs,
    labels: ids.map((id) => labels.get(id) ?? null),
    split: ids.map((id) => /** @type {"train" | "val" | "test" | null} */ (split.get(id) ?? null)),
    features: { names: Array.from({ length: columns }, (_, at) => String(at)), offsets, indices, values },
  };
}

/** @typedef {ReturnType<typeof readCitations>} Citations */

/**
 * The graph, and the options that give `classify` its data. It also runs in a page, so it uses no import.
 * @param {{ library: string, data: Citations }} source
 */
export async function openCitations({ library, data: { ids, pairs, labels, split, features } }) {
  /** @type {typeof import("../../www/engine/index.js")} */
  const { openGraph } = await import(library);
  const lines = ["source,target", ...ids, ...pairs.map((pair) => pair.join())];
  const typed = {
    names: features.names,
    offsets: Uint32Array.from(features.offsets),
    indices: Uint32Array.from(features.indices),
    values: Float32Array.from(features.values),
  };
  return { graph: await openGraph(lines.join("\n")), data: { features: typed, labels, split } };
}
