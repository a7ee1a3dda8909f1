// After an edit, training can go on from the vectors that it had, where it would otherwise start again.
import { computed, signal } from "@preact/signals";
import type { Ancestor } from "../../engine/embedding.js";
import type { Settings } from "../../engine/settings.js";
import type { EdgeList, Embedding } from "../../engine/wasm/engine.js";
import { graph, graphSignal, kinship } from "../../state/workspace.js";
import { settings } from "./settings.js";

type FinishedRun = Omit<Ancestor, "origins"> & { settings: Settings };

export const afterEdit = signal<"restart" | "continue">("restart");

/** The run that finished last, on this revision of the graph and on the one before. */
const finished = graphSignal<{ here?: FinishedRun; before?: FinishedRun }>({}, ({ here, before }) => ({
  before: here ?? before,
}));

export function rememberRun(embedding: Embedding, settings: Settings): void {
  finished.value = { ...finished.peek(), here: { graph: graph.peek(), embedding, settings } };
}

/** As after a node is renamed, or a table is joined. */
function isSameStructure(a: EdgeList, b: EdgeList): boolean {
  const isSame = (part: "sources" | "targets" | "weights") =>
    a[part].length === b[part].length && a[part].every((value, at) => value === b[part][at]);
  return (
    a.nodes === b.nodes &&
    a.directed === b.directed &&
    isSame("sources") &&
    isSame("targets") &&
    isSame("weights")
  );
}

/** Other settings would call for other vectors, so only a run with the same ones will do. */
const earlierRun = computed(() => {
  const { before } = finished.value;
  return before?.settings === settings.value &&
    before.embedding.memory &&
    !isSameStructure(before.graph.edges, graph.value.edges)
    ? before
    : undefined;
});

export const canContinue = computed(() => earlierRun.value !== undefined);

export const ancestor = computed<Ancestor | undefined>(() => {
  const run = afterEdit.value === "continue" ? earlierRun.value : undefined;
  return run && { ...run, origins: kinship(run.graph, graph.value).origins };
});
