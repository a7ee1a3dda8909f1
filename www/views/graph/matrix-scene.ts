// The matrix as something to look into: pan, zoom, point at a cell and toggle it.

import { computed } from "@preact/signals";
import { toggleEdge } from "../../edit/actions.js";
import { Camera, TOOLS_WIDTH } from "../../scene/camera.js";
import { LiveCanvas, pointOn, takesPixels } from "../../scene/canvas.js";
import { spreadOf } from "../../scene/palettes.js";
import type { Point } from "../../scene/picking.js";
import type { Cursor } from "../../scene/Stage.js";
import { colouring } from "../../state/colours.js";
import { nodeNames } from "../../state/columns.js";
import { markScale } from "../../state/display.js";
import { onDemand } from "../../state/on-demand.js";
import { hovered, type NodePair, select, selection } from "../../state/selection.js";
import { ink } from "../../state/theme.js";
import { usesWeights } from "../../state/view.js";
import { graph, isLarge, lineage } from "../../state/workspace.js";
import {
  clipToCells,
  drawCrossing,
  drawHeadings,
  drawRules,
  fillCells,
  type Grid,
  LEAST_CELL,
  type Sheet,
} from "./draw-matrix.js";
import { arrangement, pointedPair } from "./matrix.js";

const LARGEST_CELL = 44;
const LETTER_WIDTH = 6.5;

const nameWidth = computed(
  () =>
    16 +
    LETTER_WIDTH *
      Math.min(
        11,
        nodeNames.value.reduce((most, name) => Math.max(most, name.length), 1),
      ),
);

const heaviest = computed(() => (usesWeights.value ? spreadOf(graph.value.edges.weights).high : 0));

export class MatrixScene {
  readonly camera: Camera;

  readonly #denseCells = onDemand(async () => new (await import("./dense-matrix.js")).DenseCells());
  readonly #stops: (() => void)[];

  readonly #grid = computed<Grid | undefined>(() => {
    if (!arrangement.value?.nodes.length) return undefined;
    const { width, height } = this.camera.size.value;
    const { length } = arrangement.value.nodes;
    const room = Math.min(width - (2 * TOOLS_WIDTH) / markScale.value, height - 8);
    // Names get room where they fit at once, and otherwise only when zoomed in.
    const gutter = (room - nameWidth.value) / length >= LEAST_CELL.named ? nameWidth.value : 8;
    const fitted = Math.min(LARGEST_CELL, (room - gutter) / length);
    const [left, top] = this.camera.apply([
      (width + gutter - fitted * length) / 2,
      (height + gutter - fitted * length) / 2,
    ]);
    const cell = fitted * this.camera.zoom.value;
    const margin = cell >= LEAST_CELL.named ? nameWidth.value : 8;
    return { width, height, left, top, cell, gutter: margin, ...arrangement.value };
  });

  readonly isTooFine = computed(() => (this.#grid.value?.cell ?? Infinity) < LEAST_CELL.aimed);

  constructor(surface: HTMLElement) {
    this.camera = new Camera(surface);

    const layer = (draw: (sheet: Sheet) => void) =>
      new LiveCanvas(
        surface,
        () => this.camera.size.value,
        (context) => this.#grid.value && draw({ ...this.#grid.value, context, ink: ink.value }),
      );
    const parts = [this.camera, layer((sheet) => this.#drawMarks(sheet)), layer(drawPointing)];
    this.#stops = [...parts.map((part) => () => part.stop()), lineage.subscribe(() => this.camera.goHome())];

    surface.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") point(this.#nodesAt(pointOn(surface, event)));
    });
    surface.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && point([]));
    surface.addEventListener("click", (event) =>
      this.#click(pointOn(surface, event), (event as PointerEvent).pointerType === "touch"),
    );
  }

  async loadCursor(): Promise<Cursor> {
    return (await import("./matrix-cursor.js")).matrixCursor(this.camera, () => this.#grid.peek());
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  #drawMarks(sheet: Sheet): void {
    drawHeadings(sheet, nodeNames.value, colouring.value);
    clipToCells(sheet);
    const { edges } = graph.value;
    if (isLarge.value && takesPixels(sheet.context))
      this.#denseCells()?.draw(sheet, edges, heaviest.value, this.camera.isMoving.value);
    else fillCells(sheet, edges, heaviest.value);
    drawRules(sheet);
  }

  /** A cell's row and column, or one node for a heading, or none. */
  #nodesAt([x, y]: Point): number[] {
    const grid = this.#grid.peek();
    if (!grid) return [];
    const [row, column] = [(y - grid.top) / grid.cell, (x - grid.left) / grid.cell].map(
      (at) => grid.nodes[Math.floor(at)],
    );
    const [isAbove, isBeside] = [y < Math.max(grid.top, grid.gutter), x < Math.max(grid.left, grid.gutter)];
    const nodes = [...(isAbove ? [] : [row]), ...(isBeside ? [] : [column])];
    return nodes.every((node) => node !== undefined) ? nodes : [];
  }

  #click(at: Point, isTouch: boolean): void {
    const [nodes, cell] = [this.#nodesAt(at), this.#grid.peek()?.cell ?? 0];
    if (isTouch && nodes.length < 2) point([]);
    if (nodes.length < 2) select(...nodes);
    // No one can aim at a cell that small, and a miss would change the graph.
    else if (cell < (isTouch ? LEAST_CELL.named : LEAST_CELL.aimed))
      this.camera.zoomBy(Math.min(6, (2 * LEAST_CELL.named) / cell), at);
    // A finger can't hover, so its first tap only reads the cell.
    else if (isTouch && String(nodes) !== String(pointedPair.peek())) point(nodes);
    else toggleEdge([nodes[0], nodes[1]]);
  }
}

function point(nodes: number[]): void {
  hovered.value = nodes.length === 1 ? nodes[0] : undefined;
  const pair: NodePair | undefined = nodes.length === 2 ? [nodes[0], nodes[1]] : undefined;
  if (String(pair) !== String(pointedPair.peek())) pointedPair.value = pair;
}

function drawPointing(sheet: Sheet): void {
  const { context, left, top, cell, rows } = sheet;
  clipToCells(sheet);
  const nodes = hovered.value === undefined ? selection.value : [...selection.value, hovered.value];
  drawCrossing(sheet, nodes, nodes);
  if (!pointedPair.value) return;
  const [row, column] = pointedPair.value;
  drawCrossing(sheet, [row], [column]);
  context.strokeStyle = sheet.ink.text;
  context.lineWidth = 2;
  // However small the cell, its mark can be seen.
  const [side, inset] = [Math.max(cell, 8), Math.min(0, cell - 8) / 2];
  context.strokeRect(left + rows[column] * cell + inset, top + rows[row] * cell + inset, side, side);
}
