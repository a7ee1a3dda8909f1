// The benchmarks' graphs. Each is a folder with edges.tsv and labels.tsv.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cache } from "../scripts/shell.js";
import { fetchData } from "./peers/python.js";
import { plantedGraph, randomNumbers } from "./planted.js";

const COMMUNITIES = 20;
const WORDS = 500;
/** Scoring more nodes would take longer than training them. */
const MOST_LABELS = 10_000;

/**
 * The folder of "generated-N", or of a real graph if it is there.
 * @param {string} name
 * @param {string} [data]
 */
export function folderOf(name, data) {
  const nodes = name.match(/^generated-(\d+)$/)?.[1];
  const folder = nodes ? generate(Number(nodes)) : join(data ?? fetchData(), name);
  return existsSync(folder) ? folder : undefined;
}

/** @param {string} folder */
export function readEdges(folder) {
  const plain = join(folder, "edges.tsv");
  return String(existsSync(plain) ? readFileSync(plain) : gunzipSync(readFileSync(`${plain}.gz`)));
}

/**
 * Its communities are faint. They are the labels, and each favours some of the words that are the features.
 * @param {number} nodes
 */
function generate(nodes) {
  const [folder, random] = [join(cache, "generated", String(nodes)), randomNumbers(2)];
  const all = Array.from({ length: nodes }, (_, at) => nodes - 1 - at);
  const labelled = all.slice(0, MOST_LABELS);
  const wordOf = (/** @type {number} */ node) => {
    const word = Math.floor(WORDS * random());
    return random() < 0.2 ? word - (word % COMMUNITIES) + (node % COMMUNITIES) : word;
  };
  const wordsOf = (/** @type {number} */ node) => [
    ...new Set(Array.from({ length: 10 }, () => wordOf(node))),
  ];
  const files = {
    edges: [plantedGraph({ nodes, edgesPerNode: 10, communities: COMMUNITIES, inside: 0.4 })],
    labels: labelled.map((node) => `${node}\t${node % COMMUNITIES}\n`),
    split: labelled.map((node) => `${node}\t${["train", "val", "test"][node % 3]}\n`),
    features: all.map(
      (node) =>
        `${node}\t${wordsOf(node)
          .sort((a, b) => a - b)
          .join(" ")}\n`,
    ),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(folder, `${name}.tsv`), lines.join(""));
  return folder;
}
