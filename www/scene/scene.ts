// The one renderer behind every picture of nodes. It draws the open graph wherever a picture puts it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { colouring } from "../state/colours.js";
import { hovered, selected, selection, toggleSelected } from "../state/selection.js";
import { degrees } from "../state/structure.js";
import { ink } from "../state/theme.js";
import { graph, settings } from "../state/workspace.js";
import { Camera } from "./camera.js";
import { LiveCanvas } from "./canvas.js";
import { drawEdges, edgesAt, emphasiseEdges, sortByWidth, writeWeights } from "./edges.js";
import { type Frame, isOnScreen, type Overlay, type Placement, type Underlay } from "./frame.js";
import { Glide } from "./glide.js";
import { drawLabels, type Label, Labeller } from "./labels.js";
import { baseRadius, drawNodes } from "./nodes.js";
import type { Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { Space } from "./space.js";
import { drawRing } from "./strokes.js";

/** The side of a pane of ordinary size, in pixels. */
const ORDINARY_SIDE = 400;
const MOST_NAMED = 40;
/** The corner that the pane's buttons cover. */
const TOOLS = { width: 34, height: 82 };

export interface SceneOptions {
  picture(): Picture | undefined;
  /** Without edges, only those of the hovered node appear. */
  showsEdges: boolean;
  underlay?: Underlay;
  overlay?: Overlay;
  /** Nodes that must be named, the most important first. */
  named?(): readonly number[];
  /** While there are any, these nodes stand out and are named, and the rest of the picture fades. */
  spotlit?(): readonly number[];
  hollow?(): ReadonlySet<number>;
  /** What moves a dragged node, while nodes can be dragged. */
  mover?(): ((node: number, x: number, y: number) => void) | undefined;
  onClick?(node: number): void;
}

/** While on, a drag in any scene draws a lasso. Shift does the same. */
export const isLassoMode = signal(false);

const NO_NODES: ReadonlySet<number> = new Set();
const usesWeights = computed(() => settings.value.weights !== "ignore");
const edgesByWidth = computed(() => sortByWidth(graph.value.edges, usesWeights.value));
const hoveredEdges = computed(() =>
  hovered.value === undefined ? [] : edgesAt(graph.value.edges, hovered.value),
);

const byDegree = computed(() => {
  const degree = degrees.value;
  const nodes = Uint32Array.from(graph.value.ids.keys());
  return degree ? nodes.sort((a, b) => degree[b] - degree[a] || a - b) : nodes;
});

/** Each node's radius in a pane of ordinary size: larger for a node with more edges than is usual. */
const radii = computed(() => {
  const { nodes, sources } = graph.value.edges;
  const usual = (2 * sources.length) / nodes || 1;
  const scale = (degree = usual) => Math.min(2.6, 0.55 + 0.45 * Math.sqrt(degree / usual));
  return Float32Array.from({ length: nodes }, (_, node) => baseRadius(nodes) * scale(degrees.value?.[node]));
});

export class Scene {
  readonly camera: Camera;
  readonly #options: SceneOptions;
  readonly #glide: Glide;
  readonly #pointer: Pointer;
  readonly #stops: (() => void)[];
  readonly #labeller = computed(() => new Labeller(graph.value.ids));
  /** The unasked-for labels, kept while only the overlay changes. */
  #quietLabels?: { placement: Placement; labels: Label[] };

  readonly #highlighted = computed(() => {
    const spotlit = this.#options.spotlit?.() ?? [];
    return spotlit.length > 0
      ? new Set(spotlit)
      : selection.value.length > 1
        ? new Set(selection.value)
        : NO_NODES;
  });

  readonly #lens = computed(() => {
    const picture = this.#glide.picture.value;
    return picture && this.camera.lens(picture, 6 + 2.2 * baseRadius(graph.value.edges.nodes));
  });

  readonly #placement = computed<Placement | undefined>(() => {
    const [positions, lens] = [this.#glide.picture.value?.positions, this.#lens.value];
    if (!lens || positions?.length !== 2 * radii.value.length) return undefined;
    const { width, height } = this.camera.size.value;
    const side = Math.sqrt(width * height) / ORDINARY_SIDE;
    const growth = Math.min(side ** 0.8 * this.camera.zoom.value ** 0.5, 14 / baseRadius(radii.value.length));
    return {
      width,
      height,
      x: radii.value.map((_, node) => lens.originX + lens.scaleX * positions[2 * node]),
      y: radii.value.map((_, node) => lens.originY + lens.scaleY * positions[2 * node + 1]),
      radius: radii.value.map((radius) => radius * growth),
      magnification: Math.min(1.4, Math.max(1, side ** 0.5)),
    };
  });

  constructor(surface: HTMLElement, options: SceneOptions) {
    this.#options = options;
    this.#glide = new Glide(options.picture);
    this.#pointer = new Pointer(surface, {
      placement: () => this.#placement.peek(),
      isLassoMode: () => isLassoMode.peek(),
      canDrag: () => options.mover?.() !== undefined,
      hover: (node) => {
        hovered.value = node;
      },
      click: (node, isAdding) => this.#click(node, isAdding),
      drag: (node, x, y) => this.#drag(node, x, y),
      lasso: (nodes) => {
        selection.value = nodes;
      },
    });
    this.camera = new Camera(surface);

    // Marks are costly and often still; what moves above them is redrawn by itself.
    const canvases = [this.#drawMarks, this.#drawAbove].map(
      (draw) =>
        new LiveCanvas(
          surface,
          () => this.camera.size.value,
          (context) => {
            const placement = this.#placement.value;
            if (placement) draw.call(this, { ...placement, context, ink: ink.value });
          },
        ),
    );
    this.#stops = [
      ...[this.#glide, this.camera, ...canvases].map((part) => () => part.stop()),
      graph.subscribe(() => this.camera.goHome()),
      effect(() => this.#bringIntoView(selected.value)),
    ];
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  #click(node: number | undefined, isAdding: boolean): void {
    if (node === undefined) {
      if (!isAdding) selection.value = [];
    } else if (isAdding) {
      toggleSelected(node);
    } else {
      selection.value = [node];
      this.#options.onClick?.(node);
    }
  }

  #drag(node: number, x: number, y: number): void {
    const lens = this.#lens.peek();
    if (!lens) return;
    this.#glide.isDirect = true;
    this.#options.mover?.()?.(node, (x - lens.originX) / lens.scaleX, (y - lens.originY) / lens.scaleY);
    this.#glide.isDirect = false;
  }

  #bringIntoView(node: number | undefined): void {
    const placement = this.#placement.peek();
    if (node === undefined || !placement?.width || isOnScreen(placement, node)) return;
    untracked(() => this.camera.centreOn(placement.x[node], placement.y[node]));
  }

  #drawMarks(frame: Frame): void {
    const { showsEdges, underlay, hollow } = this.#options;
    underlay?.(frame);
    if (showsEdges) {
      const isMoving = this.#glide.isMoving.value || this.camera.isMoving.value;
      frame.context.globalAlpha = this.#highlighted.value.size > 0 ? 0.4 : 1;
      drawEdges(frame, graph.value.edges, edgesByWidth.value, isMoving);
    }
    drawNodes(frame, {
      colouring: colouring.value,
      order: byDegree.value,
      highlighted: this.#highlighted.value,
      hollow: hollow?.() ?? NO_NODES,
    });
  }

  #drawAbove(frame: Frame): void {
    const { showsEdges, overlay, named } = this.#options;
    const { edges } = graph.value;
    const space = this.#emptySpace(frame);
    const ringed = [hovered.value, selected.value].filter((node) => node !== undefined);
    const highlighted = this.#highlighted.value;
    const names = [...ringed, ...(named?.() ?? []), ...(highlighted.size <= MOST_NAMED ? highlighted : [])];
    const wanted = this.#labeller.value.placeWanted(frame, space, names);

    emphasiseEdges(frame, edges, hoveredEdges.value);
    for (const node of ringed) drawRing(frame, node, frame.ink.text);
    frame.context.save();
    overlay?.(frame, space);
    frame.context.restore();
    if (showsEdges && usesWeights.value) writeWeights(frame, space, edges, hoveredEdges.value);

    const isShown = ({ node, box }: Label) =>
      (highlighted.size === 0 || highlighted.has(node)) && !names.includes(node) && space.isFree(box);
    drawLabels(frame, [...this.#placeQuietLabels(frame).filter(isShown), ...wanted]);
    this.#drawOutline(frame);
  }

  #emptySpace({ width, height, magnification }: Frame): Space {
    const space = new Space(width, height);
    const [across, down] = [TOOLS.width * magnification, TOOLS.height * magnification];
    space.take({ left: width - across, top: height - down, width: across, height: down });
    return space;
  }

  #placeQuietLabels(frame: Frame): Label[] {
    const placement = this.#placement.value;
    if (placement && this.#quietLabels?.placement !== placement) {
      const labels = this.#labeller.value.placeOthers(frame, this.#emptySpace(frame), byDegree.value);
      this.#quietLabels = { placement, labels };
    }
    return this.#quietLabels?.labels ?? [];
  }

  #drawOutline({ context, ink }: Frame): void {
    context.beginPath();
    for (const [x, y] of this.#pointer.outline.value) context.lineTo(x, y);
    context.closePath();
    context.strokeStyle = context.fillStyle = ink.accent;
    context.lineWidth = 1.5;
    context.stroke();
    context.globalAlpha = 0.1;
    context.fill();
  }
}
