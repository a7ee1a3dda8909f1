// Making an edit the open graph, and taking it back.
import { batch, computed, signal } from "@preact/signals";
import type { Graph } from "../engine/graph.js";
import { carryPicture } from "../scene/picture.js";
import { isLayingOut, layout } from "../state/structure.js";
import { problem } from "../state/tasks.js";
import { KEPT_HISTORIES, kinship, lineage, type Opened, opened } from "../state/workspace.js";
import { OwnGraph } from "../storage/own-graph.js";
import { addOwnGraph } from "../storage/own-graphs.js";
import type { GraphEntry } from "../storage/schema.js";

const UNDOS = { fewest: 3, most: 100 };
/** Each step holds a whole graph, so together they may have about this many nodes and edges. */
const MOST_HELD = 10_000_000;

interface Trail {
  undos: Opened[];
  redos: Opened[];
}

const trails = signal<ReadonlyMap<symbol, Trail>>(new Map());
export const trail = computed<Trail>(() => trails.value.get(lineage.value) ?? { undos: [], redos: [] });

/** With its layout as it is now, so that coming back to it moves nothing. One that is still forming starts again. */
function present(): Opened {
  const now = opened.peek();
  return isLayingOut.peek() && now.graph.ids.length > 0 ? now : { ...now, placed: layout.peek() };
}

/** Shows a revision without making it a step to undo, as in the middle of a drag. */
export function show(next: Opened, steps = trail.peek()): void {
  batch(() => {
    const others = [...trails.peek()].filter(([lineage]) => lineage !== next.lineage);
    trails.value = new Map(others.slice(1 - KEPT_HISTORIES)).set(next.lineage, steps);
    opened.value = next;
    problem.value = undefined;
  });
}

/** A step in the history that keeps to one source: the one that `changes` names, if it names any. */
export function commit(changes: Partial<Opened>): void {
  const before = present();
  const { source = before.source, variant = before.variant } = changes;
  const { nodes, sources } = before.graph.edges;
  const undos = [...trail.peek().undos, before]
    .slice(-Math.max(UNDOS.fewest, Math.min(UNDOS.most, MOST_HELD / (nodes + sources.length))))
    .map((step) => ({ ...step, source, variant }));
  show({ ...before, ...changes }, { undos, redos: [] });
}

/** The nodes stay where they are, and a new one goes to `place`. */
export function commitGraph(graph: Graph, place?: readonly [number, number]): void {
  const before = present();
  const placed = before.placed && carryPicture(before.placed, kinship(before.graph, graph), place);
  // The sample or file stays as it was, and a link to it keeps its meaning.
  const { source } = before;
  const isCopy = source instanceof OwnGraph && source.entry.peek().origin !== "file";
  const title = before.graph.ids.length === 0 ? "My graph" : `${source.title}, edited`;
  const origin = before.reading ? "editedFile" : "drawn";
  commit({
    source: isCopy ? source : copyOf(before, title, origin),
    variant: {},
    graph,
    placed,
    reading: undefined,
  });
}

export function copyOf(original: Opened, title: string, origin: GraphEntry["origin"]): OwnGraph {
  const { credit, settings: defaults } = original.source;
  return addOwnGraph({ title, origin, credit, defaults }, original);
}

export function undo(): void {
  const { undos, redos } = trail.peek();
  if (undos.length > 0)
    show(undos[undos.length - 1], { undos: undos.slice(0, -1), redos: [present(), ...redos] });
}

export function redo(): void {
  const { undos, redos } = trail.peek();
  if (redos.length > 0) show(redos[0], { undos: [...undos, present()], redos: redos.slice(1) });
}
