// The one table of the scores' settings, and the checks on what a caller asks to have scored.
import type { Graph } from "./graph.js";
import { classesOf, columnOf, textsOf } from "./node-data.js";
import { type NumberSetting, objection, SETTINGS } from "./settings.js";
import type { NodeVectors } from "./wasm/engine.js";

export const SCORE_SETTINGS = {
  trainShare: {
    label: "Training share",
    help: "The labelled nodes that the classifier learns from.",
    default: 0.5,
    range: [0.01, 0.99],
  },
  splits: {
    label: "Splits",
    help: "How many random splits are averaged.",
    default: 5,
    range: [1, 1000],
    slider: [1, 20],
    whole: true,
  },
  clusters: {
    label: "Clusters",
    symbol: "k",
    help: "0 takes the number of classes, or else of communities.",
    default: 0,
    range: [0, 1000],
    slider: [2, 20],
    whole: true,
  },
  hiddenShare: {
    label: "Hidden share",
    help: "The edges that are hidden before training.",
    default: 0.5,
    range: [0.001, 0.99],
  },
  count: {
    label: "Missing links",
    help: "How many of the likeliest are listed.",
    default: 10,
    range: [1, 10_000],
    slider: [1, 100],
    whole: true,
  },
  seed: SETTINGS.seed,
} as const satisfies Record<string, NumberSetting>;

export type ScoreSettings = Record<keyof typeof SCORE_SETTINGS, number>;

/** Fills in the defaults. Throws if a given value is not allowed. */
export function completeScoreSettings(given: Partial<ScoreSettings>): ScoreSettings {
  const entries = Object.entries(SCORE_SETTINGS).map(([name, setting]) => {
    const value = given[name as keyof ScoreSettings] ?? setting.default;
    const problem = objection(name, setting, value);
    if (problem) throw new RangeError(problem);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** Any vectors with a row for each node, whatever made them. */
export interface ScoredVectors {
  dimensions: number;
  vectors: ArrayLike<number>;
  untrained?: ArrayLike<number>;
}

export function checkedVectors({ ids }: Graph, embedding: ScoredVectors): NodeVectors {
  const { dimensions, vectors, untrained = [] } = embedding ?? {};
  if (typeof vectors?.length !== "number")
    throw new TypeError("The embedding must be { dimensions, vectors }, as `embed` gives it.");
  if (!Number.isInteger(dimensions) || dimensions < 1 || dimensions > MOST_DIMENSIONS)
    throw new RangeError(`dimensions must be a whole number from 1 to ${MOST_DIMENSIONS}, not ${dimensions}.`);
  if (vectors.length !== ids.length * dimensions)
    throw new RangeError(
      `The embedding has ${vectors.length} numbers, but ${ids.length} nodes of ${dimensions} dimensions need ${ids.length * dimensions}.`,
    );
  const stranger = Array.from(untrained).find((node) => !Number.isInteger(node) || ids[node] === undefined);
  if (stranger !== undefined) throw new RangeError(`untrained lists ${stranger}, which is not a node's index.`);
  return {
    dimensions,
    vectors: vectors instanceof Float32Array ? vectors : Float32Array.from(vectors),
    untrained: Uint32Array.from(new Set(Array.from(untrained))),
  };
}

/** The classifier keeps a matrix of this size squared. */
const MOST_DIMENSIONS = 4096;

type Label = string | number | boolean | null | undefined;

/** The name of a column, or for each node its class or classes. */
export type LabelSource = string | ArrayLike<Label | readonly Label[]>;

/** By node, its classes. Without a source they are the graph's own, and there may be none. */
export function labelsOf(graph: Graph, source?: LabelSource): string[][] {
  const given = source ?? graph.data.roles.labels;
  if (given === undefined) return [];
  if (typeof given === "string") return classesOf(namedColumn(graph, given));
  return byNode(graph, "labels", given).map((own, node) => {
    const classes: readonly unknown[] = Array.isArray(own) ? own : [own];
    if (classes.some((name) => name && typeof name === "object"))
      throw new TypeError(`The label of "${graph.ids[node]}" must be text, a number, or an array of those.`);
    return classes.filter((name) => name != null && name !== "" && !Number.isNaN(name)).map(String);
  });
}

/** The name of a column, or each node's part. Validation nodes are neither trained nor tested on. */
export type SplitSource = string | ArrayLike<"train" | "val" | "test" | "" | null | undefined>;

/** A part's position here is its number in the engine. */
const PARTS: readonly unknown[] = ["val", "train", "test"];

export function partsOf(graph: Graph, source?: SplitSource): Uint8Array {
  if (source == null) return new Uint8Array();
  const parts = typeof source === "string" ? textsOf(namedColumn(graph, source)) : byNode(graph, "split", source);
  const node = parts.findIndex((part) => part != null && part !== "" && !PARTS.includes(part));
  if (node >= 0)
    throw new RangeError(`The split puts "${graph.ids[node]}" in "${parts[node]}", not in "train", "val" or "test".`);
  return Uint8Array.from(parts as unknown[], (part) => Math.max(0, PARTS.indexOf(part)));
}

function namedColumn({ data }: Graph, name: string) {
  const values = columnOf(data, name);
  if (values) return values;
  const names = data.columns.map((column) => `"${column.name}"`).join(", ");
  throw new RangeError(`There is no column "${name}". The graph has ${names || "none"}.`);
}

function byNode<Value>({ ids }: Graph, name: string, values: ArrayLike<Value>): Value[] {
  if (values.length === ids.length) return Array.from(values);
  if (values.length === undefined) throw new TypeError(`${name} must be a column's name, or an array in the order of ids.`);
  throw new RangeError(`${name} has ${values.length} values, but the graph has ${ids.length} nodes.`);
}
