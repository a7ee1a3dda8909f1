// The library's call that repeats a view's training.
import { literal } from "../../exports/items.js";
import { labelColumn } from "../../state/columns.js";
import type { RunCode } from "../../state/view.js";
import { graph } from "../../state/workspace.js";
import type { Setup } from "./setup.js";

export function codeOf(setup: Setup): RunCode {
  const { features, labels } = setup.data.peek();
  const options = { ...Object.fromEntries(setup.settingsInUse()), features };
  const run = { usesNodeData: true, note: "It repeats Train." };
  if (!labels) {
    if (setup.model === "deep")
      throw new Error("There is no code for this: the library trains the deep network on labels only.");
    return {
      ...run,
      lines: `const embedding = await graph.embed(${literal({ method: "graphsage", ...options })});`,
    };
  }
  const settings = literal({ model: setup.model, ...options });
  const call = (data: string) =>
    `const settings = ${settings};\nconst result = await graph.classify({ ...settings, ${data} });`;
  if (setup.teacher.peek() === "labels")
    return { ...run, lines: call(`labels: ${JSON.stringify(labelColumn.peek())}`) };

  const known = graph.peek().ids.flatMap((id, node) => (labels[node] ? [[id, labels[node]]] : []));
  const lines = [
    `const known = new Map(${JSON.stringify(known)});`,
    "const labels = graph.ids.map((id) => known.get(id) ?? null);",
    call(
      setup.teacher.peek() === "painted"
        ? 'labels, split: labels.map((label) => label && "train")'
        : "labels",
    ),
  ];
  return { ...run, lines: lines.join("\n") };
}
