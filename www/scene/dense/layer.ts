// A bitmap of marks that are too many to draw in every frame. While the camera moves, it is only shifted.

import { signal } from "@preact/signals";
import { markScale } from "../../state/display.js";
import type { Lens } from "../camera.js";
import { isLive, newContext } from "../canvas.js";

const MOST_PIXELS = { live: 1_200_000, saved: 5_000_000 };
/** A moving bitmap is painted afresh once it has slid by this share of the pane, or been scaled this much. */
const STALE = { slide: 0.3, scale: 2 };
/** And then only if the frames since have had this many times as long as that takes. */
const REST_PER_PAINT = 8;

interface Viewport {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  lens: Lens;
}

/** Paints on a context with `scale` pixels to a unit. If it is a generator, each `yield` ends a frame, and at once it has none. */
type Painting = (context: CanvasRenderingContext2D, scale: number, isAtOnce?: boolean) => unknown;

export interface Motion {
  /** Whether the camera moves. */
  isPanning: boolean;
  /** Whether the marks themselves are about to move again, so that detail would be wasted. */
  isChanging?: boolean;
}

export class Layer {
  readonly #context = newContext();
  /** Changing it asks for another frame. */
  readonly #turns = signal(0);
  #painted?: { inputs: unknown[]; lens: Lens; restsUntil: number };
  #unfinished?: Iterator<unknown>;

  /** `inputs` are all that the painting depends on, besides the viewport. */
  draw(view: Viewport, inputs: unknown[], { isPanning, isChanging }: Motion, paint: Painting): void {
    const { context, width, height, lens } = view;
    if (!isLive(context)) {
      drawWhole(view, paint);
      return;
    }
    const scale = Math.min(
      markScale.value * devicePixelRatio,
      Math.sqrt(MOST_PIXELS.live / (width * height)),
    );
    const all = [...inputs, width, height, scale];
    let painted = this.#painted;
    if (!painted?.inputs.every((input, at) => input === all[at]) || isStale(painted, view, isPanning)) {
      const start = performance.now();
      resize(this.#context, view, scale);
      this.#unfinished = paint(this.#context, scale) as Iterator<unknown> | undefined;
      this.#paintOn();
      const now = performance.now();
      painted = this.#painted = { inputs: all, lens, restsUntil: now + REST_PER_PAINT * (now - start) };
    } else if (!isPanning && !isChanging) this.#paintOn();
    if (this.#unfinished && !isPanning && !isChanging) this.#turns.value++;

    const { left, top, zoom } = shiftOf(painted.lens, lens);
    const { canvas } = this.#context;
    context.imageSmoothingEnabled = !isPanning;
    context.drawImage(canvas, left, top, (zoom * canvas.width) / scale, (zoom * canvas.height) / scale);
  }

  #paintOn(): void {
    if (this.#unfinished?.next().done) this.#unfinished = undefined;
  }
}

/** For a picture that is being saved: at its own sharpness, and at once. */
function drawWhole(view: Viewport, paint: Painting): void {
  const { context, width, height } = view;
  const scale = Math.min(context.getTransform().a, Math.sqrt(MOST_PIXELS.saved / (width * height)));
  const bitmap = newContext();
  resize(bitmap, view, scale);
  (paint(bitmap, scale, true) as Iterator<unknown> | undefined)?.next();
  context.drawImage(bitmap.canvas, 0, 0, bitmap.canvas.width / scale, bitmap.canvas.height / scale);
}

function resize(bitmap: CanvasRenderingContext2D, { width, height }: Viewport, scale: number): void {
  Object.assign(bitmap.canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  bitmap.scale(scale, scale);
}

/** Where a bitmap that was painted through one lens lies through another. */
function shiftOf(then: Lens, now: Lens) {
  const zoom = now.scaleX / then.scaleX;
  return { left: now.originX - zoom * then.originX, top: now.originY - zoom * then.originY, zoom };
}

function isStale(painted: { lens: Lens; restsUntil: number }, view: Viewport, isPanning: boolean): boolean {
  const { left, top, zoom } = shiftOf(painted.lens, view.lens);
  if (!isPanning) return left !== 0 || top !== 0 || zoom !== 1;
  const uncovered = (start: number, side: number) => Math.max(start / side, 1 - zoom - start / side);
  const slide = Math.max(uncovered(left, view.width), uncovered(top, view.height));
  return (slide > STALE.slide || zoom > STALE.scale) && performance.now() > painted.restsUntil;
}
