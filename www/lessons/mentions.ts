// The nodes that a step speaks of, which the pictures then name.
import { effect } from "@preact/signals";
import { mentioned } from "../state/selection.js";
import { graph } from "../state/workspace.js";
import type { Step } from "./format.js";
import { stop } from "./rails.js";
import { answersTo, proseOf } from "./readings.js";

const NUMERAL = /(?<![\w.])\d+(?!\.?\w)/g;

/** Whatever may be a node's id or name. A prediction's conditions are left out, as they could give its answer away. */
function mentionsIn(step: Step): Set<string> {
  const texts = proseOf(step);
  const values = texts.flatMap(({ values }) => values);
  const sources = [...values, ...step.findings.map(({ check }) => check)]
    .map(({ source }) => source)
    .join(" ");
  const numerals = new Set(texts.flatMap(({ words }) => words.match(NUMERAL) ?? []));
  return new Set([
    ...texts.flatMap(({ codes }) => codes),
    ...Array.from(sources.matchAll(/(["'])(.*?)\1/g), (quoted) => quoted[2]),
    ...(sources.match(NUMERAL) ?? []).filter((numeral) => numerals.has(numeral)),
    ...values
      .map(({ source }) => answersTo(step)?.own.get(source))
      .filter((value) => typeof value === "string"),
  ]);
}

effect(() => {
  const mentions = stop.value && mentionsIn(stop.value.step);
  const { ids, names } = graph.value;
  mentioned.value = mentions?.size
    ? [...ids.keys()].filter((node) => mentions.has(ids[node]) || mentions.has(names[node]))
    : [];
});
