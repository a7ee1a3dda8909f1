// Settings, as the engine's jobs take them.
import { completeFrom } from "./checks.js";
import { completeGnnSettings } from "./gnn-settings.js";
import { SAMPLES_PER_NODE, SETTINGS, type Settings } from "./settings.js";
import type { EmbedOptions, Law, LineOptions, WalkOptions } from "./wasm/engine.js";

/** Fills in the defaults for a graph of this many nodes. Throws if a given value is not allowed. */
export function completeSettings(given: Partial<Settings>, nodes: number): Settings {
  const method = given.method ?? SETTINGS.method.default;
  if (method !== "graphsage") {
    const settings = completeFrom(SETTINGS, given, { nodes, method });
    const keepsRate = method !== "line" || given.learningRate != null;
    return keepsRate ? settings : { ...settings, learningRate: rateForLine(settings, nodes) };
  }
  // For these three, a network has defaults and limits of its own.
  const own = { window: given.window, learningRate: given.learningRate, epochs: given.epochs };
  const workload = { nodes, columns: 0, examples: nodes, supervised: false };
  const { window, learningRate, epochs } = completeGnnSettings(own, workload);
  const rest = { ...given, window: undefined, learningRate: undefined, epochs: undefined };
  return { ...completeFrom(SETTINGS, rest, { nodes, method }), window, learningRate, epochs };
}

/** At the paper's rate a short run would end before the vectors had grown. First order suffers more from noise. */
function rateForLine({ order, samples, learningRate }: Settings, nodes: number): number {
  const shortness = Math.max(1, (SAMPLES_PER_NODE * nodes) / samples);
  const factor = order === "second" ? Math.min(8, shortness) : Math.min(2.4, shortness ** 0.4);
  return Number((learningRate * factor).toPrecision(2));
}

export function lawOf({ method, p, q, weights }: Settings): Law {
  return { ...(method === "deepwalk" ? { p: 1, q: 1 } : { p, q }), weighted: weights !== "ignore" };
}

export function walkRequest(settings: Settings): WalkOptions {
  const { walksPerNode, walkLength, seed } = settings;
  return { law: lawOf(settings), walksPerNode, walkLength, seed };
}

export function skipGramRequest(settings: Settings): EmbedOptions {
  const { method, negatives, dimensions, window, epochs, learningRate } = settings;
  const objective = method === "deepwalk" ? "hierarchicalSoftmax" : { negativeSampling: negatives };
  return { walks: walkRequest(settings), objective, dimensions, window, epochs, learningRate };
}

export function lineRequest(settings: Settings): LineOptions {
  const { order, dimensions, samples, negatives, twoHop, weights, learningRate, seed } = settings;
  return {
    order,
    dimensions,
    samples,
    negatives,
    twoHop,
    weighted: weights !== "ignore",
    learningRate,
    seed,
  };
}
