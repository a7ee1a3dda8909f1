import type { MenuItem } from "../../controls/Menu.js";
import { callEngine } from "../../engine/scheduler.js";
import { download } from "../../shell/download.js";
import { measurements, measureNames } from "../../state/measures.js";
import { track, until } from "../../state/tasks.js";
import { graph } from "../../state/workspace.js";
import { rankedNodes } from "./RankTable.js";
import { scale, valuesOf, waitingExports } from "./ranking.js";

export const EXPORTS: readonly MenuItem[] = [
  { label: "Measures (CSV)", act: () => track("Exporting", exportTable()) },
];

/** The table as it is shown, at full precision. It waits for measures that are still being computed. */
async function exportTable(): Promise<void> {
  const asked = graph.peek();
  const isSettled = ({ current, isCancelled }: (typeof measurements)["degree"]) =>
    current.value || isCancelled.value;
  waitingExports.value++;
  await until(
    () => graph.value !== asked || measureNames.value.every((name) => isSettled(measurements[name])),
  );
  waitingExports.value--;
  if (graph.peek() !== asked)
    throw new Error("Nothing was exported, as the graph changed before its measures were ready.");

  const names = measureNames.peek().filter((name) => valuesOf(name));
  const columns = names.map((name) => valuesOf(name) as Float64Array);
  const nodes = rankedNodes.peek();
  const values = Float64Array.from(
    { length: nodes.length * names.length },
    (_, at) => columns[at % names.length][nodes[Math.floor(at / names.length)]],
  );
  const ids = Array.from(nodes, (node) => asked.ids[node]);
  const { bytes, notes } = await callEngine((service) => service.writeTable(ids, names, values));
  const missing = measureNames.peek().filter((name) => !names.includes(name));
  if (missing.length > 0) notes.push(`Left out, as they were cancelled: ${missing.join(", ")}.`);
  download({ bytes, notes }, `measures${scale.peek() === "raw" ? "-raw" : ""}.csv`);
}
