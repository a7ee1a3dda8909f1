// Columns of numbers as features. A graph file's attributes are not features until the user says so.
import { computed } from "@preact/signals";
import { count } from "../../controls/numbers.js";
import { commitGraph } from "../../edit/undo.js";
import { featuresFor } from "../../engine/gnn-inputs.js";
import { Graph } from "../../engine/graph.js";
import type { Features } from "../../engine/wasm/engine.js";
import { labelColumn } from "../../state/columns.js";
import { remark } from "../../state/tasks.js";
import { graph } from "../../state/workspace.js";

function numberColumns({ data }: Graph): { name: string; numbers: Float64Array }[] {
  return data.columns.flatMap(({ name, values }) =>
    "numbers" in values ? { name, numbers: values.numbers } : [],
  );
}

/** Without the labels, which would give the answer away. */
export const spareColumns = computed(() => {
  const { features, roles } = graph.value.data;
  const taken = [labelColumn.value, ...Object.values(roles)];
  return features ? [] : numberColumns(graph.value).flatMap(({ name }) => (taken.includes(name) ? [] : name));
});

/** Those of these columns that the graph has. A missing number is 0, as in a node table. */
export function featuresFromColumns(
  from: Graph,
  names: readonly string[],
): { features?: Features; notes: string[] } {
  const wanted = new Set(names);
  const columns = numberColumns(from).filter(({ name }) => wanted.has(name));
  if (columns.length === 0) return { notes: [] };
  const given = Float64Array.from(
    { length: from.ids.length * columns.length },
    (_, at) => columns[at % columns.length].numbers[Math.floor(at / columns.length)],
  );
  const missing = given.filter(Number.isNaN).length;
  return {
    features: featuresFor(from, {
      columns: columns.map(({ name }) => name),
      values: given.map((value) => value || 0),
    }),
    notes: missing > 0 ? [`0 stands in for ${count(missing, "missing feature value")}.`] : [],
  };
}

export function withAllFeatures(
  { ids, edges, edgeColumns, data }: Graph,
  features?: Features,
  columns = data.columns,
): Graph {
  return new Graph({
    ids: [...ids],
    edges,
    edgeColumns: [...edgeColumns],
    data: { ...data, features, columns },
    notes: [],
  });
}

/** It is an edit, so it is stored with the graph and can be undone. */
export function adoptColumns(): void {
  const { features, notes } = featuresFromColumns(graph.peek(), spareColumns.peek());
  commitGraph(withAllFeatures(graph.peek(), features));
  if (notes.length > 0) remark.value = { message: notes.join(" ") };
}
