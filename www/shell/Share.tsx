import type { JSX } from "preact";
import { currentLink } from "../state/history.js";
import { carried, isCarried } from "../state/link-source.js";
import { remark, remarkBriefly, until } from "../state/tasks.js";
import { opened } from "../state/workspace.js";
import { OwnGraph } from "../storage/own-graph.js";
import { saveWorkspace } from "../storage/rescue.js";

export function Share(): JSX.Element {
  return (
    <button type="button" class="button share" onClick={share}>
      Share
    </button>
  );
}

async function share(): Promise<void> {
  const { source, graph } = opened.peek();
  if (!isCarried(source))
    return copy(
      currentLink(),
      source.linkKeys ? "It loads the graph from its address." : "It opens with these same numbers.",
    );
  await until(() => carried.value?.of === opened.value);
  const data = carried.peek()?.data;
  if (data) {
    const columns = graph.data.columns.length + graph.edgeColumns.length > 0 ? " and its columns" : "";
    return copy(carrying(data), `It holds the graph itself${columns}, so anyone with the link can see it.`);
  }
  if (!(source instanceof OwnGraph)) return copy(currentLink(), "It holds the graph itself.");
  remark.value = {
    message: `"${source.title}" is too large for a link. Send it as a workspace file, which holds the graph, your settings and its results.`,
    actions: [
      { label: "Save the file", act: () => void saveWorkspace(source) },
      {
        label: "Copy a link without the graph",
        act: () => copy(currentLink(), "It holds your settings, but not your graph."),
      },
    ],
  };
}

/** Without `saved`, it opens the graph as it is now, even in this browser after further edits. */
function carrying(data: string): string {
  const link = new URL(currentLink());
  const keys = new URLSearchParams(link.hash.slice(1));
  keys.delete("saved");
  keys.delete("data");
  link.hash = `${keys}&data=${data}`;
  return link.href;
}

async function copy(link: string, holds: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    remarkBriefly(`Link copied. ${holds}`);
  } catch {
    remark.value = { message: `Copy this link. ${holds}`, copyable: link };
  }
}
