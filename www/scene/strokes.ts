// The shapes of edges. Everything that runs along an edge uses these, so that it lies on the drawn line.
import type { Frame, Placement } from "./frame.js";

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
