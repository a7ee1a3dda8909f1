// The page's samples, opened through the library as a user would open their own copies.
import { readFileSync } from "node:fs";
import { openGraph } from "walkscope";

export function readSample(name) {
  return JSON.parse(readFileSync(new URL(`../../www/samples/data/${name}.json`, import.meta.url), "utf8"));
}

/** Undirected and unweighted. The nodes are listed first, so that they keep the sample's order. */
export function openSample(name) {
  const { ids, sources, targets } = readSample(name);
  const edges = sources.map((source, edge) => `${ids[source]},${ids[targets[edge]]}`);
  return openGraph(["source,target", ...ids, ...edges].join("\n"));
}
