// What the nodes' colours mean. Every picture shares them.
import { computed } from "@preact/signals";
import { interpolateViridis } from "d3-scale-chromatic";
import type { Colouring } from "../scene/frame.js";
import { communities, degrees } from "./structure.js";
import { ink, isDark } from "./theme.js";
import { graph, graphSignal } from "./workspace.js";

const RAMP_STEPS = 24;

export type Key =
  | { kind: "classes"; title: string; names: string[] }
  | { kind: "ramp"; title: string; low: string; high: string };

export const colourChoices = computed<Record<string, string>>(() => ({
  ...(graph.value.labels && { label: "Label" }),
  community: "Community",
  degree: "Degree",
}));

export const chosenColour = graphSignal<string | undefined>(undefined);
export const colourBy = computed(() => chosenColour.value ?? Object.keys(colourChoices.value)[0]);

export const colouring = computed<Colouring & { key?: Key }>(() => {
  const { labels, edges } = graph.value;
  if (colourBy.value === "label" && labels) return byClass("", labels);
  if (colourBy.value === "community" && communities.value) {
    const names = Array.from(communities.value, (community) => String(community + 1));
    return byClass("Community", names);
  }
  if (colourBy.value === "degree" && degrees.value) return byAmount("Degree", degrees.value);
  return { palette: [ink.value.other], indices: new Uint8Array(edges.nodes) };
});

/** The largest classes get a colour each, in the order of their names, and the rest share one. */
function byClass(title: string, classes: readonly string[]): Colouring & { key: Key } {
  const sizes = new Map<string, number>();
  for (const name of classes) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const largest = [...sizes]
    .sort((a, b) => b[1] - a[1] || byName(a[0], b[0]))
    .slice(0, ink.value.classes.length);
  const names = largest.map(([name]) => name).sort(byName);
  const indexOf = new Map(names.map((name, index) => [name, index]));
  return {
    palette: [...ink.value.classes.slice(0, names.length), ink.value.other],
    indices: Uint8Array.from(classes, (name) => indexOf.get(name) ?? names.length),
    key: { kind: "classes", title, names: sizes.size > names.length ? [...names, "Other"] : names },
  };
}

/** On a logarithmic scale, as a few hubs would otherwise leave every other node one colour. */
function byAmount(title: string, amounts: Uint32Array): Colouring & { key: Key } {
  const low = amounts.reduce((a, b) => Math.min(a, b), Infinity);
  const high = amounts.reduce((a, b) => Math.max(a, b), 0);
  const span = Math.log1p(high) - Math.log1p(low) || 1;
  // More stands out more against the paper.
  const [from, to] = isDark.value ? [0.25, 1] : [0.88, 0];
  const shade = (step: number) => interpolateViridis(from + ((to - from) * step) / (RAMP_STEPS - 1));
  const stepOf = (amount: number) =>
    Math.round(((Math.log1p(amount) - Math.log1p(low)) / span) * (RAMP_STEPS - 1));
  return {
    palette: Array.from({ length: high > low ? RAMP_STEPS : 1 }, (_, step) => shade(step)),
    indices: Uint8Array.from(amounts, stepOf),
    key: { kind: "ramp", title, low: String(low), high: String(high) },
  };
}
