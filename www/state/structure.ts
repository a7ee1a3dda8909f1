// What every view needs to draw the open graph: where its nodes lie, and how they are grouped.
import { computed } from "@preact/signals";
import type { Connectivity } from "../engine/wasm/engine.js";
import { type Picture, pictureOf } from "../scene/picture.js";
import { watch } from "./pace.js";
import { keepCurrent } from "./tasks.js";
import { graph, graphSignal, opened } from "./workspace.js";

const STRETCH = 1.4;
/** The frame that a graph is drawn in from nothing. */
const BLANK: Picture = { positions: new Float32Array(), halfWidth: 1, halfHeight: 0.65, stretch: STRETCH };

export const connectivity = graphSignal<Connectivity | undefined>(undefined);
/** Each node's community, numbered from the largest. */
export const communities = graphSignal<Uint32Array | undefined>(undefined);
/** The engine's force layout, which is the same for everyone who opens this graph. */
export const forceLayout = graphSignal<Picture | undefined>(undefined);

export const isLayingOut = graphSignal(false);

export const layout = computed(
  () => opened.value.placed ?? (graph.value.edges.nodes > 0 ? forceLayout.value : BLANK),
);

/** The edge ends at each node, with a self-loop counting twice. */
export const degrees = computed(() => {
  const found = connectivity.value;
  if (!found || !graph.value.edges.directed) return found?.outDegrees;
  return found.outDegrees.map((out, node) => out + found.inDegrees[node]);
});

export function followStructure(): void {
  const isPlacedByHand = computed(() => opened.value.placed !== undefined);
  keepCurrent(async (signal) => {
    connectivity.value = await graph.value.start("connectivity", {}, signal).finish();
  }, "Finding components");
  keepCurrent(async (signal) => {
    isLayingOut.value = !isPlacedByHand.value;
    if (isPlacedByHand.value) return;
    await watch(graph.value.start("layout", {}, signal), ({ positions }) => {
      forceLayout.value = pictureOf(positions, { stretch: STRETCH });
    });
    isLayingOut.value = false;
  }, "Laying out the graph");
  keepCurrent(async (signal) => {
    communities.value = (await graph.value.start("communities", {}, signal).finish()).values;
  }, "Finding communities");
}
