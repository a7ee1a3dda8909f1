// Each node's learned weights over its hops.

import { computed } from "@preact/signals";
import { extent } from "d3-array";
import { interpolateViridis } from "d3-scale-chromatic";
import type { JSX } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { fixed } from "../../controls/numbers.js";
import type { Table } from "../../controls/table.js";
import type { Matrix } from "../../engine/wasm/gnn.js";
import type { Size } from "../../scene/canvas.js";
import { colouring } from "../../state/colours.js";
import { longestName, nodeNames } from "../../state/columns.js";
import { hovered, select } from "../../state/selection.js";
import { ink, isDark } from "../../state/theme.js";
import { type Drawing, Plot, SidePane } from "../network/Plot.js";
import { focus, rowOf } from "../network/verdict.js";
import { gateRange } from "./gate-range.js";
import { training } from "./state.js";

/** More rows than this would be thinner than a pixel, so an even sample stands for them. */
const MOST_ROWS = 400;
const [TOP, BOTTOM, RIGHT] = [4, 20, 40];
const SHADES = 32;

const gates = computed(() => {
  const matrix = training.run.frame.value?.state.outputs.gates;
  return matrix?.rows ? matrix : undefined;
});

/** Nodes of one colour are together, and among them those whose gates are most open come first. */
const rows = computed(() => {
  const [matrix, { indices }] = [gates.value, colouring.value];
  if (!matrix) return [];
  const stride = Math.max(1, matrix.rows / MOST_ROWS);
  const nodes = Array.from({ length: Math.min(matrix.rows, MOST_ROWS) }, (_, at) => Math.floor(at * stride));
  const openness = new Map(
    nodes.map((node) => [node, rowOf(matrix, node).reduce((sum, gate) => sum + gate)]),
  );
  return nodes.sort((a, b) => indices[a] - indices[b] || (openness.get(b) ?? 0) - (openness.get(a) ?? 0));
});

/** The colours span the gates that are drawn, which may all lie close together. */
const span = computed(() => {
  const [low = 0.5, high = 0.5] = extent(
    rows.value.flatMap((node) => [...rowOf(gates.value as Matrix, node)]),
  );
  return [Math.max(0, Math.min(low, high - 0.1)), Math.max(high, 0.1)];
});

const lastGates = computed(
  () =>
    gates.value &&
    gateRange(gates.value, gates.value.columns - 1)
      .map((gate) => fixed(gate, 2))
      .join(" to "),
);

const ramp = computed(() =>
  Array.from({ length: SHADES }, (_, at) =>
    interpolateViridis(isDark.value ? at / (SHADES - 1) : 1 - at / (SHADES - 1)),
  ),
);

function frameOf({ width, height }: Size) {
  const rowHeight = Math.min(40, (height - TOP - BOTTOM) / rows.value.length);
  const left = rowHeight >= 10 ? Math.min(110, 28 + 7 * longestName.value) : 24;
  return { left, rowHeight, across: width - left - RIGHT };
}

const MAP: Drawing = {
  title: "Gates",
  description: "A row for each node and a column for each hop, coloured by how far that gate is open",
  draw(context, size) {
    const matrix = gates.value;
    if (!matrix) return;
    const [{ left, rowHeight, across }, [low, high], { palette, indices }] = [
      frameOf(size),
      span.value,
      colouring.value,
    ];
    const [cell, { text, quiet, font }] = [across / matrix.columns, ink.value];
    const edge = (row: number) => Math.round((TOP + row * rowHeight) * devicePixelRatio) / devicePixelRatio;
    Object.assign(context, {
      font: `${Math.min(12, Math.max(10, rowHeight))}px ${font}`,
      textBaseline: "middle",
      textAlign: "right",
    });
    rows.value.forEach((node, row) => {
      const [top, height] = [edge(row), edge(row + 1) - edge(row)];
      context.fillStyle = palette[indices[node]];
      context.fillRect(left - 12, top, 8, height + 0.5);
      rowOf(matrix, node).forEach((gate, hop) => {
        context.fillStyle = ramp.value[Math.round(((gate - low) / (high - low)) * (SHADES - 1))];
        context.fillRect(Math.round(left + hop * cell), top, Math.ceil(cell) + 0.5, height + 0.5);
      });
      context.fillStyle = quiet;
      if (rowHeight >= 10)
        context.fillText(
          nodeNames.value[node].replace(/^(.{15}).{2,}$/u, "$1…"),
          left - 16,
          top + height / 2,
          left - 20,
        );
    });
    Object.assign(context, {
      font: `11px ${font}`,
      textAlign: "center",
      fillStyle: quiet,
      strokeStyle: text,
      lineWidth: 1.5,
    });
    for (let hop = 0; hop < matrix.columns; hop += cell < 22 ? 4 : 1)
      context.fillText(
        hop === 0 ? "own" : String(hop),
        left + (hop + 0.5) * cell,
        edge(rows.value.length) + 11,
      );
    const row = rows.value.indexOf(hovered.value ?? focus.value ?? -1);
    if (row >= 0) context.strokeRect(left - 13, edge(row) - 1, across + 14, rowHeight + 2);
  },
  find(_, y, size) {
    const row = Math.floor((y - TOP) / frameOf(size).rowHeight);
    return row >= 0 && row < rows.value.length ? row : undefined;
  },
  marks(size) {
    const { left, rowHeight } = frameOf(size);
    return rows.value.map((_, row) => ({ x: left - 8, y: TOP + (row + 0.5) * rowHeight, radius: 1 }));
  },
  table: () => tableOf(rows.value.length, (row) => rows.value[row]),
  wholeTable: () => tableOf(gates.value?.rows ?? 0, (row) => row),
  click: (row) => select(rows.value[row]),
};

function tableOf(rows: number, nodeOf: (row: number) => number): Required<Table> {
  const { columns: hops = 0, values = [] } = gates.value ?? {};
  const columns = Array.from({ length: hops }, (_, hop) => ({
    name: hop === 0 ? "Own" : `Hop ${hop}`,
    cell: (row: number) => values[nodeOf(row) * hops + hop],
  }));
  return {
    title: "Gates",
    note: "How far each node's gate on each hop is open, from 0 to 1.",
    rows,
    nodeOf,
    columns,
  };
}

export function GatePane({ heading }: { heading: JSX.Element }): JSX.Element {
  const nodes = gates.value?.rows ?? 0;
  const key = (
    <div class="legend one-line">
      <span class="legend-title">Gate</span>
      <span>{fixed(span.value[0], 2)}</span>
      <span class="ramp-end">
        <i class="ramp" style={{ background: `linear-gradient(to right, ${ramp.value})` }} />
        {fixed(span.value[1], 2)}
      </span>
      <span>{nodes > MOST_ROWS ? `${MOST_ROWS} of the nodes` : "a row a node"}</span>
    </div>
  );
  return (
    <SidePane title="Weights over hops" heading={heading} footer={key}>
      <Plot drawing={MAP} />
    </SidePane>
  );
}

export function GateCard(): JSX.Element {
  const node = hovered.value ?? focus.value;
  const own = gates.value && node !== undefined ? Array.from(rowOf(gates.value, node)) : [];
  return (
    <section class="card gates" aria-label="Gates">
      <header>
        <h2>Gates of</h2>
        {node !== undefined && <NodeName node={node} />}
      </header>
      <ol>
        {own.map((gate, hop) => (
          <li
            key={hop}
            title={`Hop ${hop}: ${fixed(gate, 3)}`}
            aria-label={`Hop ${hop}: ${fixed(gate, 3)}`}
            style={{ "--share": gate }}
          />
        ))}
      </ol>
      {own.length > 0 && (
        <p class="help">
          <span>own: {fixed(own[0], 2)}</span>
          <span>
            hop {own.length - 1}: {fixed(own[own.length - 1], 2)}
          </span>
        </p>
      )}
      {own.length > 1 && <p class="help">All nodes' last hop: {lastGates}</p>}
    </section>
  );
}
