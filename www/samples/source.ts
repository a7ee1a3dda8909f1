import type { Graph } from "../engine/graph.js";
import { type NumberSetting, SETTINGS, type Settings } from "../engine/settings.js";
import type { Picture } from "../scene/picture.js";
import type { Entry } from "../state/link-reader.js";
import type { Reading } from "../state/reading.js";

/** It starts the name of every graph that is not a sample. */
export const FILE_PREFIX = "file:";

/** A graph, with what is kept along with it. */
export interface Loaded {
  graph: Graph;
  /** Where the nodes lie, if their file or the user has placed them. */
  placed?: Picture;
  /** The files that it comes from, until it is edited. */
  reading?: Reading;
}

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
  /** For a graph that came from a link, the keys that carry or locate it. */
  linkKeys?: Entry[];
  /** The other sites that it would be loaded from, until the user agrees. */
  consent?: { hosts: string; give(): void };
  load(variant: Variant, signal?: AbortSignal): Promise<Graph | Loaded>;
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
