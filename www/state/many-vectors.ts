// What the views do differently for many vectors.

import { count } from "../controls/numbers.js";
import type { Graph } from "../engine/graph.js";
import { retireIdleWorkers } from "../engine/scheduler.js";
import type { Settings } from "../engine/settings.js";
import type { NodeVectors } from "../engine/wasm/engine.js";
import { Remediable } from "./tasks.js";

/** Less than the library allows, as the page copies the vectors several times for each picture. */
const MOST_NUMBERS = 2 ** 25;
/** From here on, a copy of the vectors outweighs a new worker. */
const MANY_NUMBERS = 2 ** 23;
/** About this many nodes choose the axes of a picture from part-way through a run. */
const AXIS_NODES = 10_000;

/** The error offers to `change` the settings, where they are ones that can be changed. */
export function refuseOversized(
  { edges: { nodes } }: Graph,
  { dimensions }: Settings,
  change?: (changes: Partial<Settings>) => void,
): void {
  if (nodes * dimensions <= MOST_NUMBERS) return;
  const fits = 2 ** Math.floor(Math.log2(MOST_NUMBERS / nodes));
  throw new Remediable({
    message: `${count(nodes, "node")} in ${dimensions} dimensions need too much memory: in the page, nodes × dimensions may be at most ${count(MOST_NUMBERS)}. Use fewer dimensions, or the library.`,
    actions: change && [
      { label: `Train in ${count(fits, "dimension")}`, act: () => change({ dimensions: fits }) },
    ],
  });
}

/** Before many vectors are copied, frees the memory that earlier jobs have left in workers. */
export function makeRoomFor({ edges: { nodes } }: Graph, { dimensions }: Settings): void {
  if (nodes * dimensions >= MANY_NUMBERS) retireIdleWorkers();
}

/** The same vectors, with all but an even sample called untrained. PCA places those, but they don't steer it. */
export function thinned({ dimensions, vectors, untrained }: NodeVectors): NodeVectors {
  const nodes = vectors.length / dimensions;
  const stride = Math.floor((nodes - untrained.length) / AXIS_NODES);
  if (stride < 2) return { dimensions, vectors, untrained };
  const isPassive = new Uint8Array(nodes).map((_, node) => Number(node % stride !== 0));
  for (const node of untrained) isPassive[node] = 1;
  const all = new Uint32Array(nodes).map((_, node) => node);
  return { dimensions, vectors, untrained: all.filter((node) => isPassive[node]) };
}
