// What text in a picture keeps off: nodes, arrowheads and edges.
import type { EdgeList } from "../engine/wasm/engine.js";
import type { Frame } from "./frame.js";
import type { Point } from "./picking.js";
import type { Box } from "./space.js";
import { pointAlong } from "./strokes.js";

const ARROW_LENGTH = 12;
/** A box has this much blank around its letters. */
const PADDING = 2;

/** The point of a box's letters that is nearest to a node. */
function nearestPoint({ x, y }: Frame, { left, top, width, height }: Box, node: number): Point {
  return [
    Math.max(left + PADDING, Math.min(x[node], left + width - PADDING)),
    Math.max(top + PADDING, Math.min(y[node], top + height - PADDING)),
  ];
}

/** From a box's letters to a node's rim. It is negative where they cover the node. */
export function clearance(frame: Frame, box: Box, node: number): number {
  const [x, y] = nearestPoint(frame, box, node);
  return Math.sqrt((x - frame.x[node]) ** 2 + (y - frame.y[node]) ** 2) - frame.radius[node];
}

/** The line from a node's rim to its name. */
export function leaderOf(frame: Frame, box: Box, node: number): [Point, Point] {
  const [[endX, endY], x, y] = [nearestPoint(frame, box, node), frame.x[node], frame.y[node]];
  const rim = frame.radius[node] / Math.hypot(endX - x, endY - y);
  return [
    [x + rim * (endX - x), y + rim * (endY - y)],
    [endX, endY],
  ];
}

/** Small boxes along that line, so that other text can keep off it. */
export function leaderTrack(frame: Frame, box: Box, node: number): Box[] {
  const [[x, y], [endX, endY]] = leaderOf(frame, box, node);
  const size = 2 * PADDING;
  return [0.2, 0.4, 0.6, 0.8].map((share) => ({
    left: x + share * (endX - x) - PADDING,
    top: y + share * (endY - y) - PADDING,
    width: size,
    height: size,
  }));
}

export function holds({ left, top, width, height }: Box, [x, y]: Point, margin = 0): boolean {
  return x > left - margin && x < left + width + margin && y > top - margin && y < top + height + margin;
}

/** Those within a label's reach. A view may draw an arrow on any edge that ends at the node that it names. */
export function arrowheadsNear(
  frame: Frame,
  { sources, targets, directed }: EdgeList,
  node: number,
  width: number,
): Point[] {
  const { x, y, radius } = frame;
  const heads: Point[] = [];
  sources.forEach((source, edge) => {
    const [from, to] = !directed && source === node ? [targets[edge], source] : [source, targets[edge]];
    const isNear = directed ? Math.hypot(x[to] - x[node], y[to] - y[node]) < width + 40 : to === node;
    const length = isNear && Math.hypot(x[to] - x[from], y[to] - y[from]);
    if (length) heads.push(pointAlong(frame, from, to, 1 - (radius[to] + ARROW_LENGTH / 2) / length));
  });
  return heads;
}

export function crossesEdge(frame: Frame, box: Box, { sources, targets }: EdgeList): boolean {
  return sources.some((from, edge) => {
    const steps =
      Math.ceil(
        Math.hypot(frame.x[from] - frame.x[targets[edge]], frame.y[from] - frame.y[targets[edge]]) / 5,
      ) + 4;
    for (let step = 1; step < Math.min(steps, 400); step++) {
      if (holds(box, pointAlong(frame, from, targets[edge], step / steps))) return true;
    }
    return false;
  });
}
