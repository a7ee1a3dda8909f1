// The adjacency matrix on a canvas. The cost is that of the edges, however many cells there are.

import { figure } from "../../controls/numbers.js";
import type { EdgeList } from "../../engine/wasm/engine.js";
import { noteSampling } from "../../scene/canvas.js";
import type { Colouring, Ink } from "../../scene/frame.js";

/** In pixels: the least cell that a mouse can aim at, or that has grid lines, a name or its number. */
export const LEAST_CELL = { aimed: 3, ruled: 5, named: 9, written: 19 };
/** The strip of the nodes' colours along the top and the left. */
const BAND = 5;
/** In an SVG, an even sample of this many edges stands for the rest. */
const MOST_EDGES = 400_000;

/** Where the matrix lies. Its cells show only to the right of and below the gutter, which holds the names. */
export interface Grid {
  width: number;
  height: number;
  left: number;
  top: number;
  cell: number;
  gutter: number;
  nodes: Uint32Array;
  rows: Uint32Array;
}

export interface Sheet extends Grid {
  context: CanvasRenderingContext2D;
  ink: Ink;
}

function visible(start: number, from: number, to: number, { cell, nodes }: Grid): number[] {
  const [first, end] = [
    Math.max(0, Math.floor((from - start) / cell)),
    Math.min(nodes.length, Math.ceil((to - start) / cell)),
  ];
  // Rows thinner than a pixel are sampled.
  const stride = Math.max(1, Math.floor(1 / cell));
  return Array.from(
    { length: Math.max(0, Math.ceil((end - first) / stride)) },
    (_, at) => first + at * stride,
  );
}

const visibleRows = (grid: Grid) => visible(grid.top, grid.gutter, grid.height, grid);
const visibleColumns = (grid: Grid) => visible(grid.left, grid.gutter, grid.width, grid);

export function clipToCells({ context, gutter, width, height }: Sheet): void {
  context.beginPath();
  context.rect(gutter, gutter, width, height);
  context.clip();
}

/** How strongly a cell shows its weight. */
export function cellStrength(weight: number, heaviest: number): number {
  return 0.4 + 0.6 * Math.sqrt(weight / heaviest);
}

/** The cells in view. `heaviest` is the largest weight, or 0 where weights aren't shown. */
export function fillCells(
  sheet: Sheet,
  { sources, targets, weights, directed }: EdgeList,
  heaviest: number,
): void {
  const { context, ink, left, top, cell, rows, width, height } = sheet;
  const isWritten = cell >= LEAST_CELL.written;
  context.font = `550 ${Math.min(15, cell * 0.5)}px ${ink.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = ink.edge;
  for (const row of isWritten ? visibleRows(sheet) : []) {
    for (const column of visibleColumns(sheet))
      context.fillText("0", left + (column + 0.5) * cell, top + (row + 0.5) * cell);
  }

  const [size, plain] = [Math.max(cell, 1), cell < 0.5 ? 0.55 : 1];
  const fill = (from: number, to: number, edge: number) => {
    const x = left + rows[to] * cell;
    const y = top + rows[from] * cell;
    if (x < -size || y < -size || x > width || y > height) return;
    context.globalAlpha = heaviest > 0 && !isWritten ? cellStrength(weights[edge], heaviest) : plain;
    context.fillRect(x, y, size, size);
    if (!isWritten) return;
    context.fillStyle = ink.paper;
    context.fillText(figure(heaviest > 0 ? weights[edge] : 1, 3), x + cell / 2, y + cell / 2, cell - 3);
    context.fillStyle = ink.accent;
  };
  context.fillStyle = ink.accent;
  // Zoomed in, few edges are in view, and none of them may be left out.
  const stride = cell > 0.1 ? 1 : Math.ceil(sources.length / MOST_EDGES);
  noteSampling(context, stride);
  for (let edge = 0; edge < sources.length; edge += stride) {
    fill(sources[edge], targets[edge], edge);
    if (!directed && sources[edge] !== targets[edge]) fill(targets[edge], sources[edge], edge);
  }
  context.globalAlpha = 1;
}

export function drawRules(sheet: Sheet): void {
  const { context, ink, left, top, cell, nodes } = sheet;
  const side = cell * nodes.length;
  context.fillStyle = context.strokeStyle = ink.rule;
  if (cell >= LEAST_CELL.ruled) {
    for (const row of visibleRows(sheet)) context.fillRect(left, top + row * cell - 0.5, side, 1);
    for (const column of visibleColumns(sheet)) context.fillRect(left + column * cell - 0.5, top, 1, side);
  }
  context.strokeRect(left, top, side, side);
}

/** Each row's and column's colour, and its name where there is room. */
export function drawHeadings(sheet: Sheet, names: readonly string[], { palette, indices }: Colouring): void {
  const { context, ink, left, top, cell, nodes, gutter } = sheet;
  const [edgeX, edgeY] = [Math.max(left, gutter), Math.max(top, gutter)];
  const fontSize = Math.min(13, Math.max(9, cell * 0.8));
  context.font = `450 ${fontSize}px ${ink.font}`;
  context.textBaseline = "middle";
  const write = (node: number, x: number, y: number, room: number) => {
    let text = names[node];
    for (let keep = Math.min(text.length, 30); keep > 1 && context.measureText(text).width > room; keep--) {
      text = `${[...names[node]].slice(0, keep - 1).join("")}…`;
    }
    context.fillStyle = ink.quiet;
    context.fillText(text, x, y);
  };

  context.textAlign = "right";
  for (const row of visibleRows(sheet)) {
    const y = top + row * cell;
    context.fillStyle = palette[indices[nodes[row]]];
    context.fillRect(
      edgeX - BAND - 1,
      Math.max(y, gutter),
      BAND,
      Math.max(1.5, cell - Math.max(0, gutter - y)),
    );
    if (cell >= LEAST_CELL.named && y + cell / 2 > gutter)
      write(nodes[row], edgeX - BAND - 5, y + cell / 2, edgeX - BAND - 9);
  }
  const isUpright =
    cell >= LEAST_CELL.named &&
    visibleColumns(sheet).every((at) => context.measureText(names[nodes[at]]).width < cell - 1);
  for (const column of visibleColumns(sheet)) {
    const x = left + column * cell;
    context.fillStyle = palette[indices[nodes[column]]];
    context.fillRect(
      Math.max(x, gutter),
      edgeY - BAND - 1,
      Math.max(1.5, cell - Math.max(0, gutter - x)),
      BAND,
    );
    if (cell < LEAST_CELL.named || x + cell / 2 < gutter) continue;
    context.save();
    context.translate(x + cell / 2, edgeY - BAND - 4);
    context.textAlign = isUpright ? "center" : "left";
    if (!isUpright) context.rotate(-Math.PI / 2);
    write(nodes[column], 0, isUpright ? -fontSize / 2 : 0, isUpright ? cell : edgeY - BAND - 6);
    context.restore();
  }
}

/** Shades the rows of some nodes and the columns of others. */
export function drawCrossing(
  sheet: Sheet,
  rowNodes: readonly number[],
  columnNodes: readonly number[],
): void {
  const { context, ink, left, top, cell, rows, nodes } = sheet;
  const [side, size] = [cell * nodes.length, Math.max(cell, 1)];
  // Many rows may share a pixel, which is shaded once.
  const places = (start: number, end: number, shaded: readonly number[]) => {
    const found = new Set<number>();
    for (const node of shaded) {
      const place = start + rows[node] * cell;
      if (place > -size && place < end) found.add(cell < 1 ? Math.floor(place) : place);
    }
    return found;
  };
  context.beginPath();
  for (const y of places(top, sheet.height, rowNodes)) context.rect(left, y, side, size);
  for (const x of places(left, sheet.width, columnNodes)) context.rect(x, top, size, side);
  context.fillStyle = ink.heat;
  context.globalAlpha = cell < 2 && rowNodes.length < 9 ? 0.6 : 0.16;
  context.fill();
  context.globalAlpha = 1;
}
