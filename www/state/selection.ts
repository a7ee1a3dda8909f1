// Which nodes the user is pointing at. Every pane and table shares these.
import { computed } from "@preact/signals";
import { graph, graphSignal } from "./workspace.js";

export const hovered = graphSignal<number | undefined>(undefined);
export const selection = graphSignal<readonly number[]>([]);

/** The selected node, if there is exactly one. */
export const selected = computed(() => (selection.value.length === 1 ? selection.value[0] : undefined));

/** A walk's last step, picked by hand. */
export interface Footing {
  previous?: number;
  current: number;
}

export const pickedFooting = graphSignal<Footing | undefined>(undefined);

export const nodeById = computed(() => new Map(graph.value.ids.map((id, node) => [id, node])));

export function toggleSelected(node: number): void {
  const others = selection.peek().filter((other) => other !== node);
  selection.value = others.length < selection.peek().length ? others : [...others, node];
}

/** The nodes with an edge to this one. */
export function nodesLeadingTo(node: number): number[] {
  const { sources, targets, directed } = graph.peek().edges;
  const nodes: number[] = [];
  sources.forEach((source, edge) => {
    if (targets[edge] === node) nodes.push(source);
    else if (!directed && source === node) nodes.push(targets[edge]);
  });
  return nodes;
}
