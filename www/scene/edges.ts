import type { EdgeList } from "../engine/wasm/engine.js";
import { noteSampling } from "./canvas.js";
import { type Frame, isOnScreen, type Placement } from "./frame.js";
import type { Space } from "./space.js";
import { pointAlong, traceArrowhead, traceEdge, traceGap } from "./strokes.js";
import { drawTag } from "./tags.js";

const WIDTH_CLASSES = 6;
/** How many edges are drawn, at most. Beyond that, an even sample stands for the rest. */
const BUDGET = { moving: 6000, still: 40_000 };
/** Long edges cost more, so the budget is also one of pixels. */
const PIXELS_PER_EDGE = 60;
const PROBED_EDGES = 10_000;
/** Up to this many edges, each has its weight written on it. */
const FEW_EDGES = 30;
const MOST_CURVED = 3000;

/** An edge's line width, from 1 to `WIDTH_CLASSES`. A weight of 0 is in a class of its own, 0. */
export type WidthClass = (edge: number) => number;

export function widthClasses({ weights }: EdgeList, useWeights: boolean): WidthClass {
  if (!useWeights || weights.length === 0) return () => 1;
  let [lightest, heaviest] = [Infinity, 0];
  for (let edge = 0; edge < weights.length; edge++) {
    heaviest = Math.max(heaviest, weights[edge]);
    if (weights[edge] > 0) lightest = Math.min(lightest, weights[edge]);
  }
  const [least, span] = [Math.sqrt(lightest), Math.sqrt(heaviest) - Math.sqrt(lightest) || 1];
  return (edge) =>
    weights[edge] && 1 + Math.round(((Math.sqrt(weights[edge]) - least) / span) * (WIDTH_CLASSES - 1));
}

export function drawEdges(frame: Frame, edges: EdgeList, classOf: WidthClass, isMoving: boolean): void {
  const { x, y, width, height } = frame;
  const { sources, targets } = edges;
  const isInView = (edge: number) => {
    const [a, b] = [sources[edge], targets[edge]];
    const isBeside = Math.max(x[a], x[b]) < 0 || Math.min(x[a], x[b]) > width;
    return !isBeside && Math.max(y[a], y[b]) >= 0 && Math.min(y[a], y[b]) <= height;
  };
  // A probe of the edges says how many are in view and how long they are, without visiting them all.
  const probeStride = Math.ceil(sources.length / PROBED_EDGES);
  let [count, length] = [0, 0];
  for (let edge = 0; edge < sources.length; edge += probeStride) {
    if (!isInView(edge)) continue;
    const [a, b] = [sources[edge], targets[edge]];
    count += probeStride;
    length += probeStride * Math.min(Math.abs(x[a] - x[b]) + Math.abs(y[a] - y[b]), width);
  }
  const budget = isMoving ? BUDGET.moving : BUDGET.still;
  const stride = Math.ceil(Math.max(count / budget, length / (PIXELS_PER_EDGE * budget), 1));
  noteSampling(frame.context, stride);
  const sample: number[] = [];
  for (let edge = 0; edge < sources.length; edge += stride) if (isInView(edge)) sample.push(edge);
  strokeEdges(frame, { ...edges, directed: edges.directed && !(isMoving && count > 1000) }, sample, classOf);
}

/** The more they are, the thinner and fainter. */
export function strokeEdges(frame: Frame, edges: EdgeList, shown: number[], classOf: WidthClass): void {
  const { context, ink, magnification } = frame;
  const { sources, targets, directed } = edges;
  const count = shown.length;
  const byWidth = Array.from({ length: WIDTH_CLASSES + 1 }, (): number[] => []);
  for (const edge of shown) byWidth[classOf(edge)].push(edge);
  // Lines of a pixel or less take the canvas's quick path.
  const thinnest = count > 1000 ? 1 / devicePixelRatio : (count > FEW_EDGES ? 1 : 1.6) * magnification;

  context.strokeStyle = context.fillStyle = ink.edge;
  context.globalAlpha *= Math.min(0.8, Math.max(0.07, 3.4 / count ** 0.3) * Math.sqrt(devicePixelRatio));
  byWidth.forEach((members, widthClass) => {
    context.lineWidth = thinnest + Math.max(0, widthClass - 1) * 0.7 * Math.min(1, 600 / count);
    context.setLineDash(widthClass === 0 ? [2, 4] : []);
    context.beginPath();
    for (const edge of members) traceEdge(frame, sources[edge], targets[edge]);
    context.stroke();
    if (!directed) return;
    context.beginPath();
    const size = (count > 1000 ? 3 : 5) * magnification + 1.6 * context.lineWidth;
    for (const edge of members) {
      traceArrowhead(frame, sources[edge], targets[edge], size);
    }
    context.fill();
  });
  context.globalAlpha = 1;
}

/** Whether an arc has an opposite one. In a large graph none is said to, as a curve would not show. */
export function opposition({ nodes, sources, targets, directed }: EdgeList): Placement["isOpposed"] {
  if (!directed || sources.length > MOST_CURVED) return undefined;
  const arcs = new Set(Array.from(sources, (source, arc) => source * nodes + targets[arc]));
  return (from, to) => arcs.has(from * nodes + to) && arcs.has(to * nodes + from);
}

export function emphasiseEdges(
  frame: Frame,
  { sources, targets, directed }: EdgeList,
  edges: number[],
): void {
  const { context, ink, magnification } = frame;
  const shown = edges.slice(0, BUDGET.moving);
  context.strokeStyle = context.fillStyle = ink.text;
  context.lineWidth = shown.length > 100 ? 0.5 : 1.2 * magnification;
  context.globalAlpha = 0.6;
  context.beginPath();
  for (const edge of shown) traceGap(frame, sources[edge], targets[edge]);
  context.stroke();
  context.beginPath();
  if (directed)
    for (const edge of shown) traceArrowhead(frame, sources[edge], targets[edge], 7 * magnification);
  context.fill();
  context.globalAlpha = 1;
}

/** On every edge of a small graph, and otherwise on the emphasised ones. */
export function writeWeights(frame: Frame, space: Space, edges: EdgeList, emphasised: number[]): void {
  const { sources, targets, weights } = edges;
  if (weights.length === 0) return;
  for (const edge of weights.length <= FEW_EDGES ? weights.keys() : emphasised.slice(0, 2 * FEW_EDGES)) {
    const [from, to] = [sources[edge], targets[edge]];
    if (!isOnScreen(frame, from) && !isOnScreen(frame, to)) continue;
    // Nearer the head, so that the weights of two opposite arcs keep apart.
    const shares = edges.directed ? [0.68, 0.8] : [0.5, 0.35, 0.65];
    const places = shares.map((share) => pointAlong(frame, from, to, share));
    drawTag(frame, space, String(Number(weights[edge].toPrecision(3))), places);
  }
}
