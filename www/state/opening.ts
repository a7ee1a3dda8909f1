// Opening a sample or a user's file. The graph that was open stays open until the new one is ready.
import { batch, signal } from "@preact/signals";
import { openGraph, ReadError } from "../engine/open.js";
import type { ReadOptions } from "../engine/wasm/formats.js";
import { SAMPLES } from "../samples/catalogue.js";
import type { GraphSource, Variant } from "../samples/source.js";
import { problem, remark, remarkBriefly, track } from "./tasks.js";
import { views } from "./view.js";
import { type Opened, opened } from "./workspace.js";

export const FILE_PREFIX = "file:";

/** The graphs that the user has opened or edited since the page loaded. */
export const ownSources = signal<readonly GraphSource[]>([]);
/** For each edited graph, how the user left it. */
export const latestRevisions = new Map<GraphSource, Opened>();

let latest: object | undefined;

export function findSource(name: string): GraphSource | undefined {
  return [...SAMPLES, ...ownSources.peek()].find((source) => source.name === name);
}

export function addOwnSource(name: string, details: Omit<GraphSource, "name" | "title">): GraphSource {
  let title = name;
  for (let copy = 2; findSource(FILE_PREFIX + title); copy++) title = `${name} (${copy})`;
  const source = { ...details, name: FILE_PREFIX + title, title };
  ownSources.value = [...ownSources.peek(), source];
  return source;
}

/** `arrive` sets whatever else must change at the same moment as the graph. */
export function open(source: GraphSource, variant: Variant = {}, arrive?: () => void): Promise<void> {
  const request = {};
  latest = request;
  const load = async () => {
    const before = opened.peek();
    const isOpen = before.source === source && JSON.stringify(before.variant) === JSON.stringify(variant);
    const known = isOpen ? before : latestRevisions.get(source);
    const next = known ?? { source, variant, graph: await source.load(variant), lineage: Symbol() };
    if (latest !== request) return;
    batch(() => {
      problem.value = undefined;
      remark.value = undefined;
      opened.value = next;
      if (!isOpen) for (const view of views.peek()) view.onOpen?.(before);
      arrive?.();
    });
  };
  return track(`Opening ${source.title}`, load());
}

export function openFile(file: File, options: ReadOptions = {}): Promise<void> {
  const request = {};
  latest = request;
  const read = async () => {
    // The bytes are kept, as the file may have changed by the time its direction is switched.
    const bytes = await file.arrayBuffer();
    const readWith = (variant: Variant) => openGraph(bytes, { ...options, name: file.name, ...variant });
    const graph = await readWith({});
    if (latest !== request) return;
    const load = async ({ directed }: Variant) => (directed === undefined ? graph : readWith({ directed }));
    await open(addOwnSource(file.name, { canSwitchDirection: true, load }), {}, () => {
      const { notes } = graph.summary();
      if (notes.length > 0) remarkBriefly(`Opened ${file.name}. ${notes.join(" ")}`);
    });
  };
  const explain = (error: unknown) => {
    if (!(error instanceof ReadError)) throw error;
    const actions = error.remedies.map((remedy) => ({
      label: remedy.label,
      act: () => void openFile(file, { ...options, ...remedy.options }),
    }));
    problem.value = { message: `${file.name} was not opened. ${error.message}`, actions };
  };
  return track(`Reading ${file.name}`, read().catch(explain));
}

export function openText(text: string): Promise<void> {
  return openFile(new File([text], "Pasted edges"));
}
