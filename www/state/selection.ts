// What the user is pointing at. Every pane and table shares these.

import { computed, signal } from "@preact/signals";
import { nodeNames } from "./columns.js";
import { edgesAt } from "./incidence.js";
import { graph, graphSignal } from "./workspace.js";

export type NodePair = readonly [source: number, target: number];

export const hovered = graphSignal<number | undefined>(undefined);
export const selection = graphSignal<readonly number[]>([], (nodes, { follow }) => follow(nodes));
/** The nodes that a lesson's step speaks of. */
export const mentioned = signal<readonly number[]>([]);

/** The selected node, if there is exactly one. */
export const selected = computed(() => (selection.value.length === 1 ? selection.value[0] : undefined));

export function select(...nodes: number[]): void {
  selection.value = nodes;
}

export function toggleSelected(node: number): void {
  const others = selection.peek().filter((other) => other !== node);
  selection.value = others.length < selection.peek().length ? others : [...others, node];
}

/** Selects the nodes that pass a test, or nothing if just those are selected already. */
export function selectWhere(isWanted: (node: number) => boolean): void {
  const nodes = [...graph.peek().ids.keys()].filter(isWanted);
  selection.value = String(nodes) === String(selection.peek()) ? [] : nodes;
}

/** The nodes with an edge to this one. */
export function nodesLeadingTo(node: number): number[] {
  const { sources, targets, directed } = graph.peek().edges;
  return edgesAt(graph.peek().edges, node).flatMap((edge) =>
    targets[edge] === node ? sources[edge] : directed ? [] : targets[edge],
  );
}

/** These nodes, and those that an edge joins to one of them either way. */
export function withNeighbours(nodes: readonly number[]): Set<number> {
  const { edges } = graph.peek();
  const near = new Set(nodes);
  for (const node of nodes)
    for (const edge of edgesAt(edges, node)) near.add(edges.sources[edge]).add(edges.targets[edge]);
  return near;
}

export function pairName(pair: NodePair): string {
  return pair.map((node) => nodeNames.value[node]).join(graph.value.edges.directed ? " → " : " – ");
}
