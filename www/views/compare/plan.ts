// The trials that make up a grid.
import type { Settings } from "../../engine/settings.js";
import { type Metric, type Part, partOf } from "./metrics.js";
import { type Summary, summarise } from "./summary.js";
import type { Outcome, Trial } from "./trials.js";

export interface Cell {
  p: number;
  q: number;
}

export const PLAIN: Cell = { p: 1, q: 1 };

export interface Plan {
  /** With the first seed, at p = q = 1. */
  base: Settings;
  values: number[];
  seeds: number;
  rankBy: Metric;
  parts: Part[];
  labels?: string;
}

/** A plan, and by `keyOf` the outcomes so far. */
export interface Grid extends Plan {
  outcomes: ReadonlyMap<string, Outcome>;
}

export const isSameCell = (a: Cell, b?: Cell): boolean => a.p === b?.p && a.q === b.q;

export function keyOf({ part, settings: { p, q, seed } }: Trial): string {
  return `${part} ${p} ${q} ${seed}`;
}

/** The plain cell first, as the other pictures are turned to match it, and then outwards. */
export function cellsOf({ values }: Plan): Cell[] {
  const remoteness = ({ p, q }: Cell) => Math.max(p, 1 / p) + Math.max(q, 1 / q);
  return values.flatMap((p) => values.map((q) => ({ p, q }))).sort((a, b) => remoteness(a) - remoteness(b));
}

/** Round 0 has the plan's own seed, and each later round the next. */
export function trialOf({ base }: Plan, { p, q }: Cell, round: number, part: Part): Trial {
  return {
    part,
    settings: { ...base, p, q, seed: (base.seed + round) % 2 ** 32 },
    use: round === 0 && part === "whole" ? "drawn" : "scored",
  };
}

/** Every cell gets its first seed before any gets its second. */
export function trialsOf(plan: Plan): Trial[] {
  const rounds = Array.from({ length: plan.seeds }, (_, round) => round);
  return rounds.flatMap((round) =>
    cellsOf(plan).flatMap((cell) => plan.parts.map((part) => trialOf(plan, cell, round, part))),
  );
}

export function outcomeOf(grid: Grid, cell: Cell, round: number, part: Part): Outcome | undefined {
  return grid.outcomes.get(keyOf(trialOf(grid, cell, round, part)));
}

export function summaryOf(grid: Grid, cell: Cell, metric: Metric): Summary {
  const outcomes = Array.from({ length: grid.seeds }, (_, round) =>
    outcomeOf(grid, cell, round, partOf(metric)),
  );
  return summarise(outcomes, metric);
}

/** The cells that have a score, the best first. Of equals, the one nearer to p = q = 1 leads. */
export function rankingOf(grid: Grid): (Cell & Summary & { mean: number })[] {
  const scored = cellsOf(grid).flatMap((cell) => {
    const { mean, ...summary } = summaryOf(grid, cell, grid.rankBy);
    return mean === undefined || summary.unavailable ? [] : { ...cell, ...summary, mean };
  });
  return scored.sort((a, b) => b.mean - a.mean);
}

const FRACTIONS: Record<number, string> = { 0.5: "½", 0.25: "¼", 0.0625: "1/16" };
export const valueName = (value: number): string => FRACTIONS[value] ?? String(value);
export const cellName = ({ p, q }: Cell): string => `p = ${valueName(p)}, q = ${valueName(q)}`;
