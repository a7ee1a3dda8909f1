// The job behind each method of embedding, and the library's call that awaits it.
import type { Graph } from "./graph.js";
import type { CallOptions, Job } from "./job.js";
import { lineRequest, skipGramRequest } from "./requests.js";
import { assertSound, untrainedNotes, vectorsOf } from "./results.js";
import { appliesTo, completeSettings, SETTING_NAMES, type Settings } from "./settings.js";
import type { Embedding } from "./wasm/engine.js";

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

export type TrainingJob = Job<"embed" | "line" | "resume">;

/** A finished run on an earlier revision of a graph. */
export interface Ancestor {
  graph: Graph;
  embedding: Embedding;
  /** By node now, the node that it was, or -1 if it is new. */
  origins: Int32Array;
}

/** With an ancestor that learned from walks, it continues from there. */
export function startTraining(
  graph: Graph,
  settings: Settings,
  signal?: AbortSignal,
  from?: Ancestor,
): TrainingJob {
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

/** What each result was learned from, for as long as the caller keeps it. */
const runs = new WeakMap<NodeEmbedding, Omit<Ancestor, "origins">>();

export async function embed(
  graph: Graph,
  given: Partial<Settings>,
  { signal, onProgress }: CallOptions,
  earlier?: NodeEmbedding,
): Promise<NodeEmbedding> {
  const ancestor = earlier && ancestorOf(graph, earlier, given);
  const settings = completeSettings({ ...earlier?.settings, ...given }, graph.edges.nodes);
  const embedding = await startTraining(graph, settings, signal, ancestor).finish(onProgress);
  assertSound(embedding);
  const { dimensions, vectors, untrained, resumed } = embedding;
  const notes = [
    ...unusedSettingNotes(settings, graph),
    ...untrainedNotes(untrained, graph.ids),
    ...(resumed ? [`Continued with walks from ${resumed.starts.length} of ${graph.ids.length} nodes.`] : []),
  ];
  const result = { dimensions, vectors, untrained, settings: settingsInUse(settings), notes };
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
