// Settings and data, as the job that trains a network takes them.
import { featuresFor, type GivenFeatures, labelsFor, PARTS } from "./gnn-inputs.js";
import {
  completeGnnSettings,
  type GnnSettings,
  MANY_COLUMNS,
  samplesOf,
  type Workload,
} from "./gnn-settings.js";
import type { Graph } from "./graph.js";
import type { LabelSource, SplitSource } from "./score-settings.js";
import type { Embedding } from "./wasm/engine.js";
import type { Features, NodeLabels, TrainingState, TrainOptions } from "./wasm/gnn.js";

export interface TrainingData {
  /** By default the graph's own, or else structural ones. */
  features?: GivenFeatures;
  /** Without them, it learns from walks. */
  labels?: LabelSource;
  /** By default the labelled nodes are split by class, from the seed. */
  split?: SplitSource;
}

/** Data as the job takes it. On a large graph that is slow to make, and many requests can share it. */
interface TrainingInputs {
  features?: Features;
  labels?: NodeLabels;
  workload: Workload;
}

export function trainingInputs(graph: Graph, data: TrainingData): TrainingInputs {
  const { nodes } = graph.edges;
  const features = featuresFor(graph, data.features);
  const labels = data.labels == null ? undefined : labelsFor(graph, data.labels, data.split);
  const [columns, examples] = [features?.names.length ?? 0, labels ? trainingNodes(labels) : nodes];
  return { features, labels, workload: { nodes, columns, examples, supervised: Boolean(labels) } };
}

/** The options of a `trainNetwork` job, and the settings with their defaults filled in. */
export function trainingRequest(graph: Graph, given: Partial<GnnSettings>, data: TrainingData = {}) {
  return requestFrom(given, trainingInputs(graph, data));
}

export function requestFrom(
  given: Partial<GnnSettings>,
  { features, labels, workload }: TrainingInputs,
): { options: TrainOptions; settings: GnnSettings } {
  const settings = completeGnnSettings(given, workload);
  const { model, aggregator, depth, hidden, dimensions, direction, normalise, window, negatives } = settings;
  const { scaling, batchSize, epochs, patience, learningRate, weightDecay, inputDropout, dropout } = settings;
  const layers = {
    depth,
    hidden,
    outputs: dimensions,
    normalise: normalise === "on",
    activateLast: false,
    // Word counts are tiny once scaled, so under the walk loss a bias would give every node one direction.
    bias: Boolean(labels) || workload.columns < MANY_COLUMNS,
  };
  const options = {
    architecture: { kind: model, aggregator, direction, ...layers },
    ...{ features, scaling, labels, samples: samplesOf(settings), seed: settings.seed },
    ...{ batchSize, epochs, patience, learningRate, weightDecay, inputDropout, dropout },
    pairs: { window, negatives, weighted: settings.weights !== "ignore" },
  };
  return { options, settings };
}

/** Where the split is still to be drawn, the labelled nodes stand in. */
function trainingNodes({ parts, offsets }: NodeLabels): number {
  if (parts.length > 0) return parts.filter((part) => PARTS[part] === "train").length;
  return offsets.filter((end, at) => at > 0 && end > offsets[at - 1]).length;
}

/** A snapshot of training without labels, in the shape of the other methods' embeddings. */
export function embeddingOf({
  outputs: { dimensions, vectors, untrained },
  curves,
  updates,
  diverged,
  notes,
}: TrainingState): Pick<Embedding, "dimensions" | "vectors" | "untrained" | "diverged" | "loss"> & {
  notes: string[];
} {
  const loss = {
    fractions: curves.updateLoss.map((_, update) => update / updates),
    losses: curves.updateLoss,
  };
  return { dimensions, vectors, untrained, diverged, loss, notes };
}
