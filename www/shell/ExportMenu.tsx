import type { JSX } from "preact";
import { Menu, type MenuItem } from "../controls/Menu.js";
import type { GraphFormat } from "../engine/index.js";
import { paneItems } from "../exports/SavePicture.js";
import { exportItem } from "../exports/waiting.js";
import { currentView, tabs, views } from "../state/view.js";

/** The views whose results can be exported from any other. */
const ALWAYS_OFFERED = ["embed", "rank"];
const GRAPH_LABELS: Record<GraphFormat, string> = {
  graphml: "Graph (GraphML)",
  gexf: "Graph (GEXF)",
  edgeList: "Graph (edge list and node table)",
};

const GRAPH_ITEMS = Object.entries(GRAPH_LABELS).map(([format, label]) =>
  exportItem("Graph, with measures and layout", label, async () =>
    (await import("../exports/graph.js")).saveGraph(format as GraphFormat),
  ),
);

export function ExportMenu(): JSX.Element {
  return <Menu label="Export" items={items} />;
}

function items(): MenuItem[] {
  const { name, code, exports } = currentView();
  const title = tabs.find((tab) => tab.name === name)?.title ?? name;
  const copying =
    code &&
    exportItem(title, "Copy as code", async () =>
      (await import("../exports/code.js")).copyCode(await code()),
    );
  const own = name === "graph" ? GRAPH_ITEMS : exports;
  const others = ALWAYS_OFFERED.flatMap(
    (name) => views.peek().find((view) => view.name === name)?.exports ?? [],
  );
  const all = [...own, ...(copying ? [copying] : []), ...paneItems(), ...others, ...GRAPH_ITEMS].filter(
    (item) => item.isOffered?.() ?? true,
  );
  // Where two views offer the same, such as embeddings, it is the current view's.
  return all.filter((item, at) => at === all.findIndex(({ label }) => label === item.label));
}
