// Every edge of a large graph, as a haze that is darker where more of them run.
import type { EdgeList } from "../../engine/wasm/engine.js";
import { strokeEdges, type WidthClass } from "../edges.js";
import { type Frame, isOnScreen } from "../frame.js";
import { Density } from "./density.js";

/** An even sample of the edges, of about this many. The first is what a moving picture shows. */
const EDGES_PER_ROUND = 8000;
const SLICE_MILLISECONDS = 12;
/** Up to this many edges that end in view are drawn as lines, above those that only pass by. */
const MOST_LINES = 3000;
/** Beyond this length in pixels an edge is fainter, or a few long ones would hide many short ones. */
const SHORT = 12;

export function* paintEdges(
  frame: Frame,
  scale: number,
  edges: EdgeList,
  classOf: WidthClass,
  isAtOnce = false,
) {
  const lines = edgesEndingInView(frame, edges);
  const density = new Density(frame.context).tint(frame.ink.edge);
  const rounds = Math.ceil(edges.sources.length / EDGES_PER_ROUND);
  let deadline = isAtOnce ? Infinity : 0;
  for (let round = 0; round < rounds; round++) {
    addEdges(density, frame, scale, edges, classOf, round, rounds);
    const isLast = round === rounds - 1;
    if (performance.now() < deadline && !isLast) continue;
    // Lines are slow to draw, so a picture that has them changes only twice.
    if (!lines || round === 0 || isLast) {
      density.show(frame.context, 0.7 * density.meanInk(), lines ? 0.2 : 0.7);
      if (lines) strokeEdges(frame, edges, lines, classOf);
    }
    if (!isLast) yield;
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}

function addEdges(
  density: Density,
  { x, y }: Frame,
  scale: number,
  { sources, targets }: EdgeList,
  classOf: WidthClass,
  first: number,
  stride: number,
): void {
  for (let edge = first; edge < sources.length; edge += stride) {
    const from = sources[edge];
    const across = x[targets[edge]] - x[from];
    const down = y[targets[edge]] - y[from];
    const amount = classOf(edge) / (SHORT + Math.sqrt(across * across + down * down));
    density.addLine(scale * x[from], scale * y[from], scale * across, scale * down, amount);
  }
}

/** Nothing, if they are too many for lines. */
function edgesEndingInView(frame: Frame, { nodes, sources, targets }: EdgeList): number[] | undefined {
  const isInView = new Uint8Array(nodes);
  for (let node = 0; node < nodes; node++) if (isOnScreen(frame, node)) isInView[node] = 1;
  const found: number[] = [];
  for (let edge = 0; edge < sources.length; edge++)
    if (isInView[sources[edge]] | isInView[targets[edge]] && found.push(edge) > MOST_LINES) return undefined;
  return found;
}
