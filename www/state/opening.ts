// Opening a graph. The graph that was open stays open until the new one is ready.
import { batch } from "@preact/signals";
import { Graph } from "../engine/graph.js";
import type { GraphSource, Loaded, Variant } from "../samples/source.js";
import { OwnGraph } from "../storage/own-graph.js";
import { restoreChoices } from "./choices.js";
import { givenLayout } from "./structure.js";
import { problem, remark, track } from "./tasks.js";
import { views } from "./view.js";
import { type Opened, opened } from "./workspace.js";

let latest = new AbortController();

/** Only the newest wish to open something comes true. The signal is aborted when there is a newer one. */
export function beginOpening(): AbortSignal {
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/** `arrive` sets whatever else must change at the same moment as the graph. */
export function open(source: GraphSource, variant: Variant = {}, arrive?: () => void): Promise<void> {
  const signal = beginOpening();
  const load = async () => {
    const before = opened.peek();
    const isOpen = before.source === source && JSON.stringify(before.variant) === JSON.stringify(variant);
    const loaded = isOpen ? before : whole(await source.load(variant, signal));
    signal.throwIfAborted();
    const next: Opened = isOpen ? before : { lineage: Symbol(), ...loaded, source, variant };
    batch(() => {
      problem.value = undefined;
      remark.value = undefined;
      opened.value = next;
      if (!isOpen) for (const view of views.peek()) view.onOpen?.(before);
      if (before.source !== source)
        restoreChoices(source instanceof OwnGraph ? source.entry.peek().choices : undefined);
      arrive?.();
    });
  };
  return track(`Opening ${source.title}`, load());
}

function whole(loaded: Graph | Loaded): Loaded {
  return loaded instanceof Graph ? { graph: loaded, placed: givenLayout(loaded) } : loaded;
}
