// The grid as a heat map.
import { computed } from "@preact/signals";
import { extent, mean } from "d3-array";
import { interpolateViridis } from "d3-scale-chromatic";
import { fixed } from "../../controls/numbers.js";
import { grid } from "./grid.js";
import type { Metric } from "./metrics.js";
import { cellsOf, summaryOf } from "./plan.js";
import { heat } from "./settings.js";

/** The scale spans at least this many standard deviations of the seeds, so that mere noise stays one colour. */
const LEAST_SPAN = 6;

export function scoreText(metric: Metric, value: number): string {
  return fixed(value, metric === "distinctNodes" || metric === "distance" ? 2 : 3);
}

export const heatScale = computed(() => {
  const now = grid.value;
  const summaries = now ? cellsOf(now).map((cell) => summaryOf(now, cell, heat.value)) : [];
  const [least, most] = extent(summaries, ({ mean }) => mean);
  if (least === undefined) return undefined;
  const span = Math.max(most - least, LEAST_SPAN * (mean(summaries, ({ spread }) => spread) ?? 0), 0.01);
  return { low: (least + most - span) / 2, high: (least + most + span) / 2 };
});

/** A background, and a colour of text that can be read on it. */
export function heatColours(value: number): { background: string; color: string } {
  const { low = 0, high = 1 } = heatScale.value ?? {};
  const share = (value - low) / (high - low);
  return { background: interpolateViridis(share), color: share < 0.45 ? "#fff" : "#000" };
}
