// Graphs and vectors whose nodes are the numbers from 0, in order.
import { openGraph } from "walkscope";

export const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** Each edge is a source, a target and perhaps a weight. */
export function openNumbered(nodes, edges, options) {
  const header = edges[0]?.length === 3 ? "source,target,weight" : "source,target";
  return openGraph([header, ...upTo(nodes), ...edges.map(String)].join("\n"), options);
}

export const ring = (nodes) => upTo(nodes).map((node) => [node, (node + 1) % nodes]);

export const asEmbedding = ({ dimensions, vectors }) => ({ dimensions, vectors: Float32Array.from(vectors) });

/** Park and Miller's generator, from 0 to 1. */
export function randomNumbers(seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function randomEmbedding(nodes, dimensions, seed) {
  const draw = randomNumbers(seed);
  const vectors = Float32Array.from({ length: nodes * dimensions }, () => draw() - 0.5);
  return { dimensions, vectors, untrained: new Uint32Array() };
}

export const pairsOf = ({ sources, targets }) => Array.from(sources, (source, at) => [source, targets[at]]);

export function asNodePairs(pairs) {
  return {
    sources: Uint32Array.from(pairs, (pair) => pair[0]),
    targets: Uint32Array.from(pairs, (pair) => pair[1]),
  };
}
