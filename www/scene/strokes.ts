// The shapes of edges. Everything that runs along an edge uses these, so that it lies on the drawn line.
import type { Paths } from "../engine/wasm/engine.js";
import type { Frame, Placement } from "./frame.js";

const MOST_PATH_ARCS = 2000;

/** A self-loop is a small circle at the node's upper right. */
function loopOf({ x, y, radius }: Placement, node: number) {
  const size = Math.max(4, radius[node] * 0.85);
  const offset = (radius[node] + size * 0.45) * Math.SQRT1_2;
  return { x: x[node] + offset, y: y[node] - offset, size };
}

/** The point this share of the way along an edge. */
export function pointAlong(placement: Placement, from: number, to: number, share: number): [number, number] {
  const { x, y } = placement;
  if (from !== to) return [x[from] + (x[to] - x[from]) * share, y[from] + (y[to] - y[from]) * share];
  const loop = loopOf(placement, from);
  const angle = Math.PI * (0.75 + 2 * share);
  return [loop.x + loop.size * Math.cos(angle), loop.y + loop.size * Math.sin(angle)];
}

/** Adds an edge to the current path, from centre to centre. */
export function traceEdge(frame: Frame, from: number, to: number): void {
  const { context, x, y } = frame;
  if (from === to) {
    const loop = loopOf(frame, from);
    traceCircle(context, loop.x, loop.y, loop.size);
  } else {
    context.moveTo(x[from], y[from]);
    context.lineTo(x[to], y[to]);
  }
}

/** Like `traceEdge`, but from rim to rim, for a line drawn above the nodes. */
export function traceGap(frame: Frame, from: number, to: number, clearance = 1): void {
  const { context, x, y, radius } = frame;
  const length = Math.hypot(x[to] - x[from], y[to] - y[from]);
  if (from === to) {
    traceEdge(frame, from, to);
  } else if (length > radius[from] + radius[to] + 1 + clearance) {
    context.moveTo(...pointAlong(frame, from, to, (radius[from] + 1) / length));
    context.lineTo(...pointAlong(frame, to, from, (radius[to] + clearance) / length));
  }
}

/** Adds an arrowhead whose tip touches the rim of `to`. */
export function traceArrowhead(
  { context, x, y, radius }: Frame,
  from: number,
  to: number,
  size: number,
): void {
  const length = Math.hypot(x[to] - x[from], y[to] - y[from]);
  if (length < radius[from] + radius[to] + size) return;
  const [alongX, alongY] = [(x[to] - x[from]) / length, (y[to] - y[from]) / length];
  const [tipX, tipY] = [x[to] - alongX * (radius[to] + 0.5), y[to] - alongY * (radius[to] + 0.5)];
  context.moveTo(tipX, tipY);
  context.lineTo(tipX - size * (alongX - 0.45 * alongY), tipY - size * (alongY + 0.45 * alongX));
  context.lineTo(tipX - size * (alongX + 0.45 * alongY), tipY - size * (alongY - 0.45 * alongX));
}

export function traceCircle(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawRing({ context, x, y, radius }: Frame, node: number, colour: string, width = 2): void {
  context.beginPath();
  traceCircle(context, x[node], y[node], radius[node] + 1.5 + width / 2);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Marks the nodes that a classifier got wrong. */
export function crossOut({ context, ink, x, y, radius }: Frame, nodes: Iterable<number>): void {
  context.beginPath();
  let size = 0;
  for (const node of nodes) {
    size = Math.max(2, radius[node] * 0.9);
    for (const slope of [1, -1]) {
      context.moveTo(x[node] - size, y[node] - slope * size);
      context.lineTo(x[node] + size, y[node] + slope * size);
    }
  }
  context.strokeStyle = ink.text;
  context.lineWidth = Math.min(2, size / 2.2);
  context.stroke();
}

export interface Stroke {
  colour: string;
  width: number;
  dashes?: number[];
  hasArrow?: boolean;
}

/** One line between two nodes, from rim to rim. Widths are for a pane of ordinary size. */
export function strokeEdge(
  frame: Frame,
  from: number,
  to: number,
  { colour, width, dashes = [], hasArrow }: Stroke,
): void {
  const { context, magnification } = frame;
  const head = (5 + 2 * width) * magnification;
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = width * magnification;
  context.setLineDash(dashes);
  context.beginPath();
  traceGap(frame, from, to, hasArrow ? 0.8 * head : 1);
  context.stroke();
  context.setLineDash([]);
  context.beginPath();
  if (hasArrow) traceArrowhead(frame, from, to, head);
  context.fill();
}

/** Shortest paths. An edge is wider the more of them use it. */
export function drawPathArcs(frame: Frame, { arcs, count }: Paths): void {
  arcs.amounts.subarray(0, MOST_PATH_ARCS).forEach((paths, arc) => {
    const width = 1.2 + 2.3 * (paths / count || 0);
    strokeEdge(frame, arcs.sources[arc], arcs.targets[arc], {
      colour: frame.ink.accent,
      width,
      hasArrow: true,
    });
  });
}
