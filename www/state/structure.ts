// What every view needs to draw the open graph: where its nodes lie, and how they are sized and grouped.
import { computed } from "@preact/signals";
import { type Picture, pictureOf } from "../scene/picture.js";
import { watch } from "./pace.js";
import { keepCurrent } from "./tasks.js";
import { graph, graphSignal } from "./workspace.js";

export const degrees = graphSignal<Uint32Array | undefined>(undefined);
/** Each node's community, numbered from the largest. */
export const communities = graphSignal<Uint32Array | undefined>(undefined);
/** The engine's force layout, which is the same for everyone who opens this graph. */
export const forceLayout = graphSignal<Picture | undefined>(undefined);

const dragged = graphSignal<ReadonlyMap<number, readonly [number, number]>>(new Map());

/** The force layout, with the nodes that the user has dragged where they were left. */
export const layout = computed<Picture | undefined>(() => {
  const picture = forceLayout.value;
  if (!picture || dragged.value.size === 0) return picture;
  const positions = picture.positions.slice();
  for (const [node, place] of dragged.value) positions.set(place, 2 * node);
  return { ...picture, positions };
});

export function moveNode(node: number, x: number, y: number): void {
  dragged.value = new Map(dragged.peek()).set(node, [x, y]);
}

export function followStructure(): void {
  keepCurrent(async (signal) => {
    degrees.value = (await graph.value.start("degrees", {}, signal).finish()).values;
  }, "Counting edges");
  keepCurrent(
    (signal) =>
      watch(graph.value.start("layout", {}, signal), ({ positions }) => {
        forceLayout.value = pictureOf(positions, { stretch: 1.4 });
      }),
    "Laying out the graph",
  );
  keepCurrent(async (signal) => {
    communities.value = (await graph.value.start("communities", {}, signal).finish()).values;
  }, "Finding communities");
}
