// Hover, click, drag and lasso, by mouse or touch. Whatever these don't claim pans the camera.
import { signal } from "@preact/signals";
import { type D3DragEvent, drag } from "d3-drag";
import { polygonContains } from "d3-polygon";
import { pointer, select } from "d3-selection";
import type { Placement } from "./frame.js";

type Point = [number, number];
type Grip = { x: number; y: number; node?: number };
type DragEvent = D3DragEvent<HTMLElement, unknown, Grip>;

export interface PointerTarget {
  placement(): Placement | undefined;
  isLassoMode(): boolean;
  canDrag(): boolean;
  hover(node: number | undefined): void;
  click(node: number | undefined, isAdding: boolean): void;
  drag(node: number, x: number, y: number): void;
  lasso(nodes: number[]): void;
}

export class Pointer {
  /** The outline being drawn, if any. */
  readonly outline = signal<Point[]>([]);
  readonly #target: PointerTarget;

  /** Must be made before the camera, whose listeners would otherwise take the gesture first. */
  constructor(surface: HTMLElement, target: PointerTarget) {
    this.#target = target;
    const nodeUnder = (event: PointerEvent) =>
      this.#nodeAt(pointer(event, surface), event.pointerType === "touch");
    surface.addEventListener("pointermove", (event) => {
      if (event.pointerType === "touch" || event.buttons) return;
      const node = nodeUnder(event);
      surface.classList.toggle("pointing", node !== undefined);
      target.hover(node);
    });
    surface.addEventListener("pointerleave", () => target.hover(undefined));
    surface.addEventListener("click", (event) =>
      target.click(nodeUnder(event as PointerEvent), event.shiftKey || event.metaKey),
    );
    select(surface).call(
      drag<HTMLElement, unknown, Grip | undefined>()
        .container(surface)
        .clickDistance(4)
        .subject((event: DragEvent) => this.#grip(event))
        .on("drag", ({ subject, x, y }: DragEvent) => {
          if (subject.node === undefined) this.outline.value = [...this.outline.peek(), [x, y]];
          else target.drag(subject.node, x, y);
        })
        .on("end", () => this.#closeOutline()),
    );
  }

  #grip({ x, y, sourceEvent }: DragEvent): Grip | undefined {
    if (sourceEvent.touches?.length > 1) return undefined;
    if (sourceEvent.shiftKey || this.#target.isLassoMode()) return { x, y };
    const node = this.#target.canDrag() ? this.#nodeAt([x, y], false) : undefined;
    const placement = this.#target.placement();
    return node === undefined || !placement
      ? undefined
      : { node, x: placement.x[node], y: placement.y[node] };
  }

  #closeOutline(): void {
    const [outline, placement] = [this.outline.peek(), this.#target.placement()];
    if (outline.length === 0) return;
    this.outline.value = [];
    if (outline.length < 3 || !placement) return;
    const { x, y } = placement;
    this.#target.lasso([...x.keys()].filter((node) => polygonContains(outline, [x[node], y[node]])));
  }

  #nodeAt([pointX, pointY]: Point, isTouch: boolean): number | undefined {
    const placement = this.#target.placement();
    if (!placement) return undefined;
    const { x, y, radius } = placement;
    let nearest: number | undefined;
    let leastGap = isTouch ? 16 : 5;
    for (let node = 0; node < x.length; node++) {
      const gap = Math.sqrt((x[node] - pointX) ** 2 + (y[node] - pointY) ** 2) - radius[node];
      if (gap < leastGap) [nearest, leastGap] = [node, gap];
    }
    return nearest;
  }
}
