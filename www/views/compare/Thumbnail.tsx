// A small picture of an embedding, in the colours and with the selection of every other.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fillWithCanvas, type Size } from "../../scene/canvas.js";
import type { Frame } from "../../scene/frame.js";
import { drawNodes, radiiFor } from "../../scene/nodes.js";
import { pictureOf } from "../../scene/picture.js";
import { drawRing } from "../../scene/strokes.js";
import { colouring } from "../../state/colours.js";
import { hovered, selected, selection } from "../../state/selection.js";
import { ink } from "../../state/theme.js";

/** The side of a pane in which nodes have their usual size, in pixels. */
const ORDINARY_SIDE = 190;
/** A larger graph is drawn by an even sample of this many nodes. */
const MOST_NODES = 4000;

export function Thumbnail({ positions }: { positions?: Float32Array }): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  const shown = useSignal(positions);
  shown.value = positions;
  useEffect(() => {
    const draw = (context: CanvasRenderingContext2D, size: Size) =>
      shown.value && drawThumbnail(context, size, shown.value);
    return fillWithCanvas(host.current as HTMLSpanElement, draw).stop;
  }, [shown]);
  return <span class="thumbnail" ref={host} />;
}

export function drawThumbnail(
  context: CanvasRenderingContext2D,
  { width, height }: Size,
  raw: Float32Array,
): void {
  const { positions, halfWidth, halfHeight } = pictureOf(raw, {});
  const nodes = positions.length / 2;
  if (nodes !== colouring.value.indices.length) return;
  const growth = Math.min(width, height) / ORDINARY_SIDE;
  const radius = radiiFor(nodes).map((radius) => Math.max(0.7, radius * growth));
  const margin = 3 + (radius[0] ?? 0);
  const scale = Math.min((width / 2 - margin) / (halfWidth || 1), (height / 2 - margin) / (halfHeight || 1));
  const lens = { originX: width / 2, originY: height / 2, scaleX: scale, scaleY: scale };
  const x = radius.map((_, node) => lens.originX + scale * positions[2 * node]);
  const y = radius.map((_, node) => lens.originY + scale * positions[2 * node + 1]);
  const frame: Frame = { context, ink: ink.value, width, height, lens, x, y, radius, magnification: 1 };
  const stride = Math.ceil(nodes / MOST_NODES);
  drawNodes(frame, {
    colouring: colouring.value,
    order: Uint32Array.from(radius.keys()).filter((node) => node % stride === 0),
    highlighted: new Set(selection.value.length > 1 ? selection.value : []),
    hollow: new Set(),
    isMoving: false,
  });
  for (const node of [hovered.value, selected.value])
    if (node !== undefined) drawRing(frame, node, frame.ink.text, 1.5);
}
