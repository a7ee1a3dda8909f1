// The weights that the step-through uses: a small network that follows the paper exactly, or the trained one.
import { computed, signal } from "@preact/signals";
import { trainingRequest } from "../../engine/gnn-requests.js";
import type { Model } from "../../engine/wasm/gnn.js";
import { Computation } from "../../state/computation.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { graph } from "../../state/workspace.js";
import { FEW_NUMBERS } from "../network/Strip.js";
import { setup, training } from "./state.js";

export const NETWORKS = { small: "Small", trained: "Trained" };
export const network = signal<keyof typeof NETWORKS>("small");

const MOST_HAND_FEATURES = 3;
/** Whole numbers for W₁ and W₂, row by row. They give the first of the five nodes a 3-4-5 triangle. */
const WHOLE_WEIGHTS = [
  [1, 2, -3, 1, 2, 0, 0, 2],
  [1, 0, 0, 1, 2, -1, 0, 1],
];
/** Larger weights would only overflow. */
export const LARGEST_WEIGHT = 1e6;

/** Whether there are so few numbers that they can be edited, and checked by hand. */
export const isByHand = computed(
  () =>
    network.value === "small" &&
    setup.input.value === "own" &&
    (graph.value.data.features?.names.length ?? 0) <= MOST_HAND_FEATURES,
);

/** By "name,row,column", counted from 1. */
const edits = signal<Readonly<Record<string, number>>>({});
export const isEdited = computed(() => Object.keys(edits.value).length > 0);

export function editWeight(name: string, row: number, column: number, value: number): void {
  edits.value = { ...edits.peek(), [[name, row + 1, column + 1].join()]: value };
}

export function resetWeights(): void {
  edits.value = {};
}

export const untrained = new Computation("a small network", () => {
  const [shown, { aggregator, depth, direction, seed }] = [graph.value, setup.settings.value];
  if (shown.ids.length === 0) return undefined;
  const [width, scaling] = isByHand.value ? [2, "none" as const] : [FEW_NUMBERS, "auto" as const];
  const given = { aggregator, depth, direction, seed, scaling, hidden: width, dimensions: width, epochs: 0 };
  const { options } = trainingRequest(shown, given, { features: setup.data.value.features });
  const architecture = { ...options.architecture, normalise: true, activateLast: true, bias: false };
  return async ({ signal }) =>
    (await shown.start("trainNetwork", { ...options, architecture }, signal).finish()).model;
});

function withHandWeights(model: Model): Model {
  const parameters = model.parameters.map(({ name, matrix }) => {
    const whole = WHOLE_WEIGHTS[name.endsWith("1") ? 0 : 1];
    const values = matrix.values.map((_, at) => {
      const edited =
        edits.value[[name, Math.floor(at / matrix.columns) + 1, (at % matrix.columns) + 1].join()];
      return edited ?? (/\bb\d/.test(name) ? 0 : whole[at % whole.length]);
    });
    return { name, matrix: { ...matrix, values } };
  });
  return { ...model, parameters };
}

export const steppedModel = computed(() => {
  if (network.value === "trained") return training.run.resting.value?.state.model;
  const model = untrained.current.value;
  return model && isByHand.value ? withHandWeights(model) : model;
});

export function describeWeights(): Entry[] {
  return [
    ["network", network.value],
    ...Object.entries(edits.value).map((edit): Entry => ["weight", edit.join()]),
  ];
}

export function restoreWeights(link: LinkReader): void {
  network.value = link.choice("network", NETWORKS) ?? "small";
  const entries = link.values.getAll("weight").flatMap((text) => {
    const [, place, value] = text.match(/^(\w[\w ]*,\d+,\d+),(.+)$/) ?? [];
    if (Math.abs(Number(value)) <= LARGEST_WEIGHT) return [[place, Number(value)]];
    link.faults.push(
      `weight must be a matrix, a row, a column and a number, such as "W1,1,2,0.5", not "${text}".`,
    );
    return [];
  });
  edits.value = Object.fromEntries(entries);
}
