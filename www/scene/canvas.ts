import { effect, signal } from "@preact/signals";
import { pointer } from "d3-selection";
import { markScale } from "../state/display.js";

/** Changes when something outside the page's state changes how text and lines come out. */
const display = signal(0);
document.fonts.addEventListener("loadingdone", () => display.value++);
addEventListener("resize", () => display.value++);

const drawings = new WeakMap<Element, (context: CanvasRenderingContext2D) => void>();

export function newContext(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
}

/** Draws what the live canvases in `parent` show once more, from the lowest up, on another context. */
export function replay(parent: Element, context: CanvasRenderingContext2D): void {
  for (const canvas of parent.querySelectorAll("canvas")) {
    context.save();
    drawings.get(canvas)?.(context);
    context.restore();
  }
}

/** A picture that is being saved doesn't move, so it takes none of the short cuts of one that does. */
export function isLive(context: CanvasRenderingContext2D): boolean {
  return context.canvas.isConnected;
}

/** The contexts that take shapes alone, as SVG does, each with what its picture has had to leave out. */
export const omissions = new WeakMap<CanvasRenderingContext2D, Set<string>>();

export function takesPixels(context: CanvasRenderingContext2D): boolean {
  return !omissions.has(context);
}

/** Has a picture of shapes say that it holds only one in `stride` of the edges. */
export function noteSampling(context: CanvasRenderingContext2D, stride: number): void {
  if (stride > 1) omissions.get(context)?.add(`This SVG holds an even sample of the edges: 1 in ${stride}.`);
}

/** A canvas that is drawn again, at most once a frame, whenever a signal that `draw` read changes. */
export class LiveCanvas {
  readonly #canvas = document.createElement("canvas");
  readonly #size: () => { width: number; height: number };
  readonly #draw: (context: CanvasRenderingContext2D) => void;
  #stopWatching?: () => void;
  #frame = 0;

  constructor(
    parent: HTMLElement,
    size: () => { width: number; height: number },
    draw: (context: CanvasRenderingContext2D) => void,
  ) {
    this.#size = size;
    this.#draw = draw;
    drawings.set(this.#canvas, draw);
    parent.append(this.#canvas);
    this.#schedule();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#stopWatching?.();
    this.#canvas.remove();
  }

  #schedule(): void {
    this.#frame = requestAnimationFrame(() => {
      this.#stopWatching?.();
      let isDrawn = false;
      this.#stopWatching = effect(() => {
        if (isDrawn) this.#schedule();
        else this.#redraw();
        isDrawn = true;
      });
    });
  }

  #redraw(): void {
    display.value;
    const size = this.#size();
    const [width, height] = [size.width, size.height].map((length) =>
      Math.round(length * markScale.value * devicePixelRatio),
    );
    const context = this.#canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    context.reset();
    context.scale(width / size.width, height / size.height);
    this.#draw(context);
  }
}

export interface Size {
  width: number;
  height: number;
}

/** A size in CSS pixels, in the units that canvases are drawn in. */
export function inMarks({ width, height }: Size): Size {
  return { width: width / markScale.value, height: height / markScale.value };
}

/** Where on a surface an event happened, in those units. */
export function pointOn(surface: HTMLElement, event: Event): [number, number] {
  const [x, y] = pointer(event, surface);
  return [x / markScale.peek(), y / markScale.peek()];
}

/** A live canvas that follows its element's size, for a picture that has no camera. */
export function fillWithCanvas(
  element: HTMLElement,
  draw: (context: CanvasRenderingContext2D, size: Size) => void,
): { size(): Size; stop(): void } {
  const size = signal<Size>({ width: 0, height: 0 });
  const resizing = new ResizeObserver(([{ contentRect }]) => {
    size.value = { width: contentRect.width, height: contentRect.height };
  });
  resizing.observe(element);
  const canvas = new LiveCanvas(
    element,
    () => inMarks(size.value),
    (context) => draw(context, inMarks(size.value)),
  );
  return {
    size: () => inMarks(size.peek()),
    stop() {
      resizing.disconnect();
      canvas.stop();
    },
  };
}
