import { graph } from "../state/workspace.js";
import { clearance } from "./clearance.js";
import type { Frame } from "./frame.js";
import { CROWD } from "./labels.js";
import type { Box, Space } from "./space.js";
import { pointAlong } from "./strokes.js";

const FEW_EDGES = 100;

/** Up to this many nodes, a tag is left out sooner than hide one. */
const FEW_NODES = 40;

/** A number at the first of these places that is free, and if it can be, off the nodes. With a colour it is a pill. */
export function drawTag(
  frame: Frame,
  space: Space,
  text: string,
  places: [number, number][],
  colour?: string,
): boolean {
  const { context, ink, magnification } = frame;
  context.font = `${colour ? 650 : 450} ${11 * magnification}px ${ink.font}`;
  const [width, height] = [context.measureText(text).width + 7 * magnification, 15 * magnification];
  const boxes = places.map(([x, y]) => ({ left: x - width / 2, top: y - height / 2, width, height }));
  const free = boxes.filter((box) => space.isFree(box));
  const radii = frame.radius.subarray(0, frame.x.length <= CROWD ? CROWD : 0);
  const hidesNoNode = (box: Box) => radii.every((radius, node) => clearance(frame, box, node) > -radius / 2);
  const box = free.find(hidesNoNode) ?? (frame.x.length > FEW_NODES ? free[0] : undefined);
  if (!box) return false;
  space.take(box);
  context.beginPath();
  context.roundRect(box.left + 0.5, box.top + 0.5, width - 1, height - 1, colour ? height / 2 : 2);
  context.fillStyle = colour ? ink.paper : ink.rule;
  context.fill();
  context.strokeStyle = colour ?? ink.paper;
  context.lineWidth = 1;
  context.stroke();
  context.fillStyle = colour ?? ink.text;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, box.left + width / 2, box.top + height / 2 + 0.5);
  return true;
}

/** A number beside a node: above it, or in a small graph wherever it is furthest from the node's edges. */
export function drawNodeTag(frame: Frame, space: Space, node: number, text: string, colour: string): void {
  const { x, y, radius, magnification } = frame;
  const { sources, targets } = graph.value.edges;
  const bearings = Array.from(sources.length <= FEW_EDGES ? sources : [], (source, edge) => {
    if (source !== node && targets[edge] !== node) return [];
    const other = source === node ? targets[edge] : source;
    return other === node ? -Math.PI / 4 : Math.atan2(y[other] - y[node], x[other] - x[node]);
  }).flat();
  const crowding = (angle: number) => Math.max(0.3, ...bearings.map((bearing) => Math.cos(angle - bearing)));
  const angles = [-2, 2, 4, 0, -3, -1, 1, 3].map((eighths) => (eighths * Math.PI) / 4);
  const down = radius[node] + 10 * magnification;
  const across = down + 3 * text.length * magnification;
  const places = angles
    .sort((a, b) => crowding(a) - crowding(b))
    .map((angle): [number, number] => [x[node] + across * Math.cos(angle), y[node] + down * Math.sin(angle)]);
  drawTag(frame, space, text, places, colour);
}

/** Places on either side of an edge's middle, for when there is no room on the edge itself. */
export function placesBeside(frame: Frame, from: number, to: number): [number, number][] {
  const [x, y] = pointAlong(frame, from, to, 0.55);
  const angle = Math.atan2(frame.y[to] - frame.y[from], frame.x[to] - frame.x[from]);
  return [1, -1].map((side) => [
    x + 20 * side * frame.magnification * Math.sin(angle),
    y - 11 * side * frame.magnification * Math.cos(angle),
  ]);
}
