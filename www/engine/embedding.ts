// Starting the job behind each method of embedding.
import type { Graph } from "./graph.js";
import type { Job } from "./job.js";
import { lineRequest, skipGramRequest } from "./requests.js";
import { vectorsOf } from "./results.js";
import type { Settings } from "./settings.js";
import type { Embedding } from "./wasm/engine.js";

export type TrainingJob = Job<"embed" | "line" | "resume">;

/** A finished run on an earlier revision of a graph. */
export interface Ancestor {
  graph: Graph;
  embedding: Embedding;
  /** By node now, the node that it was, or -1 if it is new. */
  origins: Int32Array;
}

/** With an ancestor that learned from walks, it continues from there. */
export function startTraining(graph: Graph, settings: Settings, signal?: AbortSignal, from?: Ancestor): TrainingJob {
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
