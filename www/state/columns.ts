// What the nodes are called on screen, and which of their columns holds their classes.
import { computed } from "@preact/signals";
import { columnOf, textsOf } from "../engine/node-data.js";
import type { Values } from "../engine/wasm/engine.js";
import { graph, graphSignal } from "./workspace.js";

/** With more distinct values than this, a column of whole numbers holds amounts and not classes. */
const MOST_NUMBERED_CLASSES = 200;

/** A name that several nodes share is followed by each one's id. Links and exports use ids alone. */
export const nodeNames = computed<readonly string[]>(() => {
  const { ids, names } = graph.value;
  if (names === ids) return ids;
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, node) => (uses.get(name) === 1 ? name : `${name} (${ids[node]})`));
});

function holdsClasses(values: Values): boolean {
  if ("sets" in values) return true;
  const given =
    "text" in values ? values.text.filter(Boolean) : [...values.numbers].filter((n) => !Number.isNaN(n));
  const distinct = new Set<string | number>(given).size;
  if (distinct === given.length) return false;
  return "text" in values || (distinct <= MOST_NUMBERED_CLASSES && given.every(Number.isInteger));
}

const data = computed(() => graph.value.data);

/** The columns that could be labels, the graph's own choice first. */
export const labelColumns = computed(() => {
  const { columns, roles } = data.value;
  const taken = Object.values(roles);
  const others = columns.filter(({ name, values }) => !taken.includes(name) && holdsClasses(values));
  return [...(roles.labels === undefined ? [] : [roles.labels]), ...others.map(({ name }) => name)];
});

export const chosenLabelColumn = graphSignal<string | undefined>(undefined, (name) => name);

/** The column that every view colours by and predicts. A graph may have none. */
export const labelColumn = computed(
  () => labelColumns.value.find((name) => name === chosenLabelColumn.value) ?? labelColumns.value.at(0),
);

const labelValues = computed(() => columnOf(data.value, labelColumn.value));
/** Each node's label as text, and empty for a node without one. */
export const labels = computed(() => labelValues.value && textsOf(labelValues.value));

/** In letters. */
export const longestName = computed(() =>
  nodeNames.value.reduce((most, { length }) => Math.max(most, length), 0),
);
