// The measures for an export. On a large graph some take hours, so the user can go on without them.
import { signal } from "@preact/signals";
import { MEASURES } from "../engine/measures.js";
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
  const isSettled = ({ current, isCancelled }: (typeof measurements)["degree"]) =>
    current.value !== undefined || isCancelled.value;
  try {
    await awaitWork(
      "rank",
      () => isSkipped.value || measureNames.value.every((name) => isSettled(measurements[name])),
    );
  } finally {
    clearTimeout(timer);
    if (remark.peek() === offer) remark.value = undefined;
  }

  const [columns, missing] = [new Map<string, Float64Array>(), [] as string[]];
  for (const name of measureNames.peek()) {
    const values = valuesOf(name);
    if (values) columns.set(name, values);
    else missing.push(MEASURES[name].label);
  }
  const notes = [
    missing.length > 0 && `Left out, as they were not finished: ${missing.join(", ")}.`,
    scale.peek() === "raw" && "The measures are raw, as in the Rank view.",
  ];
  return { columns, notes: notes.filter((note) => note !== false) };
}
