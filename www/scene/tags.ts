import type { Frame } from "./frame.js";
import type { Space } from "./space.js";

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

/** A number beside a node. */
export function drawNodeTag(frame: Frame, space: Space, node: number, text: string, colour: string): void {
  const [x, y, gap] = [frame.x[node], frame.y[node], frame.radius[node] + 9 * frame.magnification];
  const side = gap + 3 * text.length;
  drawTag(
    frame,
    space,
    text,
    [
      [x, y - gap],
      [x, y + gap],
      [x - side, y],
      [x + side, y],
    ],
    colour,
  );
}
