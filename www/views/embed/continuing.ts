// After an edit, training can go on from the vectors that it had, where it would otherwise start again.
import { computed, signal } from "@preact/signals";
import type { Ancestor } from "../../engine/embedding.js";
import type { Settings } from "../../engine/settings.js";
import type { Embedding } from "../../engine/wasm/engine.js";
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

/** Other settings would call for other vectors, so only a run with the same ones will do. */
const earlierRun = computed(() => {
  const { before } = finished.value;
  return before?.settings === settings.value && before.embedding.memory ? before : undefined;
});

export const canContinue = computed(() => earlierRun.value !== undefined);

export const ancestor = computed<Ancestor | undefined>(() => {
  const run = afterEdit.value === "continue" ? earlierRun.value : undefined;
  return run && { ...run, origins: kinship(run.graph, graph.value).origins };
});
