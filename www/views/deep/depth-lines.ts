// The charts of both models against depth.

import { computed } from "@preact/signals";
import type { Line } from "../../controls/LineChart.js";
import { compact } from "../../controls/numbers.js";
import { ACCURACY_AXIS, STROKES } from "../network/Curves.js";
import { DEPTHS, MODEL_NAMES, MODELS, outcomeOf } from "./sweep.js";

const fromZero = (name: string): Line["y"] => ({
  name,
  size: 38,
  range: (_, __, high) => [0, high > 0 ? 1.1 * high : 1],
});

function lineOf(
  description: string,
  measure: "quality" | "milliseconds" | "spread",
  y: Line["y"],
  isLinear = false,
): Line {
  const places = isLinear ? DEPTHS : DEPTHS.map(Math.log2);
  const marked = DEPTHS.filter((depth) => !isLinear || depth === 1 || depth >= 8);
  return {
    title: y.name,
    description: `${description} against depth, for both models`,
    points: computed(() => [
      places,
      ...MODEL_NAMES.map((model) => DEPTHS.map((depth) => outcomeOf(model, depth)?.[measure] ?? null)),
    ]),
    series: MODEL_NAMES.map((model) => ({
      ...(model === "deep" ? STROKES.main : STROKES.dashed),
      name: MODELS[model],
    })),
    x: {
      name: "Depth",
      read: (place) => DEPTHS[places.indexOf(place)],
      range: [places[0], places[places.length - 1]],
      splits: isLinear ? marked : places,
      values: marked.map(String),
      space: 10,
    },
    y,
  };
}

export const ACCURACY = lineOf("Accuracy", "quality", {
  ...ACCURACY_AXIS,
  values: ["0", "25%", "50%", "75%", "100%"],
});
export const LOSS = lineOf("Loss", "quality", fromZero("Loss"));
export const TIME = lineOf(
  "The time of an epoch",
  "milliseconds",
  { ...fromZero("Milliseconds"), values: (_, places) => places.map(compact) },
  true,
);
export const SPREAD = lineOf(
  "The mean cosine distance between vectors",
  "spread",
  fromZero("Cosine distance"),
);
