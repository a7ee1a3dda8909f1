// Settings, as the engine's jobs take them.
import type { Settings } from "./settings.js";
import type { EmbedOptions, Law, LineOptions, WalkOptions } from "./wasm/engine.js";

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
