// Reading and rearranging what a graph knows about its nodes.
import type { Column, Features, NodeData, Values } from "./wasm/engine.js";

export const NO_DATA: NodeData = { columns: [], roles: {}, positions: new Float32Array() };

export function columnOf({ columns }: NodeData, name: string | undefined): Values | undefined {
  return columns.find((column) => column.name === name)?.values;
}

/** Each value as it would stand in a cell. A missing one is empty. */
export function textsOf(values: Values): string[] {
  if ("text" in values) return values.text;
  if ("sets" in values) return values.sets.map((set) => set.join(", "));
  return Array.from(values.numbers, (value) => (Number.isNaN(value) ? "" : String(value)));
}

/** The classes of each row. An unlabelled row has none. */
export function classesOf(values: Values): string[][] {
  return "sets" in values ? values.sets : textsOf(values).map((text) => (text === "" ? [] : [text]));
}

/** The data of these nodes, in this order. -1 is a new node, of which nothing is known. */
export function rowsOf(data: NodeData, nodes: readonly number[]): NodeData {
  const isPlaced = data.positions.length > 0 && !nodes.includes(-1);
  return {
    columns: columnsAt(data.columns, nodes),
    roles: data.roles,
    features: data.features && featuresAt(data.features, nodes),
    positions: Float32Array.from(
      isPlaced ? nodes.flatMap((node) => [data.positions[2 * node], data.positions[2 * node + 1]]) : [],
    ),
  };
}

/** These rows of each column. -1 is a new row. */
export function columnsAt(columns: readonly Column[], rows: readonly number[]): Column[] {
  return columns.map(({ name, values }) => ({ name, values: valuesAt(values, rows) }));
}

function valuesAt(values: Values, rows: readonly number[]): Values {
  if ("text" in values) return { text: rows.map((row) => values.text[row] ?? "") };
  if ("sets" in values) return { sets: rows.map((row) => values.sets[row] ?? []) };
  return { numbers: Float64Array.from(rows, (row) => values.numbers[row] ?? NaN) };
}

function featuresAt({ names, offsets, indices, values }: Features, rows: readonly number[]): Features {
  const spans = rows.map((row) => (row < 0 ? [0, 0] : [offsets[row], offsets[row + 1]]));
  const starts = new Uint32Array(rows.length + 1);
  for (const [at, [start, end]] of spans.entries()) starts[at + 1] = starts[at] + end - start;
  const entries = starts[rows.length];
  const kept = {
    names,
    offsets: starts,
    indices: new Uint32Array(entries),
    values: new Float32Array(entries),
  };
  for (const [at, [start, end]] of spans.entries()) {
    kept.indices.set(indices.subarray(start, end), starts[at]);
    kept.values.set(values.subarray(start, end), starts[at]);
  }
  return kept;
}
