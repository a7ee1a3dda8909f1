// The measures of the open graph, computed as they are wanted and kept until their inputs change.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { DAMPING, MEASURES } from "../engine/measures.js";
import type { MeasureName, MeasureOptions, Weights } from "../engine/wasm/engine.js";
import { describeEstimates, Estimable, restoreEstimates } from "./all-pairs.js";
import type { Entry, LinkReader } from "./link-reader.js";
import { viewName } from "./view.js";
import { graph, graphSignal } from "./workspace.js";

const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

export const WEIGHT_CHOICES = {
  usual: "Usual for each measure",
  ignore: "Ignored",
  strength: "Strengths",
  distance: "Distances",
};

export const weightChoice = signal<keyof typeof WEIGHT_CHOICES>("usual");
export const damping = signal<number>(DAMPING.default as number);
/** Where PageRank's surfer jumps to. Empty is anywhere. */
export const favourites = graphSignal<readonly number[]>([], (nodes, { follow }) => follow(nodes));

/** In-degree and out-degree say nothing new about an undirected graph. */
export const measureNames = computed(() =>
  MEASURE_NAMES.filter((name) => graph.value.edges.directed || (name !== "inDegree" && name !== "outDegree")),
);

export function weightsFor(measure: MeasureName): Weights {
  if (graph.value.edges.weights.length === 0) return "ignore";
  return weightChoice.value === "usual" ? MEASURES[measure].usualWeights : weightChoice.value;
}

function optionsFor(measure: MeasureName): ReadonlySignal<MeasureOptions> {
  const weights = computed(() => weightsFor(measure));
  return computed(() => {
    const targets = measure === "pagerank" ? favourites.value : [];
    const teleport = new Float64Array(targets.length > 0 ? graph.value.edges.nodes : 0);
    for (const node of targets) teleport[node] = 1;
    return { measure, weights: weights.value, damping: measure === "pagerank" ? damping.value : 0, teleport };
  });
}

class Measurement extends Estimable<"measure"> {
  readonly options: ReadonlySignal<MeasureOptions>;

  constructor(name: MeasureName) {
    const options = optionsFor(name);
    super(
      name,
      MEASURES[name].label,
      () => weightsFor(name),
      () => {
        const [measured, using] = [graph.value, options.value];
        return (signal, sample) => measured.start("measure", { ...using, sample }, signal);
      },
    );
    this.options = options;
  }
}

export const measurements = Object.fromEntries(
  MEASURE_NAMES.map((name) => [name, new Measurement(name)]),
) as Record<MeasureName, Measurement>;

export function followMeasures(isWanted: (name: MeasureName) => boolean): void {
  for (const name of MEASURE_NAMES) measurements[name].follow(() => isWanted(name));
}

/** Where vectors are trained, `weights` is the training's setting. */
export function weightsKey(view = viewName.value): string {
  return ["graph", "rank"].includes(view) ? "weights" : "measureWeights";
}

/** The Rank view's links hold these settings always, and other links only when they have been changed. */
export function describeMeasuring(key = weightsKey()): Entry[] {
  const unless = <T>(value: T, usual: T) =>
    viewName.value !== "rank" && value === usual ? undefined : value;
  return [
    [key, unless(weightChoice.value, "usual")],
    ["damping", unless(damping.value, DAMPING.default as number)],
    ...favourites.value.map((node): Entry => ["personalization", graph.value.ids[node]]),
    ...describeEstimates(),
  ];
}

export function restoreMeasuring(link: LinkReader, key = weightsKey()): void {
  weightChoice.value = link.choice(key, WEIGHT_CHOICES) ?? "usual";
  damping.value = link.number("damping", DAMPING) ?? (DAMPING.default as number);
  restoreEstimates(link);
  const nodes = link.nodes("personalization");
  if (String(nodes) !== String(favourites.peek())) favourites.value = nodes;
}
