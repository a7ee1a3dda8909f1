// A metric over several seeds.
import { deviation, mean } from "d3-array";
import type { Metric } from "./metrics.js";
import type { Outcome } from "./trials.js";

export interface Summary {
  values: number[];
  mean?: number;
  /** The sample standard deviation, from two values on. */
  spread?: number;
  baseline?: number;
  /** Why a run had no value, if any had none. */
  unavailable?: string;
}

export function summarise(outcomes: readonly (Outcome | undefined)[], metric: Metric): Summary {
  const readings = outcomes.flatMap((outcome) => outcome?.readings[metric] ?? []);
  const scored = readings.filter((reading) => "value" in reading);
  const values = scored.map(({ value }) => value);
  return {
    values,
    mean: mean(values),
    spread: deviation(values),
    baseline: mean(scored, ({ baseline }) => baseline),
    unavailable: readings.find((reading) => "unavailable" in reading)?.unavailable,
  };
}
