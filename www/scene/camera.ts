// Pan and zoom, and the map between a picture's coordinates and the screen.

import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { figure } from "../controls/numbers.js";
import { markScale } from "../state/display.js";
import { inMarks } from "./canvas.js";
import { hintAtZoom, isForHost } from "./host-scroll.js";
import type { Picture } from "./picture.js";

const ZOOM_RANGE: [number, number] = [0.5, 10_000];
/** In doublings. d3 takes Ctrl with the wheel for a pinch, which would make one notch zoom fourfold. */
const LONGEST_WHEEL_STEP = 0.4;

export const ZOOM_STEP = 1.5;
/** The buttons at a pane's right, in CSS pixels. */
export const TOOLS_WIDTH = 40;
/** The share of the pane that a key pans by. */
const PAN_SHARE = 0.2;
const PANS: Partial<Record<string, [way: string, across: number, down: number]>> = {
  w: ["up", 0, -1],
  a: ["left", -1, 0],
  s: ["down", 0, 1],
  d: ["right", 1, 0],
};

/** screen = origin + scale × picture. */
export interface Lens {
  originX: number;
  originY: number;
  scaleX: number;
  scaleY: number;
}

/** Where a picture's positions lie on screen. */
export function throughLens(positions: Float32Array, { originX, originY, scaleX, scaleY }: Lens) {
  const [x, y] = [new Float32Array(positions.length / 2), new Float32Array(positions.length / 2)];
  for (let node = 0; node < x.length; node++) {
    x[node] = originX + scaleX * positions[2 * node];
    y[node] = originY + scaleY * positions[2 * node + 1];
  }
  return { x, y };
}

/** d3 keeps its transform in CSS pixels. */
function inPixels([x, y]: [number, number]): [number, number] {
  return [x * markScale.value, y * markScale.value];
}

export class Camera {
  readonly #box = signal({ width: 0, height: 0 });
  readonly size = computed(() => inMarks(this.#box.value));
  readonly isMoving = signal(false);
  readonly #transform = signal(zoomIdentity);
  readonly zoom = computed(() => this.#transform.value.k);
  readonly isHome = computed(() => this.#transform.value === zoomIdentity);
  readonly #behaviour = zoom<HTMLElement, unknown>().scaleExtent(ZOOM_RANGE).clickDistance(4);
  readonly #surface: HTMLElement;
  readonly #observer: ResizeObserver;

  constructor(surface: HTMLElement) {
    this.#surface = surface;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#box.value = { width: contentRect.width, height: contentRect.height };
    });
    this.#observer.observe(surface);
    const [isUsual, wheelDelta] = [this.#behaviour.filter(), this.#behaviour.wheelDelta()];
    this.#behaviour
      .filter((event) => !isForHost(event) && isUsual.call(surface, event, undefined))
      .wheelDelta((event) => {
        const step = Reflect.apply(wheelDelta, surface, [event]);
        return Math.sign(step) * Math.min(LONGEST_WHEEL_STEP, Math.abs(step));
      })
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#transform.value = transform;
        this.isMoving.value = true;
      })
      .on("end", () => {
        this.isMoving.value = false;
      });
    hintAtZoom(surface);
    select(surface).call(this.#behaviour).on("dblclick.zoom", null);
  }

  /** Unzoomed, the picture fills the pane but for a margin. */
  lens({ halfWidth, halfHeight, stretch }: Picture, margin: number): Lens {
    const { width, height } = this.size.value;
    const [k, [x, y]] = [this.zoom.value, this.apply([0, 0])];
    // The sides need more room than the top and bottom, for labels and the pane's buttons.
    const aside = Math.min(Math.max(2.2 * margin, TOOLS_WIDTH / markScale.value + 6), 0.14 * width);
    const across = Math.max(1, width / 2 - aside) / Math.max(halfWidth, 0.1);
    const down = Math.max(1, height / 2 - margin) / Math.max(halfHeight, 0.1);
    return {
      originX: x + (k * width) / 2,
      originY: y + (k * height) / 2,
      scaleX: k * Math.min(across, stretch * down),
      scaleY: k * Math.min(down, stretch * across),
    };
  }

  /** Where a point of the unzoomed pane is now. */
  apply(point: [number, number]): [number, number] {
    const [x, y] = this.#transform.value.apply(inPixels(point));
    return [x / markScale.value, y / markScale.value];
  }

  /** About this point of the screen, or about the middle. */
  zoomBy(factor: number, point?: [number, number]): void {
    this.#behaviour.scaleBy(select(this.#surface), factor, point && inPixels(point));
  }

  /** Pans so that this point of the screen comes to the middle. */
  centreOn(x: number, y: number): void {
    this.#behaviour.translateTo(select(this.#surface), ...this.#transform.peek().invert(inPixels([x, y])));
  }

  /** Pans or zooms if this is a key for that, and says what it did. */
  steer(key: string, about?: [number, number]): string | undefined {
    const { width, height } = this.size.peek();
    const [way, across = 0, down = 0] = PANS[key] ?? [];
    if (way) {
      this.centreOn(width * (0.5 + PAN_SHARE * across), height * (0.5 + PAN_SHARE * down));
      return `Panned ${way}`;
    }
    if (key === "0") this.goHome();
    else if (key === "+" || key === "=") this.zoomBy(ZOOM_STEP, about);
    else if (key === "-") this.zoomBy(1 / ZOOM_STEP, about);
    else return undefined;
    return `Zoom ${figure(this.zoom.peek(), 3)}×`;
  }

  goHome(): void {
    this.#behaviour.transform(select(this.#surface), zoomIdentity);
  }

  stop(): void {
    this.#observer.disconnect();
  }
}
