// Making an edit the open graph, and taking it back.
import { batch, computed, signal } from "@preact/signals";
import type { Graph } from "../engine/graph.js";
import { carryPicture } from "../scene/picture.js";
import { addOwnSource, latestRevisions } from "../state/opening.js";
import { layout } from "../state/structure.js";
import { problem } from "../state/tasks.js";
import { kinship, lineage, type Opened, opened } from "../state/workspace.js";

const MOST_UNDOS = 100;

interface Trail {
  undos: Opened[];
  redos: Opened[];
}

const trails = signal<ReadonlyMap<symbol, Trail>>(new Map());
export const trail = computed<Trail>(() => trails.value.get(lineage.value) ?? { undos: [], redos: [] });

/** With its layout as it is now, so that coming back to it moves nothing. */
function present(): Opened {
  return { ...opened.peek(), placed: layout.peek() };
}

/** Shows a revision without making it a step to undo, as in the middle of a drag. */
export function show(next: Opened, steps = trail.peek()): void {
  if (latestRevisions.has(next.source)) latestRevisions.set(next.source, next);
  batch(() => {
    trails.value = new Map(trails.peek()).set(next.lineage, steps);
    opened.value = next;
    problem.value = undefined;
  });
}

/** A step in the history that keeps to one source: the one that `changes` names, if it names any. */
export function commit(changes: Partial<Opened>): void {
  const before = present();
  const { source = before.source, variant = before.variant } = changes;
  const undos = [...trail.peek().undos, before]
    .slice(-MOST_UNDOS)
    .map((step) => ({ ...step, source, variant }));
  show({ ...before, ...changes }, { undos, redos: [] });
}

/** The nodes stay where they are, and a new one goes to `place`. */
export function commitGraph(graph: Graph, place?: readonly [number, number]): void {
  const before = present();
  const placed = before.placed && carryPicture(before.placed, kinship(before.graph, graph), place);
  // The sample or file stays as it was, and a link to it keeps its meaning.
  const source = latestRevisions.has(before.source) ? before.source : copyOf(before);
  commit({ source, variant: {}, graph, placed });
}

function copyOf(original: Opened) {
  const { title, credit, settings } = original.source;
  const isBlank = original.graph.ids.length === 0;
  const source = addOwnSource(isBlank ? "My graph" : `${title}, edited`, {
    credit,
    settings,
    load: async () => original.graph,
  });
  latestRevisions.set(source, original);
  return source;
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
