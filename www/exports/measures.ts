// The measures for an export. On a large graph some take hours, so the user can go on without them.

import { signal } from "@preact/signals";
import { count } from "../controls/numbers.js";
import { MEASURES } from "../engine/measures.js";
import { SAMPLE } from "../state/all-pairs.js";
import { measurements, measureNames } from "../state/measures.js";
import { remark } from "../state/tasks.js";
import { scale, valuesOf } from "../views/rank/ranking.js";
import { awaitWork } from "./waiting.js";

const PATIENCE_MILLISECONDS = 2000;

/** On the Rank view's scale, by node. */
export async function finishedMeasures(): Promise<{ columns: Map<string, Float64Array>; notes: string[] }> {
  const isSkipped = signal(false);
  const skip = () => {
    isSkipped.value = true;
  };
  const offer = {
    message: "The export is waiting for measures that are still being computed.",
    actions: [{ label: "Export without them", act: skip }],
  };
  const timer = setTimeout(() => {
    remark.value = offer;
  }, PATIENCE_MILLISECONDS);

  try {
    await awaitWork(
      "rank",
      () => isSkipped.value || measureNames.value.every((name) => !measurements[name].isWorking.value),
    );
  } finally {
    clearTimeout(timer);
    if (remark.peek() === offer) remark.value = undefined;
  }

  const columns = new Map<string, Float64Array>();
  const [unfinished, unasked, estimated]: string[][] = [[], [], []];
  for (const name of measureNames.peek()) {
    const [values, way, { label }] = [valuesOf(name), measurements[name].way.peek(), MEASURES[name]];
    if (values) columns.set(way === "estimate" ? `${name}Estimate` : name, values);
    if (!values) (way ? unfinished : unasked).push(label);
    else if (way === "estimate") estimated.push(label);
  }
  const listing = (what: string, labels: string[]) => labels.length > 0 && `${what}: ${labels.join(", ")}.`;
  const notes = [
    listing("Left out, as they were not finished", unfinished),
    listing("Left out, as they are long work that the Rank view offers", unasked),
    listing(`Estimated from ${count(SAMPLE.sources, "random node")}`, estimated),
    scale.peek() === "raw" && "The measures are raw, as in the Rank view.",
  ];
  return { columns, notes: notes.filter((note) => note !== false) };
}
