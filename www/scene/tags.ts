import { graph } from "../state/workspace.js";
import type { Frame } from "./frame.js";
import type { Space } from "./space.js";

const FEW_EDGES = 100;

/** A number at the first of these places that is free, if any is. With a colour it is an outlined pill. */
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
  const box = boxes.find((box) => space.isFree(box));
  if (!box) return false;
  space.take(box);
  context.beginPath();
  context.roundRect(box.left + 0.5, box.top + 0.5, width - 1, height - 1, height / 2);
  context.fillStyle = ink.paper;
  context.fill();
  context.strokeStyle = colour ?? ink.paper;
  context.lineWidth = 1;
  context.stroke();
  context.fillStyle = colour ?? ink.quiet;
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
