// The search's frontier as it spreads, and then the shortest paths that it found.
import { figure } from "../../controls/numbers.js";
import type { Paths } from "../../engine/wasm/engine.js";
import type { Frame } from "../../scene/frame.js";
import { drawRing, traceCircle } from "../../scene/node-marks.js";
import type { Space } from "../../scene/space.js";
import { drawPathArcs, pointAlong, strokeEdge } from "../../scene/strokes.js";
import { drawNodeTag } from "../../scene/tags.js";
import { graph } from "../../state/workspace.js";
import { pointedPair } from "./matrix.js";
import { ends, route, searched } from "./route.js";

const MOST_DRAWN = 4000;
/** More distances than this would bury the nodes. */
const MOST_TAGS = 40;

export function drawRoute(frame: Frame, space: Space): void {
  const { source, target } = ends.value;
  if (route.value && searched.value < 1) drawSearch(frame, space, route.value);
  else if (route.value) drawPaths(frame, space, route.value);
  for (const end of [source, target]) if (end !== undefined) drawRing(frame, end, frame.ink.accent, 3);
  if (pointedPair.value) {
    const stroke = { colour: frame.ink.text, width: 2, dashes: [4, 3], hasArrow: graph.value.edges.directed };
    strokeEdge(frame, ...pointedPair.value, stroke);
  }
}

function drawSearch(frame: Frame, space: Space, { order, distances, parents }: Paths): void {
  const { context, ink, magnification } = frame;
  const reach = searched.value * distances[order[order.length - 1]];
  const stride = Math.ceil(order.length / MOST_DRAWN);
  const tips: [number, number][] = [];
  context.beginPath();
  for (let at = 1; at < order.length; at += stride) {
    const [node, parent] = [order[at], parents[order[at]]];
    if (distances[parent] > reach) continue;
    const share =
      distances[node] <= reach ? 1 : (reach - distances[parent]) / (distances[node] - distances[parent]);
    const tip = pointAlong(frame, parent, node, share);
    context.moveTo(frame.x[parent], frame.y[parent]);
    context.lineTo(...tip);
    if (share < 1) tips.push(tip);
  }
  context.strokeStyle = context.fillStyle = ink.accent;
  context.lineWidth = order.length > 300 ? 0.7 : 1.6 * magnification;
  context.stroke();
  context.beginPath();
  for (const tip of tips) traceCircle(context, ...tip, (order.length > 300 ? 1.5 : 3) * magnification);
  context.fill();
  for (const node of order.length <= MOST_TAGS ? order : []) {
    if (distances[node] <= reach) drawNodeTag(frame, space, node, figure(distances[node], 3), ink.accent);
  }
}

function drawPaths(frame: Frame, space: Space, paths: Paths): void {
  drawPathArcs(frame, paths);
  const reached = new Set(paths.arcs.targets);
  for (const node of reached.size <= MOST_TAGS ? reached : [ends.value.target as number]) {
    drawNodeTag(frame, space, node, figure(paths.distances[node], 3), frame.ink.accent);
  }
}
