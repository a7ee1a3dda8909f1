// Where the nodes lie on screen, and how large they are.
import { computed, type ReadonlySignal } from "@preact/signals";
import { sizing } from "../state/colours.js";
import { isPresenting } from "../state/display.js";
import { highestFirst } from "../state/order.js";
import { graph } from "../state/workspace.js";
import { type Camera, throughLens } from "./camera.js";
import { opposition } from "./edges.js";
import type { Placement } from "./frame.js";
import { baseRadius, radiiFor } from "./nodes.js";
import type { Picture } from "./picture.js";

/** The side of a pane of ordinary size, in pixels. */
const ORDINARY_SIDE = 400;
/** A graph this small has larger text, and shows every name that has room. */
export const FEW_NODES = 16;
/** How much larger nodes are, for their pane, when they are seen from the back of a room. */
const PRESENTED_NODES = 1.25;

const isOpposed = computed(() => opposition(graph.value.edges));
const radii = computed(() => radiiFor(graph.value.edges.nodes, sizing.value));

/** The nodes, from large to small. */
export const bySize = computed(() => highestFirst(radii.value));

/** `margin` is the pixels kept clear around the picture, beyond the usual. */
export function placementOf(picture: ReadonlySignal<Picture | undefined>, camera: Camera, margin = 0) {
  const side = computed(() => {
    const { width, height } = camera.size.value;
    // A picture seldom fills a tall pane, so that height gives its nodes no room.
    return Math.sqrt(width * Math.min(height, width)) / ORDINARY_SIDE;
  });
  // Apart from the rest, since a pan doesn't change it.
  const radius = computed(() => {
    const boost = isPresenting.value ? PRESENTED_NODES : 1;
    const growth = Math.min(
      boost * side.value ** 0.8 * camera.zoom.value ** 0.5,
      14 / baseRadius(radii.value.length),
    );
    return radii.value.map((radius) => radius * growth);
  });

  return computed<Placement | undefined>(() => {
    const [shown, nodes] = [picture.value, radius.value.length];
    if (shown?.positions.length !== 2 * nodes) return undefined;
    const lens = camera.lens(shown, margin + 6 + 2.2 * baseRadius(nodes));
    return {
      ...camera.size.value,
      ...throughLens(shown.positions, lens),
      lens,
      radius: radius.value,
      isOpposed: isOpposed.value,
      magnification: Math.min(1.4, Math.max(1, side.value ** 0.5)) * (nodes <= FEW_NODES ? 1.15 : 1),
    };
  });
}
