// What the user can do to the open graph. The pointer, the keys and the edit bar all end up here.
import { batch, computed, signal } from "@preact/signals";
import { type NodePair, select, selection } from "../state/selection.js";
import { givenLayout, isLayingOut, layout } from "../state/structure.js";
import { problem, remarkBriefly, track } from "../state/tasks.js";
import { graph, graphSignal, isLarge, nodeById, opened } from "../state/workspace.js";
import * as revisions from "./revisions.js";
import { commit, commitGraph, show } from "./undo.js";

export type Place = readonly [number, number];

const wantsToEdit = signal(false);
/** With no nodes there is nothing to do but draw some. */
export const isEditing = computed(() => wantsToEdit.value || graph.value.edges.nodes === 0);
/** While editing, whether a drag from a node draws an edge or moves the node. */
export const dragTool = signal<"join" | "move">("join");

const pickedPair = graphSignal<NodePair | undefined>(undefined, (pair, { follow }) => {
  const [from, to] = follow(pair ?? []);
  return to === undefined ? undefined : [from, to];
});

/** The edge being edited. Selecting nodes puts it aside. */
export const pickedEdge = computed(() => {
  const pair = pickedPair.value;
  if (!pair || !isEditing.value || selection.value.length > 0) return undefined;
  // After an undo of Reverse, the edge runs the other way.
  const ways: NodePair[] = [pair, [pair[1], pair[0]]];
  const found = ways.map((pair) => ({ pair, edge: revisions.findEdge(graph.value.edges, pair) }));
  return found.find(({ edge }) => edge >= 0);
});

export function setEditing(isOn: boolean): void {
  wantsToEdit.value = isOn;
}

export function pickEdge(pair?: NodePair): void {
  batch(() => {
    select();
    pickedPair.value = pair;
  });
}

/** With `from`, the new node is joined to that one in the same step. */
export function addNode(place = emptiestPlace(), from?: number): void {
  const node = graph.peek().edges.nodes;
  const larger = revisions.withNode(graph.peek(), revisions.unusedId(graph.peek()));
  batch(() => {
    setEditing(true);
    commitGraph(from === undefined ? larger : revisions.withEdge(larger, [from, node]), place);
    pickEdge();
    select(node);
  });
}

function emptiestPlace(): Place {
  const { positions = new Float32Array(), halfWidth = 1, halfHeight = 1 } = layout.peek() ?? {};
  let best = { place: [0, 0] as Place, room: -1 };
  // Candidates on a sunflower spiral, which covers the frame evenly.
  for (let turn = 0; turn < 60; turn++) {
    const [reach, angle] = [0.9 * Math.sqrt(1 - turn / 60), Math.PI + turn * 2.4];
    const [x, y] = [
      reach * Math.cos(angle) * Math.max(halfWidth, 0.3),
      reach * Math.sin(angle) * Math.max(halfHeight, 0.3),
    ];
    let room = Infinity;
    for (let at = 0; at < positions.length; at += 2)
      room = Math.min(room, Math.hypot(positions[at] - x, positions[at + 1] - y));
    if (room > best.room) best = { place: [x, y], room };
  }
  return best.place;
}

export function rename(node: number, typed: string): void {
  const [name, { ids, names }] = [typed.trim(), graph.peek()];
  if (name === names[node]) return;
  if (name === "") problem.value = { message: "A node needs a name." };
  else if (names === ids && nodeById.peek().has(name))
    problem.value = { message: `There is already a node called "${name}".` };
  else commitGraph(revisions.withName(graph.peek(), node, name));
}

/** Adds the edge if it is not there, and picks it. */
export function join(pair: NodePair): void {
  batch(() => {
    if (revisions.findEdge(graph.peek().edges, pair) < 0) commitGraph(revisions.withEdge(graph.peek(), pair));
    pickEdge(pair);
  });
}

export function toggleEdge(pair: NodePair): void {
  const edge = revisions.findEdge(graph.peek().edges, pair);
  commitGraph(edge < 0 ? revisions.withEdge(graph.peek(), pair) : revisions.withoutEdge(graph.peek(), edge));
}

export function setWeight(edge: number, weight: number, typed: string): void {
  if (weight >= 0 && Number.isFinite(weight)) commitGraph(revisions.withWeight(graph.peek(), edge, weight));
  else problem.value = { message: `A weight must be a number that is 0 or more, not "${typed}".` };
}

export function reverse(edge: number, [from, to]: NodePair): void {
  batch(() => {
    commitGraph(revisions.withEdgeReversed(graph.peek(), edge));
    pickEdge([to, from]);
  });
}

export function keepNodes(isKept: (node: number) => boolean): void {
  commitGraph(revisions.subgraph(graph.peek(), isKept));
}

export function deletePicked(): void {
  const [picked, nodes] = [pickedEdge.peek(), new Set(selection.peek())];
  if (picked) toggleEdge(picked.pair);
  else if (nodes.size > 0) keepNodes((node) => !nodes.has(node));
  pickEdge();
}

export function setDirection(directed: boolean): Promise<void> {
  const before = graph.peek();
  const change = async () => {
    const revised = await revisions.withDirection(before, directed);
    if (graph.peek() === before) commitGraph(revised);
  };
  return track("Changing direction", change());
}

/** Moves nodes by this much. Only the start of a drag is a step to undo. */
export function moveNodes(nodes: readonly number[], [across, down]: Place, isStart: boolean): void {
  const picture = layout.peek();
  if (!picture) return;
  // It would stop the layout half-way.
  if (isLarge.peek() && isLayingOut.peek()) {
    if (isStart) remarkBriefly("Nodes can be moved once the layout has finished.");
    return;
  }
  const positions = picture.positions.slice();
  for (const node of nodes)
    positions.set([positions[2 * node] + across, positions[2 * node + 1] + down], 2 * node);
  const placed = { ...picture, positions };
  if (isStart || !opened.peek().placed) commit({ placed });
  else show({ ...opened.peek(), placed });
}

export function placeAsGiven(): void {
  commit({ placed: givenLayout(graph.peek()) });
}

export function tidyLayout(): void {
  commit({ placed: undefined });
}
