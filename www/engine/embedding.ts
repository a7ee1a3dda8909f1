// The job behind each method of embedding, and the library's call that awaits it.

import { embeddingOf, type TrainingData, trainingRequest } from "./gnn-requests.js";
import { GNN_SETTING_NAMES, type NetworkChoices, settingsOf } from "./gnn-settings.js";
import type { Graph } from "./graph.js";
import type { CallOptions, Job, JobKind } from "./job.js";
import { completeSettings, lineRequest, skipGramRequest } from "./requests.js";
import { assertSound, untrainedNotes, vectorsOf } from "./results.js";
import { appliesTo, SETTING_NAMES, SETTINGS, type Settings } from "./settings.js";
import type { Embedding, Progress } from "./wasm/engine.js";

export interface NodeEmbedding {
  dimensions: number;
  /** A row for each node, in the order of `ids`. */
  vectors: Float32Array;
  /** The nodes that training never paired with a node. Their vectors are random. */
  untrained: Uint32Array;
  /** Every setting that the method used, defaults included. */
  settings: Partial<Settings>;
  notes: string[];
}

/** GraphSAGE's has notes of its own. */
export type Training = Embedding & { notes?: string[] };

interface TrainingJob extends Pick<Job<JobKind>, "run" | "cancel" | "progress"> {
  snapshot(): Promise<{ progress: Progress; value: Training }>;
  finish(onProgress?: CallOptions["onProgress"]): Promise<Training>;
}

/** GraphSAGE also takes features, and the finer settings of a network. */
export type NetworkExtras = Omit<NetworkChoices, keyof Settings | "model"> & Pick<TrainingData, "features">;

export const NETWORK_EXTRAS = [
  "features",
  ...GNN_SETTING_NAMES.filter((name) => !(name in SETTINGS) && name !== "model"),
];

/** A finished run on an earlier revision of a graph. */
export interface Ancestor {
  graph: Graph;
  embedding: Embedding;
  /** By node now, the node that it was, or -1 if it is new. */
  origins: Int32Array;
}

/** With an ancestor that learned from walks, it continues from there. Only a network takes `extras`. */
export function startTraining(
  graph: Graph,
  settings: Settings,
  signal?: AbortSignal,
  from?: Ancestor,
  extras: NetworkExtras = {},
): TrainingJob {
  // A network needs features, and so nodes. With none, every method has the same empty result.
  if (settings.method === "graphsage" && graph.ids.length > 0)
    return startNetwork(graph, settings, extras, signal);
  if (settings.method === "line") return graph.start("line", lineRequest(settings), signal);
  const options = skipGramRequest(settings);
  if (!from?.embedding.memory) return graph.start("embed", options, signal);
  const inherited = {
    edges: from.graph.edges,
    embedding: vectorsOf(from.embedding),
    memory: from.embedding.memory,
    origins: Uint32Array.from(from.origins),
  };
  return graph.start("resume", { options, ...inherited }, signal);
}

function startNetwork(
  graph: Graph,
  settings: Settings,
  { features, ...extras }: NetworkExtras,
  signal?: AbortSignal,
): TrainingJob {
  const { aggregator, depth, dimensions, window, negatives, learningRate, epochs, weights, seed } = settings;
  const shared = { aggregator, depth, dimensions, window, negatives, learningRate, epochs, weights, seed };
  const { options } = trainingRequest(graph, settingsOf({ ...shared, ...extras }), { features });
  const job = graph.start("trainNetwork", options, signal);
  const walks = { nodes: new Uint32Array(), ends: new Uint32Array() };
  return {
    run: (goal) => job.run(goal),
    progress: () => job.progress(),
    cancel: (reason) => job.cancel(reason),
    finish: async (onProgress) => ({ ...embeddingOf(await job.finish(onProgress)), walks }),
    async snapshot() {
      // A network has no vectors until its features are ready.
      if ((await job.progress()).phase === "preparing") await job.run({ steps: 0 });
      const { progress, value } = await job.snapshot();
      return { progress, value: { ...embeddingOf(value), walks } };
    },
  };
}

/** What each result was learned from, for as long as the caller keeps it. */
const runs = new WeakMap<NodeEmbedding, Omit<Ancestor, "origins">>();

export async function embed(
  graph: Graph,
  given: Partial<Settings> & NetworkExtras,
  { signal, onProgress }: CallOptions,
  earlier?: NodeEmbedding,
): Promise<NodeEmbedding> {
  const ancestor = earlier && ancestorOf(graph, earlier, given);
  const settings = completeSettings({ ...earlier?.settings, ...given }, graph.edges.nodes);
  const extras = Object.entries(given).filter(
    ([name, value]) => NETWORK_EXTRAS.includes(name) && value !== undefined,
  );
  const isNetwork = settings.method === "graphsage";
  const job = startTraining(graph, settings, signal, ancestor, Object.fromEntries(extras));
  const embedding = await job.finish(onProgress);
  assertSound(embedding);
  const { dimensions, vectors, untrained, resumed } = embedding;
  const notes = [
    ...unusedSettingNotes(settings, graph),
    ...(isNetwork ? [] : extras.map(([name]) => `${name} has no effect on ${settings.method}.`)),
    ...(embedding.notes ?? untrainedNotes(untrained, graph.ids)),
    ...(resumed ? [`Continued with walks from ${resumed.starts.length} of ${graph.ids.length} nodes.`] : []),
  ];
  const finer = isNetwork ? extras.filter(([name]) => name !== "features") : [];
  const result = {
    dimensions,
    vectors,
    untrained,
    settings: { ...settingsInUse(settings), ...Object.fromEntries(finer) },
    notes,
  };
  if (embedding.memory) runs.set(result, { graph, embedding });
  return result;
}

export function settingsInUse(settings: Settings): Partial<Settings> {
  const names = SETTING_NAMES.filter((name) => appliesTo(settings.method, name));
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

function ancestorOf(graph: Graph, earlier: NodeEmbedding, given: Partial<Settings>): Ancestor {
  const run = runs.get(earlier);
  if (!run) throw new TypeError("continueFrom must be the very result of a node2vec or DeepWalk `embed`.");
  for (const name of ["method", "dimensions"] as const) {
    if ((given[name] ?? earlier.settings[name]) !== earlier.settings[name])
      throw new RangeError(`${name} must stay ${earlier.settings[name]} to continue from these vectors.`);
  }
  const nodeOf = new Map(run.graph.ids.map((id, node) => [id, node]));
  return { ...run, origins: Int32Array.from(graph.ids, (id) => nodeOf.get(id) ?? -1) };
}

function unusedSettingNotes(settings: Settings, { edges }: Graph): string[] {
  const { method } = settings;
  const usual = completeSettings({ method }, edges.nodes);
  const unused = SETTING_NAMES.filter((name) => !appliesTo(method, name) && settings[name] !== usual[name]);
  return unused.map((name) => `${name} has no effect on ${method}.`);
}
