// What it costs to unroll a tree: the counts at every depth, and as much of one tree as can be drawn.
import { computed, signal } from "@preact/signals";
import { completeFrom } from "../../engine/checks.js";
import { GNN_SETTINGS } from "../../engine/gnn-settings.js";
import type { EdgeDirection, Model } from "../../engine/wasm/gnn.js";
import { Computation } from "../../state/computation.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { graph } from "../../state/workspace.js";
import { Player } from "../network/player.js";
import { focus } from "../network/verdict.js";
import { DEEPEST, isIn, setup } from "./state.js";

/** As many nodes as the engine unrolls. */
const MOST_DRAWN = 3000;

export const TREE_SETTINGS = {
  treeDepth: { ...GNN_SETTINGS.depth, default: 3, help: "Drag it, and watch the counts." },
  treeSample: {
    ...GNN_SETTINGS.sample1,
    label: "Sample size",
    default: 10,
    help: "Neighbours a hop. 0 takes them all.",
  },
};

export const tree = signal(completeFrom(TREE_SETTINGS, {}));

const [sample, seed, direction] = [
  computed(() => tree.value.treeSample),
  computed(() => setup.settings.value.seed),
  computed(() => setup.settings.value.direction),
];

function counting(label: string, root: () => { node?: number } | undefined) {
  return new Computation(label, () => {
    const [counted, from] = [graph.value, root()];
    const options = {
      ...from,
      depth: DEEPEST,
      direction: direction.value,
      samples: [sample.value],
      seed: seed.value,
      draw: 0,
    };
    return from && (({ signal }) => counted.start("countTrees", options, signal).finish());
  });
}

export const ofNode = counting("one tree", () =>
  focus.value === undefined ? undefined : { node: focus.value },
);
export const ofGraph = counting("all trees", () => (graph.value.ids.length === 0 ? undefined : {}));

const drawnDepth = computed(() => {
  const sizes = ofNode.current.value?.sampled.nodes;
  return (
    sizes &&
    Math.max(
      1,
      Math.min(
        tree.value.treeDepth,
        sizes.findLastIndex((size) => size <= MOST_DRAWN),
      ),
    )
  );
});

/** The smallest network of this depth. Only the shape of its tree is used. */
function barest(depth: number, direction: EdgeDirection): Model {
  const matrix = { rows: 1, columns: 1, values: Float32Array.of(1) };
  return {
    architecture: {
      kind: "graphsage",
      aggregator: "gcn",
      depth,
      direction,
      hidden: 1,
      outputs: 1,
      normalise: false,
      activateLast: false,
      bias: false,
    },
    ...{ features: ["none"], structural: false, classes: [], multiLabel: false },
    scaling: { shifts: new Float64Array(), scales: new Float64Array(), unitRows: false },
    parameters: Array.from({ length: depth }, (_, at) => ({ name: `W${at + 1}`, matrix })),
  };
}

export const unrolled = new Computation("the tree", () => {
  const [shown, depth, node] = [graph.value, drawnDepth.value, focus.value];
  if (depth === undefined || node === undefined) return undefined;
  const model = barest(depth, direction.value);
  const features = {
    names: model.features,
    offsets: new Uint32Array(shown.ids.length + 1),
    indices: new Uint32Array(),
    values: new Float32Array(),
  };
  const options = {
    model,
    features,
    node,
    samples: Array(depth).fill(sample.value),
    seed: seed.value,
    draw: 0,
  };
  return ({ signal }) => shown.start("traceSage", options, signal).finish();
});

export const player = new Player({
  first: 1,
  last: () => DEEPEST,
  now: () => tree.value.treeDepth,
  set(treeDepth) {
    tree.value = { ...tree.peek(), treeDepth };
  },
  // The first hops change the picture, and the later ones only the counts.
  secondsBefore: (depth) => (depth <= 6 ? 1.2 : 0.25),
});

export function followUnrolling(): void {
  player.follow(() => isIn("problem"));
  for (const work of [ofNode, ofGraph, unrolled]) work.follow(() => isIn("problem"), "Unrolling");
}

export function describeTree(): Entry[] {
  return Object.entries(tree.value);
}

export function restoreTree(link: LinkReader): void {
  tree.value = completeFrom(TREE_SETTINGS, link.settings(TREE_SETTINGS));
}
