// Labels that the user paints on nodes. Both network views learn from them.
import { computed, signal } from "@preact/signals";
import { count } from "../../controls/numbers.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { problem } from "../../state/tasks.js";
import { graph, graphSignal } from "../../state/workspace.js";

export const PAINTS = ["A", "B", "C", "D"];
export const ERASER = "Erase";

/** The link lists every painted node. */
const MOST_PAINTED = 1000;

export const brush = signal(PAINTS[0]);
export const painted = graphSignal<ReadonlyMap<number, string>>(
  new Map(),
  (paints, { follow }) =>
    new Map([...paints].flatMap(([node, paint]) => follow([node]).map((heir) => [heir, paint]))),
);

/** Nothing until there are two classes to tell apart. */
export const paintedLabels = computed(() =>
  new Set(painted.value.values()).size < 2
    ? undefined
    : graph.value.ids.map((_, node) => painted.value.get(node) ?? null),
);

export function paintNodes(nodes: readonly number[]): void {
  const next = new Map(painted.peek());
  for (const node of nodes) {
    if (brush.peek() === ERASER) next.delete(node);
    else next.set(node, brush.peek());
  }
  if (next.size > MOST_PAINTED) {
    problem.value = {
      message: `At most ${count(MOST_PAINTED, "node")} can be painted. For more, open a table of labels.`,
    };
    return;
  }
  // So two clicks are enough to start training.
  if (painted.peek().size === 0 && brush.peek() === PAINTS[0]) brush.value = PAINTS[1];
  painted.value = next;
}

export function describePaint(): Entry[] {
  return [...painted.value].map(([node, paint]) => [`paint${paint}`, graph.value.ids[node]]);
}

export function restorePaint(link: LinkReader): void {
  const next = new Map(PAINTS.flatMap((paint) => link.nodes(`paint${paint}`).map((node) => [node, paint])));
  const now = painted.peek();
  if (next.size !== now.size || [...next].some(([node, paint]) => now.get(node) !== paint))
    painted.value = next;
}
