// One node's computation tree, and where in its stages the user is.
import { batch, computed, signal } from "@preact/signals";
import { completeFrom } from "../../engine/checks.js";
import { featuresFor } from "../../engine/gnn-inputs.js";
import { GNN_SETTINGS } from "../../engine/gnn-settings.js";
import { Computation } from "../../state/computation.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { graph, graphSignal } from "../../state/workspace.js";
import { Player } from "../network/player.js";
import { levelOf } from "../network/tree-layout.js";
import { focus } from "../network/verdict.js";
import { isIn, setup } from "./state.js";
import { network, steppedModel, untrained } from "./weights.js";

export const STAGES = ["sample", "aggregate", "concatenate", "multiply", "activate", "normalise"] as const;
export type Stage = (typeof STAGES)[number];

const SECONDS_A_STAGE = 2;

/** Smaller than the paper's 10 and 25, so that the tree can be read. */
export const TREE_SETTINGS = {
  tree1: { ...GNN_SETTINGS.sample1, default: 3, help: "The paper draws 10. 0 takes all." },
  tree2: { ...GNN_SETTINGS.sample2, default: 2, help: "The paper draws 25." },
  tree3: { ...GNN_SETTINGS.sample3, default: 2 },
  tree4: { ...GNN_SETTINGS.sample4, default: 2 },
};

export const treeSizes = signal(completeFrom(TREE_SETTINGS, {}));
/** Another number gives another sample. */
export const draw = signal(0);

const chosenStep = signal(0);
const picked = graphSignal<{ root?: number; place: number } | undefined>(undefined, (place) => place);

export const lastStep = computed(() => STAGES.length * setup.settings.value.depth - 1);
export const step = computed(() => Math.min(chosenStep.value, lastStep.value));
export const stage = computed(() => STAGES[step.value % STAGES.length]);

export const traced = new Computation("the tree", () => {
  const [shown, model, node] = [graph.value, steppedModel.value, focus.value];
  if (!model || node === undefined) return undefined;
  const sizes = Object.values(treeSizes.value);
  const options = {
    ...{ model, node, draw: draw.value, seed: setup.settings.value.seed },
    features: featuresFor(shown, setup.data.value.features),
    samples: Array.from(
      { length: model.architecture.depth },
      (_, hop) => sizes[Math.min(hop, sizes.length - 1)],
    ),
  };
  return async ({ signal }) => ({ model, trace: await shown.start("traceSage", options, signal).finish() });
});

/** The layer, from 1, and the place in the tree whose new vector is being computed. */
export const position = computed(() => {
  const { model, trace } = traced.latest.value ?? {};
  if (!model || !trace) return undefined;
  const { depth } = model.architecture;
  const layer = Math.min(depth, Math.floor(step.value / STAGES.length) + 1);
  const { root, place = 0 } = picked.value ?? {};
  return {
    model,
    trace,
    layer,
    place: (root ?? trace.nodes[0]) === trace.nodes[0] && place < trace.within[depth - layer] ? place : 0,
  };
});

export type Position = NonNullable<typeof position.value>;

export const player = new Player({
  first: 0,
  last: () => lastStep.value,
  now: () => step.value,
  set(next) {
    chosenStep.value = next;
  },
  secondsBefore: () => SECONDS_A_STAGE,
});

export function goToStage(name: Stage, layer: number): void {
  player.holdAt((layer - 1) * STAGES.length + STAGES.indexOf(name));
}

/** A leaf only lends its features, so its parent is shown. A deep node has no part in the later layers. */
export function pickPlace(clicked: number): void {
  const now = position.peek();
  if (!now) return;
  const { trace, model, layer } = now;
  const place = levelOf(trace, clicked) === model.architecture.depth ? trace.parents[clicked] : clicked;
  batch(() => {
    picked.value = { root: trace.nodes[0], place };
    goToStage(stage.peek(), Math.min(layer, model.architecture.depth - levelOf(trace, place)));
  });
}

export function followSteps(): void {
  untrained.follow(() => isIn("step") && network.value === "small", "Making a network");
  traced.follow(() => isIn("step"), "Sampling");
  player.follow(() => isIn("step"));
}

export function describeTree(): Entry[] {
  return [...Object.entries(treeSizes.value).slice(0, setup.settings.value.depth), ["draw", draw.value]];
}

export function describeStage(): Entry[] {
  return [
    ["stage", step.value],
    ["place", position.value?.place || undefined],
  ];
}

export function restoreSteps(link: LinkReader): void {
  treeSizes.value = completeFrom(TREE_SETTINGS, link.settings(TREE_SETTINGS));
  draw.value = link.number("draw") ?? 0;
  player.isPlaying.value = false;
  chosenStep.value = link.number("stage") ?? 0;
  picked.value = { place: link.number("place") ?? 0, root: focus.peek() };
}
