// What the nodes' colours and sizes mean. Every picture shares them.
import { computed } from "@preact/signals";
import { MEASURES } from "../engine/measures.js";
import { columnOf, textsOf } from "../engine/node-data.js";
import type { Column, MeasureName } from "../engine/wasm/engine.js";
import { paint } from "../scene/palettes.js";
import { chosenLabelColumn, labelColumn, labels } from "./columns.js";
import { measurements, measureNames } from "./measures.js";
import { communities, connectivity, degrees } from "./structure.js";
import { ink, isDark } from "./theme.js";
import { currentView } from "./view.js";
import { carryNumbers, graph, graphSignal } from "./workspace.js";

/** Something about each node. Its values are missing while they are being computed. */
export type Shading = { title: string } & (
  | {
      classes: ArrayLike<string | number> | undefined;
      /** The classes that decide the colours, if not those. Predictions then keep their labels' colours. */
      known?: readonly string[];
    }
  | { amounts: Uint32Array | Float64Array | undefined }
);

const keep = <T>(value: T) => value;
export const chosenColour = graphSignal<string | undefined>(undefined, keep);
export const chosenSize = graphSignal<string | undefined>(undefined, keep);

/** It keeps a column called "degree" apart from the measure. */
const COLUMN = "column:";

function columnChoices(isOffered: (column: Column) => boolean): Record<string, string> {
  const columns = graph.value.data.columns.filter(isOffered);
  return Object.fromEntries(columns.map(({ name }) => [COLUMN + name, `Column: ${name}`]));
}

export const measureChoices = computed(() =>
  Object.fromEntries(measureNames.value.map((name) => [name, MEASURES[name].label])),
);

export const sizeChoices = computed<Record<string, string>>(() => ({
  ...measureChoices.value,
  ...columnChoices(({ values }) => "numbers" in values),
}));

/** A column that only happens to hold classes isn't the first colouring, unless the user has chosen it. */
const usualColour = computed(() =>
  (graph.value.data.roles.labels ?? chosenLabelColumn.value) === undefined ? "community" : "label",
);

export const colourChoices = computed<Record<string, string>>(() => ({
  ...(labels.value && { label: labelColumn.value === "label" ? "Label" : `Label: ${labelColumn.value}` }),
  community: "Community",
  ...(graph.value.edges.directed
    ? { component: "Weak component", strongComponent: "Strong component" }
    : { component: "Component" }),
  ...measureChoices.value,
  ...columnChoices(({ name, values }) => name !== labelColumn.value || "numbers" in values),
}));

function among(choices: Record<string, string>, chosen = ""): string {
  return Object.hasOwn(choices, chosen) ? chosen : Object.keys(choices)[0];
}

export const colourBy = computed(() => among(colourChoices.value, chosenColour.value ?? usualColour.value));
export const sizeBy = computed(() => among(sizeChoices.value, chosenSize.value));

function shadingBy(choice: string): Shading {
  const title = colourChoices.value[choice];
  if (choice === "label") return { title: "", classes: labels.value };
  const values = choice.startsWith(COLUMN) && columnOf(graph.value.data, choice.slice(COLUMN.length));
  if (values) {
    const title = choice.slice(COLUMN.length);
    return "numbers" in values ? { title, amounts: values.numbers } : { title, classes: textsOf(values) };
  }
  if (choice === "community") return { title, classes: communities.value };
  if (choice === "component") return { title, classes: connectivity.value?.weak };
  if (choice === "strongComponent") return { title, classes: connectivity.value?.strong };
  if (choice === "degree") return { title, amounts: degrees.value };
  const work = measurements[choice as MeasureName];
  return { title: work.title.value, amounts: work.current.value?.values };
}

/** The last values that were shown stand in while new ones are computed, so that nothing blinks. */
function steady(source: () => Shading) {
  const last = graphSignal<Shading | undefined>(undefined, (shading, kinship) => {
    if (!shading || "amounts" in shading)
      return shading && { ...shading, amounts: carryNumbers(shading.amounts, kinship) };
    return { ...shading, classes: Array.from(kinship.origins, (origin) => shading.classes?.[origin] ?? 0) };
  });
  const fresh = computed(source);
  const isReady = (shading: Shading) =>
    ("amounts" in shading ? shading.amounts : shading.classes) !== undefined;
  return {
    shading: computed(() =>
      !isReady(fresh.value) && last.value?.title === fresh.value.title ? last.value : fresh.value,
    ),
    follow: () =>
      fresh.subscribe((shading) => {
        if (isReady(shading)) last.value = shading;
      }),
  };
}

const colours = steady(
  () => currentView().shading?.() ?? currentView().painting?.() ?? shadingBy(colourBy.value),
);
const sizes = steady(() => currentView().shading?.() ?? shadingBy(sizeBy.value));

/** What colour shows, and what size shows. */
export const shadings = computed(() => [colours.shading.value, sizes.shading.value]);

export function followColours(): void {
  colours.follow();
  sizes.follow();
}

export const colouring = computed(() =>
  paint(colours.shading.value, graph.value.edges.nodes, ink.value, isDark.value),
);
export const sizing = computed(() =>
  "amounts" in sizes.shading.value ? sizes.shading.value.amounts : undefined,
);

/** A measure that the user has chosen for colour or size, and that waits to be asked for. */
export const offeredShading = computed(() =>
  Object.values(measurements).find(
    ({ name, way }) => !way.value && !currentView().shading && isShadingBy(name as MeasureName),
  ),
);

/** The plain degree is always at hand, and needs no measuring. */
export function isShadingBy(measure: MeasureName): boolean {
  return measure !== "degree" && (colourBy.value === measure || sizeBy.value === measure);
}
