// A network's vectors as a picture.

import { percent } from "../../controls/numbers.js";
import type { Graph } from "../../engine/graph.js";
import { principalPlane } from "../../engine/projections.js";
import { vectorsOf } from "../../engine/results.js";
import type { NodeOutputs } from "../../engine/wasm/gnn.js";
import { type Picture, pictureOf } from "../../scene/picture.js";
import { thinned } from "../../state/many-vectors.js";
import { layout } from "../../state/structure.js";
import { until } from "../../state/tasks.js";

export interface Plane {
  picture: Picture;
  caption: string;
}

/** `settled` is how far training has come. The picture is turned to match the graph's layout. */
export async function planeOf(
  graph: Graph,
  outputs: NodeOutputs,
  settled: number,
  signal: AbortSignal,
): Promise<Plane | undefined> {
  const { dimensions, vectors, predicted } = outputs;
  if (dimensions === 0) return undefined;
  const kind = predicted.length > 0 ? `${dimensions} class scores` : `${dimensions}-D`;
  // PCA scales each vector to length 1, which would leave two scores nothing but an angle.
  if (dimensions === 2 && predicted.length > 0)
    return { picture: pictureOf(vectors, { stretch: 2 }), caption: "One class's score against the other's" };
  await until(() => layout.value !== undefined, signal);
  const embedding = settled < 1 ? thinned(outputs) : vectorsOf(outputs);
  const anchor = (layout.peek() as Picture).positions;
  const { positions, explained } = await principalPlane(graph, embedding, anchor, signal, settled);
  return {
    picture: pictureOf(positions, { leastSide: 1 - settled }),
    caption: `PCA of ${kind} · ${percent(explained)} of the variance`,
  };
}
