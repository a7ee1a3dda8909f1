// Pictures of an embedding: their settings, their jobs, and the library's `project`.

import { checkedVectors, completeFrom, type GivenVectors, refuseUnknown } from "./checks.js";
import type { Graph } from "./graph.js";
import type { CallOptions } from "./job.js";
import type { Jobs } from "./modules.js";

import { SETTINGS, type Setting, type ValuesOf } from "./settings.js";
import type { NodeVectors, Projection, Trustworthiness } from "./wasm/engine.js";

/** The links between neighbours that fit in a worker's memory. */
const MOST_LINKS = 50e6;

const within = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export const PROJECTION_SETTINGS = {
  method: {
    label: "Projection",
    help: "PCA keeps large distances. t-SNE and UMAP keep neighbours.",
    choices: { pca: "PCA", tsne: "t-SNE", umap: "UMAP" },
    default: "pca",
  },
  seed: { ...SETTINGS.seed, methods: ["tsne", "umap"] },
  perplexity: {
    label: "Perplexity",
    help: "About how many neighbours each node heeds.",
    default: ({ nodes }) => within(Math.floor(nodes / 3), 2, 30),
    range: [1, 1000],
    slider: [2, 100],
    methods: ["tsne"],
  },
  neighbours: {
    label: "Neighbours",
    help: "Few show detail; many show the whole.",
    default: ({ nodes }) => within(Math.floor(nodes / 3), 3, 15),
    range: [2, 1000],
    slider: [2, 100],
    whole: true,
    methods: ["umap"],
  },
  minDistance: {
    label: "Minimum distance",
    help: "Low values pack clusters tightly.",
    // A few nodes, packed tightly, would hide each other.
    default: ({ nodes }) => (nodes < 200 ? 0.7 : nodes < 1000 ? 0.3 : 0.1),
    range: [0, 1],
    slider: [0.01, 1],
    methods: ["umap"],
  },
} as const satisfies Record<string, Setting>;

export type ProjectionSettings = ValuesOf<typeof PROJECTION_SETTINGS>;
export type ProjectOptions = Partial<ProjectionSettings> & CallOptions;

export interface NodePicture {
  /** An x and a y for each node, in the order of `ids`. */
  positions: Float32Array;
  /** How well the picture's neighbours agree with the vectors', from 0 to 1. None below three nodes. */
  trustworthiness?: number;
  notes: string[];
}

type ProjectionRequest = {
  [Kind in ProjectionSettings["method"]]: { kind: Kind; options: Jobs[Kind]["options"]; notes: string[] };
}[ProjectionSettings["method"]];

/** Fills in the defaults for a graph of this many nodes. Throws if a given value is not allowed. */
export function completeProjection(given: Partial<ProjectionSettings>, nodes: number): ProjectionSettings {
  return completeFrom(PROJECTION_SETTINGS, given, { nodes, method: given.method ?? "pca" });
}

/** PCA of the vectors, turned to face as `anchor` does. `settled` is how far their training has come. */
export function principalPlane(
  graph: Graph,
  embedding: NodeVectors,
  anchor: Float32Array,
  signal?: AbortSignal,
  settled = 1,
): Promise<Projection> {
  return graph.start("pca", { embedding, anchor, settled }, signal).finish();
}

/** The job that draws a trained embedding, facing as `anchor` does. t-SNE and UMAP grow out of its PCA. */
export async function startProjection(
  graph: Graph,
  embedding: NodeVectors,
  settings: ProjectionSettings,
  anchor: Float32Array,
  signal?: AbortSignal,
) {
  const start =
    settings.method === "pca" ? anchor : (await principalPlane(graph, embedding, anchor, signal)).positions;
  const { kind, options, notes } = projectionRequest(settings, embedding, start);
  return { job: graph.start(kind, options, signal), notes };
}

function projectionRequest(
  { method, seed, perplexity, neighbours, minDistance }: ProjectionSettings,
  embedding: NodeVectors,
  start: Float32Array,
): ProjectionRequest {
  if (method === "pca") return { kind: method, options: { embedding, anchor: start, settled: 1 }, notes: [] };
  const nodes = start.length / 2 - embedding.untrained.length;
  const notes: string[] = [];
  const limited = (name: string, value: number, most: number, linksEach: number) => {
    const used = Math.min(value, most);
    if (used * linksEach * nodes > MOST_LINKS) {
      const fits = Math.floor(MOST_LINKS / linksEach / nodes);
      throw new RangeError(`With ${nodes} nodes, a ${name} above ${fits} needs too much memory.`);
    }
    if (used < value) notes.push(`With ${nodes} nodes, the ${name} is ${used}, not ${value}.`);
    return used;
  };

  const shared = { embedding, start, seed };
  if (method === "tsne") {
    // Near the number of nodes, every node would be equally near to every other.
    perplexity = limited("perplexity", perplexity, Math.max(2, Math.floor(nodes / 2)), 3);
    return { kind: method, options: { ...shared, perplexity }, notes };
  }
  neighbours = limited("number of neighbours", neighbours, Math.max(3, nodes), 1);
  return { kind: method, options: { ...shared, neighbours, minDistance }, notes };
}

export async function project(
  graph: Graph,
  vectors: GivenVectors,
  { signal, onProgress, ...given }: ProjectOptions = {},
): Promise<NodePicture> {
  refuseUnknown(given, Object.keys(PROJECTION_SETTINGS));
  const settings = completeProjection(given, graph.ids.length);
  const embedding = checkedVectors(vectors, graph.ids);
  const anchor = new Float32Array(2 * graph.ids.length);
  const { job, notes } = await startProjection(graph, embedding, settings, anchor, signal);
  const { positions } = await job.finish((done) => onProgress?.(0.9 * done));
  const scoring = graph.start("trustworthiness", { embedding, positions }, signal);
  const trust = await scoring.finish((done) => onProgress?.(0.9 + 0.1 * done));
  return {
    positions,
    trustworthiness: trust.value,
    notes: [
      ...unusedNotes(given, settings.method),
      ...notes,
      ...trustNotes(trust, graph.ids.length, settings),
    ],
  };
}

function unusedNotes(given: Partial<ProjectionSettings>, method: string): string[] {
  const table: Record<string, Setting> = PROJECTION_SETTINGS;
  return Object.entries(given)
    .filter(([name, value]) => value !== undefined && table[name].methods?.includes(method) === false)
    .map(([name]) => `${name} has no effect on ${method}.`);
}

function trustNotes(
  { value, nodes, neighbours, sampled }: Trustworthiness,
  all: number,
  { method }: ProjectionSettings,
): string[] {
  const [are, lie] = all - nodes === 1 ? ["node is", "It lies"] : ["nodes are", "They lie"];
  const shelved = method === "pca" ? "" : ` ${lie} apart, at the largest y.`;
  return [
    nodes < all && `${all - nodes} ${are} untrained or zero, and left out of the trustworthiness.${shelved}`,
    value === undefined && "Trustworthiness needs three nodes or more.",
    neighbours > 0 &&
      neighbours < 10 &&
      `With ${nodes} nodes, trustworthiness is for the nearest ${neighbours}, not 10.`,
    sampled && "Trustworthiness is estimated from a sample of the nodes.",
  ].filter((note) => note !== false);
}
