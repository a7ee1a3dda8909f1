// The library's calls that train and apply graph neural networks.

import { refuseUnknown } from "./checks.js";
import { checkedModel } from "./gnn-file.js";
import { featuresFor, type GivenFeatures, ownLabels, ownSplit, PARTS, type Part } from "./gnn-inputs.js";
import { type TrainingData, trainingRequest } from "./gnn-requests.js";
import {
  GNN_SETTING_NAMES,
  GNN_SETTINGS,
  type GnnSettingName,
  type GnnSettings,
  type NetworkChoices,
  settingsOf,
  WALK_LOSS_SETTINGS,
} from "./gnn-settings.js";
import type { Graph } from "./graph.js";
import type { CallOptions } from "./job.js";
import type { Setting } from "./settings.js";
import type { Model, NodeOutputs, PartAccuracy } from "./wasm/gnn.js";

type Label = string | readonly string[];

export type ClassifyOptions<Given extends Label = string> = NetworkChoices &
  CallOptions &
  Omit<TrainingData, "labels"> & { labels?: string | readonly (Given | number | null | undefined)[] };

export type PredictOptions = CallOptions & { features?: GivenFeatures };

export interface Prediction<Given extends Label = Label> {
  /** By node, its class, or its classes if the labels were lists. Empty if the model has no classes. */
  predicted: (Given extends string ? string : string[])[];
  classes: string[];
  /** A row for each node, with a column for each of `classes`. */
  probabilities: Float32Array;
  dimensions: number;
  /** The last layer's output, in a row for each node. */
  vectors: Float32Array;
  /** The deep model's: a row for each node, with its gate on each of hops 0 to `depth`. */
  gates?: Float32Array;
  notes: string[];
}

export interface TrainedClassifier<Given extends Label = string> extends Prediction<Given> {
  /** With lists of labels, it is micro-F1. */
  accuracy: PartAccuracy;
  /** The split that was used. */
  split: Part[];
  /** The epoch whose weights were kept, counted from 1. */
  bestEpoch: number;
  /** Every setting that the model used, defaults included. */
  settings: Partial<GnnSettings>;
  model: Model;
}

const CLASSIFY_SETTINGS = GNN_SETTING_NAMES.filter((name) => !WALK_LOSS_SETTINGS.includes(name));

export async function classify<Given extends Label>(
  graph: Graph,
  { signal, onProgress, features, labels, split, ...choices }: ClassifyOptions<Given> = {},
): Promise<TrainedClassifier<Given>> {
  refuseUnknown(choices, ["features", "labels", "split", "samples", ...CLASSIFY_SETTINGS]);
  const data = { features, labels: labels ?? ownLabels(graph), split: split ?? ownSplit(graph) };
  if (data.labels == null)
    throw new TypeError("The graph has no labels. Pass `labels`, with a class or null for each node.");
  const given = settingsOf(choices);
  const { options, settings } = trainingRequest(graph, given, data);
  const state = await graph.start("trainNetwork", options, signal).finish(onProgress);
  if (state.diverged) throw new Error(state.notes.at(-1));

  const isUsed = (name: GnnSettingName) =>
    (GNN_SETTINGS[name] as Setting).methods?.includes(settings.model) ?? true;
  const unused = CLASSIFY_SETTINGS.filter(
    (name) => !isUsed(name) && (given[name] ?? GNN_SETTINGS[name].default) !== GNN_SETTINGS[name].default,
  );
  const { model, outputs, accuracy, bestEpoch } = state;
  return {
    ...predictionOf<Given>(model, outputs),
    ...{ accuracy, bestEpoch, model, split: Array.from(state.parts, (part) => PARTS[part]) },
    settings: Object.fromEntries(CLASSIFY_SETTINGS.filter(isUsed).map((name) => [name, settings[name]])),
    notes: [...unused.map((name) => `${name} has no effect on the ${settings.model} model.`), ...state.notes],
  };
}

export async function applyModel(
  graph: Graph,
  given: Model,
  { signal, onProgress, ...options }: PredictOptions = {},
): Promise<Prediction> {
  refuseUnknown(options, ["features"]);
  const model = await checkedModel(given);
  const features = model.structural ? undefined : featuresFor(graph, options.features, model.features);
  const outputs = await graph.start("applyModel", { model, features }, signal).finish(onProgress);
  if (outputs.overflowed)
    throw new RangeError(
      "The vectors overflowed: the features are far larger than those the model was trained on.",
    );
  const prediction = predictionOf(model, outputs);
  if (model.structural && options.features && options.features !== "structural")
    prediction.notes.push("The model was trained on structural features, so the given ones are not used.");
  return prediction;
}

/** By node, the classes that are predicted for it. */
export function predictedClasses({ classes, multiLabel }: Model, outputs: NodeOutputs): string[][] {
  const isAbove = (node: number, at: number) => outputs.vectors[node * classes.length + at] > 0;
  return Array.from(outputs.predicted, (best, node) =>
    multiLabel ? classes.filter((_, at) => isAbove(node, at)) : [classes[best]],
  );
}

function predictionOf<Given extends Label>(model: Model, outputs: NodeOutputs): Prediction<Given> {
  const { dimensions, vectors, probabilities, gates, notes } = outputs;
  const sets = predictedClasses(model, outputs);
  const predicted = (model.multiLabel ? sets : sets.flat()) as Prediction<Given>["predicted"];
  const prediction = { predicted, classes: [...model.classes], probabilities, dimensions, vectors, notes };
  return gates.rows > 0 ? { ...prediction, gates: gates.values } : prediction;
}
