import type { MenuItem } from "../../controls/Menu.js";
import { type Table, tableItem } from "../../exports/items.js";
import { awaitWork } from "../../exports/waiting.js";
import { measurements, measureNames } from "../../state/measures.js";
import { graph } from "../../state/workspace.js";
import { rankedNodes } from "./RankTable.js";
import { scale, valuesOf } from "./ranking.js";

export const EXPORTS: readonly MenuItem[] = [tableItem("Rank", "Measures (CSV)", rankTable)];

/** The table as it is shown, at full precision. It waits for measures that are still being computed. */
async function rankTable(): Promise<Table> {
  const isSettled = ({ current, isCancelled }: (typeof measurements)["degree"]) =>
    current.value !== undefined || isCancelled.value;
  await awaitWork("rank", () => measureNames.value.every((name) => isSettled(measurements[name])));

  const [nodes, { ids }] = [rankedNodes.peek(), graph.peek()];
  const columns = measureNames.peek().flatMap((name) => {
    const values = valuesOf(name);
    return values ? [[name, Float64Array.from(nodes, (node) => values[node])] as const] : [];
  });
  const missing = measureNames.peek().filter((name) => !valuesOf(name));
  return {
    name: scale.peek() === "raw" ? "measures-raw" : "measures",
    ids: Array.from(nodes, (node) => ids[node]),
    columns: new Map(columns),
    notes: missing.length > 0 ? [`Left out, as they were cancelled: ${missing.join(", ")}.`] : [],
  };
}
