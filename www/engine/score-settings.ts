// The one table of the scores' settings, and the checks on what a caller asks to have scored.

import { completeFrom } from "./checks.js";
import type { Graph } from "./graph.js";
import { classesOf, columnOf, textsOf } from "./node-data.js";

import { SETTINGS, type Setting, type ValuesOf } from "./settings.js";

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
  weights: SETTINGS.weights,
  seed: SETTINGS.seed,
} as const satisfies Record<string, Setting>;

export type ScoreSettings = ValuesOf<typeof SCORE_SETTINGS>;

export function completeScoreSettings(given: Partial<ScoreSettings>): ScoreSettings {
  return completeFrom(SCORE_SETTINGS, given);
}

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
  const parts =
    typeof source === "string" ? textsOf(namedColumn(graph, source)) : byNode(graph, "split", source);
  const node = parts.findIndex((part) => part != null && part !== "" && !PARTS.includes(part));
  if (node >= 0)
    throw new RangeError(
      `The split puts "${graph.ids[node]}" in "${parts[node]}", not in "train", "val" or "test".`,
    );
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
  if (values.length === undefined)
    throw new TypeError(`${name} must be a column's name, or an array in the order of ids.`);
  throw new RangeError(`${name} has ${values.length} values, but the graph has ${ids.length} nodes.`);
}
