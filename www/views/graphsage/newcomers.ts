// The nodes that training must not see. They are in the open graph, so they are stored with it.
import { batch, computed, effect } from "@preact/signals";
import { withEdge, withNode } from "../../edit/revisions.js";
import { commitGraph } from "../../edit/undo.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { select, selected } from "../../state/selection.js";
import { layout } from "../../state/structure.js";
import { problem } from "../../state/tasks.js";
import { graph, graphSignal, lineage } from "../../state/workspace.js";
import { featuresOf, withFeatures } from "./features.js";
import { isIn } from "./state.js";

/** The link lists every one. */
const MOST_NEWCOMERS = 1000;

/** While the mode is shown, a node is new however it was added. */
const marked = graphSignal(
  { nodes: [] as readonly number[], isWatching: false },
  ({ nodes, isWatching }, { origins, follow }) => ({
    isWatching,
    nodes: [...follow(nodes), ...[...origins.keys()].filter((node) => isWatching && origins[node] < 0)],
  }),
);

export const newcomers = computed(() => marked.value.nodes);
/** The one that is being edited. */
export const newcomer = computed(
  () => newcomers.value.find((node) => node === selected.value) ?? newcomers.value.at(-1),
);

export function setNewcomers(nodes: readonly number[]): void {
  if (nodes.length > MOST_NEWCOMERS)
    problem.value = { message: `At most ${MOST_NEWCOMERS} nodes can be hidden from training.` };
  else if (String(nodes) !== String(newcomers.peek())) marked.value = { ...marked.peek(), nodes };
}

/** It is joined to these nodes, and starts with the features of the first. */
export function addNewcomer(neighbours: readonly number[]): void {
  const before = graph.peek();
  const [node, { features }] = [before.ids.length, before.data];
  let number = 1;
  while (before.ids.includes(`New ${number}`)) number++;
  let larger = neighbours.reduce(
    (so, other) => withEdge(so, [node, other]),
    withNode(before, `New ${number}`),
  );
  if (features && neighbours.length > 0)
    larger = withFeatures(larger, node, featuresOf(features, neighbours[0]));

  const positions = layout.peek()?.positions ?? [];
  const middle = (axis: number) =>
    neighbours.reduce((sum, other) => sum + (positions[2 * other + axis] ?? 0) / neighbours.length, 0);
  const [reach, angle] = [Math.max(0.15, 1.2 / Math.sqrt(node + 1)), 2.4 * newcomers.peek().length - 1];
  const within = (value: number, half = 1) => Math.max(-half, Math.min(half, value));
  batch(() => {
    commitGraph(larger, [
      within(middle(0) + reach * Math.cos(angle), layout.peek()?.halfWidth),
      within(middle(1) + reach * Math.sin(angle), layout.peek()?.halfHeight),
    ]);
    select(node);
  });
}

export function followNewcomers(): void {
  effect(() => {
    if (lineage.value) marked.value = { nodes: newcomers.peek(), isWatching: isIn("new") };
  });
}

export function describeNewcomers(): Entry[] {
  return newcomers.value.map((node) => ["new", graph.value.ids[node]]);
}

export function restoreNewcomers(link: LinkReader): void {
  setNewcomers(link.nodes("new"));
}
