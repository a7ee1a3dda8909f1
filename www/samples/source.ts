import type { Graph } from "../engine/graph.js";
import { type NumberSetting, SETTINGS, type Settings } from "../engine/settings.js";

/** How a source's graph is to be opened, where there is a choice. */
export interface Variant {
  directed?: boolean;
  nodes?: number;
  graphSeed?: number;
}

/** A sample, a generator or a user's file. */
export interface GraphSource {
  /** Its name in links. */
  name: string;
  /** What a user's own graph is stored under. */
  id?: string;
  title: string;
  group?: string;
  about?: string;
  /** Who made it, and on what terms. */
  credit?: string;
  /** Settings that suit it better than the defaults. */
  settings?: Partial<Settings>;
  canSwitchDirection?: boolean;
  /** For a generator, its default size, and its default seed if it is random. */
  generated?: Omit<Variant, "directed">;
  load(variant: Variant): Promise<Graph>;
}

export const SIZE_SETTING = {
  label: "Size",
  help: "Roughly how many nodes to make.",
  default: 100,
  range: [9, 100_000],
  slider: [10, 5000],
  whole: true,
} as const satisfies NumberSetting;

export const GRAPH_SEED_SETTING: NumberSetting = {
  ...SETTINGS.seed,
  label: "Graph seed",
  help: "Another seed makes another graph.",
};
