// The one renderer behind every picture of nodes. It draws the open graph wherever a picture puts it.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Column } from "../controls/table.js";
import { colouring } from "../state/colours.js";
import { nodeNames } from "../state/columns.js";
import { edgesAt } from "../state/incidence.js";
import { onDemand } from "../state/on-demand.js";
import { hovered, mentioned, selected, selection } from "../state/selection.js";
import { isLayingOut } from "../state/structure.js";
import { ink } from "../state/theme.js";
import { usesWeights } from "../state/view.js";
import { graph, isLarge, lineage } from "../state/workspace.js";
import { Camera } from "./camera.js";
import { inMarks, isLive, LiveCanvas, takesPixels } from "./canvas.js";
import { drawEdges, emphasiseEdges, widthClasses, writeWeights } from "./edges.js";
import { type Frame, isOnScreen, type Overlay, type Placement, type Underlay } from "./frame.js";
import { Gestures, type SceneEditor } from "./gestures.js";
import { Glide } from "./glide.js";
import { drawLabels, type Label, Labeller } from "./labels.js";
import type { NodeCursor } from "./node-cursor.js";
import { drawRing } from "./node-marks.js";
import { drawNodes } from "./nodes.js";
import type { Picture } from "./picture.js";
import { bySize, FEW_NODES, placementOf } from "./placement.js";
import { Space } from "./space.js";

const MOST_NAMED = 40;
/** Up to this many nodes, a name that has no room beside its node is set further out. */
const ALL_NAMED = 10;

export interface SceneOptions {
  picture(): Picture | undefined;
  /** Without edges, only those of the hovered node appear. */
  showsEdges: boolean;
  underlay?: Underlay;
  overlay?: Overlay;
  /** Claims the room of text that the underlay writes. */
  reserve?: Overlay;
  /** Nodes that must be named, the most important first. */
  named?(): readonly number[];
  /** While there are any, these nodes stand out and are named, and the rest of the picture fades. */
  spotlit?(): readonly number[];
  hollow?(): ReadonlySet<number>;
  /** What the view draws on the nodes, as columns with a row for each node. */
  facts?(): Column[];
  /** What takes the gestures that change the graph, while there is anything. */
  editor?(): SceneEditor | undefined;
  onClick?(node: number): void;
  /** Pixels kept clear around the picture, beyond the usual. */
  margin?: number;
}

const NO_NODES: ReadonlySet<number> = new Set();
const widthClass = computed(() => widthClasses(graph.value.edges, usesWeights.value));
const hoveredEdges = computed(() =>
  hovered.value === undefined ? [] : edgesAt(graph.value.edges, hovered.value),
);
export class Scene {
  readonly camera: Camera;
  readonly #cursor = signal<NodeCursor>();
  /** The pane's buttons, which labels keep clear of. */
  readonly #tools: Element | null;
  readonly #options: SceneOptions;
  readonly #glide: Glide;
  readonly #placement: ReadonlySignal<Placement | undefined>;
  readonly #gestures: Gestures;
  readonly #stops: (() => void)[];
  readonly #labeller = computed(
    () => new Labeller(nodeNames.value, this.#options.showsEdges ? graph.value.edges : undefined),
  );
  readonly #denseMarks = onDemand(async () => new (await import("./dense/marks.js")).DenseMarks());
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

  constructor(surface: HTMLElement, options: SceneOptions) {
    this.#options = options;
    this.#glide = new Glide(options.picture);
    this.#gestures = new Gestures(surface, options, () => this.#placement.peek(), this.#glide);
    this.camera = new Camera(surface);
    this.#placement = placementOf(this.#glide.picture, this.camera, options.margin);
    this.#tools = surface.nextElementSibling;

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
      lineage.subscribe(() => this.camera.goHome()),
      effect(() => this.#bringIntoView(selected.value)),
    ];
  }

  async loadCursor(): Promise<NodeCursor> {
    const { NodeCursor } = await import("./node-cursor.js");
    this.#cursor.value = new NodeCursor({
      options: this.#options,
      camera: this.camera,
      placement: () => this.#placement.peek(),
      order: () => bySize.peek(),
    });
    return this.#cursor.value;
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  #bringIntoView(node: number | undefined): void {
    const placement = this.#placement.peek();
    if (node === undefined || !placement?.width || isOnScreen(placement, node)) return;
    untracked(() => this.camera.centreOn(placement.x[node], placement.y[node]));
  }

  #drawMarks(frame: Frame): void {
    const { showsEdges, underlay, hollow } = this.#options;
    const [{ edges }, picture] = [graph.value, this.#glide.picture.value];
    const isPanning = this.camera.isMoving.value;
    const isChanging = this.#glide.isMoving.value || (showsEdges && isLayingOut.value);
    const style = {
      colouring: colouring.value,
      order: bySize.value,
      highlighted: this.#highlighted.value,
      isMoving: isLive(frame.context) && (isPanning || isChanging),
      hollow: hollow?.() ?? NO_NODES,
    };
    underlay?.(frame);
    frame.context.globalAlpha = style.highlighted.size > 0 ? 0.4 : 1;
    if (isLarge.value && takesPixels(frame.context)) {
      const [marks, motion] = [this.#denseMarks(), { isPanning, isChanging }];
      if (showsEdges) marks?.drawEdges(frame, picture, motion, edges, widthClass.value);
      marks?.drawNodes(frame, picture, motion, style);
    } else {
      if (showsEdges) drawEdges(frame, edges, widthClass.value, style.isMoving);
      drawNodes(frame, style);
    }
  }

  #drawAbove(frame: Frame): void {
    const { showsEdges, overlay, reserve, named } = this.#options;
    const { edges } = graph.value;
    const space = this.#emptySpace(frame);
    reserve?.(frame, space);
    const ringed = [hovered.value, selected.value].filter((node) => node !== undefined);
    const highlighted = this.#highlighted.value;
    const names = [
      ...(this.#cursor.value?.nodes ?? []),
      ...ringed,
      ...mentioned.value.slice(0, MOST_NAMED),
      ...(named?.() ?? []),
      ...(highlighted.size <= MOST_NAMED ? highlighted : []),
    ];
    const labels = this.#labeller.value.placeWanted(frame, space, names, "bold", highlighted);
    // In a small graph the names come before the overlay's numbers. In a larger one they get what is left.
    const isSmall = edges.nodes <= FEW_NODES;
    const unnamed = isSmall ? bySize.value.filter((node) => !names.includes(node)) : [];
    labels.push(
      ...this.#labeller.value.placeWanted(
        frame,
        space,
        unnamed,
        edges.nodes <= ALL_NAMED ? "needed" : "spare",
      ),
    );

    emphasiseEdges(frame, edges, hoveredEdges.value);
    for (const node of ringed) drawRing(frame, node, frame.ink.text);
    frame.context.save();
    overlay?.(frame, space);
    frame.context.restore();
    if (showsEdges && usesWeights.value) writeWeights(frame, space, edges, hoveredEdges.value);

    const isShown = ({ node, box }: Label) =>
      (highlighted.size === 0 || highlighted.has(node)) && !names.includes(node) && space.isFree(box);

    drawLabels(frame, [...(isSmall ? [] : this.#placeQuietLabels(frame).filter(isShown)), ...labels]);
    this.#cursor.value?.draw(frame);
    this.#gestures.draw(frame);
  }

  #emptySpace({ width, height }: Frame): Space {
    const space = new Space(width, height);
    const tools = inMarks(this.#tools?.getBoundingClientRect() ?? { width: 0, height: 0 });
    const [across, down] = [tools.width + 8, tools.height];
    space.take({ left: width - across, top: height - down, width: across, height: down });
    return space;
  }

  #placeQuietLabels(frame: Frame): Label[] {
    const placement = this.#placement.value;
    if (placement && this.#quietLabels?.placement !== placement) {
      const labels = this.#labeller.value.placeOthers(frame, this.#emptySpace(frame), bySize.value);
      this.#quietLabels = { placement, labels };
    }
    return this.#quietLabels?.labels ?? [];
  }
}
