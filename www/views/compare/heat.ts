// The grid as a heat map.
import { computed } from "@preact/signals";
import { extent, mean } from "d3-array";
import { fixed } from "../../controls/numbers.js";
import { grid } from "./grid.js";
import type { Metric } from "./metrics.js";
import { cellsOf, summaryOf } from "./plan.js";
import { heat } from "./settings.js";

/** The scale spans at least this many standard deviations of the seeds, so that mere noise stays one colour. */
const LEAST_SPAN = 6;

function rangeOf(metric: Metric): [number, number] {
  if (metric === "distinctNodes" || metric === "distance") return [0, Infinity];
  return metric === "rolesKept" || metric === "modularity" ? [-1, 1] : [0, 1];
}

export function scoreText(metric: Metric, value: number): string {
  return fixed(value, rangeOf(metric)[1] > 1 ? 2 : 3);
}

export const heatScale = computed(() => {
  const now = grid.value;
  const summaries = now ? cellsOf(now).map((cell) => summaryOf(now, cell, heat.value)) : [];
  const [least, most] = extent(summaries, ({ mean }) => mean);
  if (least === undefined) return undefined;
  const span = Math.max(most - least, LEAST_SPAN * (mean(summaries, ({ spread }) => spread) ?? 0), 0.01);
  const [floor, ceiling] = rangeOf(heat.value);
  return {
    low: Math.max(floor, (least + most - span) / 2),
    high: Math.min(ceiling, (least + most + span) / 2),
  };
});

/** Where a value lies on the scale, from 0 to 1. */
export function warmthOf(value: number): number {
  const { low = 0, high = 1 } = heatScale.value ?? {};
  return (value - low) / (high - low);
}
