// The open graph and the settings in force.
import { batch, computed, signal } from "@preact/signals";
import type { Graph } from "../engine/graph.js";
import { completeSettings, SETTING_NAMES, type Settings } from "../engine/settings.js";
import { FIRST_GRAPH, FIRST_SAMPLE } from "../samples/catalogue.js";
import type { GraphSource, Variant } from "../samples/source.js";

export interface Opened {
  source: GraphSource;
  variant: Variant;
  graph: Graph;
}

export const opened = signal<Opened>({ source: FIRST_SAMPLE, variant: {}, graph: FIRST_GRAPH });
export const graph = computed(() => opened.value.graph);

export const settings = signal<Settings>(settingsFor(opened.value, {}));

/** Where training is held, if it is. The step is missing until the engine has said where it stopped. */
export const hold = signal<{ step?: number; pair?: number }>();

/** The given settings, and for the rest what suits this graph. */
export function settingsFor({ source, graph }: Opened, given: Partial<Settings>): Settings {
  return completeSettings({ ...source.settings, ...given }, graph.edges.nodes);
}

/** Keeps the same object if nothing differs, so that nothing is trained again. */
export function setSettings(next: Settings): void {
  if (SETTING_NAMES.every((name) => next[name] === settings.peek()[name])) return;
  batch(() => {
    settings.value = next;
    hold.value = undefined;
  });
}

/** A setting that was at its default stays at its default, which a change of method may move. */
export function changeSettings(changes: Partial<Settings>): void {
  const current = settings.peek();
  const usual = settingsFor(opened.peek(), { method: current.method });
  const chosen = SETTING_NAMES.filter((name) => name === "method" || current[name] !== usual[name]);
  const kept = Object.fromEntries(chosen.map((name) => [name, current[name]]));
  setSettings(settingsFor(opened.peek(), { ...kept, ...changes }));
}

/** A signal about the open graph. It falls back to `initial` the moment that another graph opens. */
export function graphSignal<T>(initial: T): { value: T; peek(): T } {
  const stored = signal<{ graph: Graph; value: T }>();
  const current = computed(() => (stored.value?.graph === graph.value ? stored.value.value : initial));
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      stored.value = { graph: graph.peek(), value };
    },
    peek: () => current.peek(),
  };
}
