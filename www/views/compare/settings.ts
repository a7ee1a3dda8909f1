// What the Compare view is asked to compare, and how a link spells that.
import { computed, signal } from "@preact/signals";
import { completeFrom } from "../../engine/checks.js";
import type { Setting, Settings } from "../../engine/settings.js";
import { labelColumn } from "../../state/columns.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { describeSettings, RunSettings, readSettings, withChanges } from "../../state/run-settings.js";
import { viewName } from "../../state/view.js";
import { graphSignal } from "../../state/workspace.js";
import { METRIC_NAMES, METRICS, type Metric, NEEDS_LABELS } from "./metrics.js";

export const MODES = { grid: "Grid", walks: "Walks", pins: "Pinned" };
export const mode = signal<keyof typeof MODES>("grid");

export function isShowing(name: keyof typeof MODES): boolean {
  return viewName.value === "compare" && mode.value === name;
}

export const runSettings = new RunSettings();

/** The grid and the walks are about p and q, whichever method was last pinned. */
export const biased = computed(() => withChanges(runSettings.current.value, { method: "node2vec" }));
export const changeBiased = (changes: Partial<Settings>): void =>
  runSettings.set({ ...biased.peek(), ...changes });

export const GRID_VALUES = {
  paper: [1 / 4, 1 / 2, 1, 2, 4],
  wide: [1 / 16, 1 / 4, 1, 4, 16],
  quick: [1 / 4, 1, 4],
};

export const GRID_SETTINGS = {
  values: {
    label: "Values of p and q",
    help: "",
    choices: { paper: "¼ to 4, as in the paper", wide: "1/16 to 16", quick: "¼, 1 and 4 only" },
    default: "paper",
  },
  seeds: {
    label: "Seeds a cell",
    help: "Their spread is the noise.",
    default: 3,
    range: [1, 20],
    slider: [1, 10],
    whole: true,
  },
} as const satisfies Record<string, Setting>;

export const gridSettings = signal(completeFrom(GRID_SETTINGS, {}));

export const RANKINGS = { microF1: "Classification", linkAuc: "Link prediction" };
export const chosenRanking = graphSignal<keyof typeof RANKINGS | undefined>(undefined, (name) => name);
export const rankBy = computed(() => (labelColumn.value ? (chosenRanking.value ?? "microF1") : "linkAuc"));

export const heatChoices = computed(() => {
  const offered = METRIC_NAMES.filter((name) => labelColumn.value || !NEEDS_LABELS.includes(name));
  return Object.fromEntries(offered.map((name) => [name, METRICS[name].label]));
});
export const chosenHeat = signal<Metric>();
export const heat = computed(() =>
  chosenHeat.value && chosenHeat.value in heatChoices.value ? chosenHeat.value : rankBy.value,
);

export function describeComparison(): Entry[] {
  const grid: Entry[] = [
    ...Object.entries(gridSettings.value),
    ["rankBy", rankBy.value],
    ["heat", chosenHeat.value],
  ];
  return [
    ["mode", mode.value],
    ...describeSettings(mode.value === "pins" ? runSettings.current.value : biased.value),
    ...grid,
  ];
}

export function restoreComparison(link: LinkReader): void {
  mode.value = link.choice("mode", MODES) ?? "grid";
  runSettings.set(readSettings(link));
  gridSettings.value = completeFrom(GRID_SETTINGS, link.settings(GRID_SETTINGS));
  chosenRanking.value = link.choice("rankBy", RANKINGS);
  chosenHeat.value = link.choice("heat", METRICS);
}
