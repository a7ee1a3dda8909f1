// Opening a sample or a user's file. The graph that was open stays open until the new one is ready.
import { batch, signal } from "@preact/signals";
import { openGraph, ReadError } from "../engine/open.js";
import type { ReadOptions } from "../engine/wasm/formats.js";
import { SAMPLES } from "../samples/catalogue.js";
import type { GraphSource, Variant } from "../samples/source.js";
import { problem, remark, track } from "./tasks.js";
import { hold, type Opened, opened, setSettings, settings, settingsFor } from "./workspace.js";

export const FILE_PREFIX = "file:";

/** The files opened since the page loaded. */
export const files = signal<readonly GraphSource[]>([]);

let latest: object | undefined;

export function findSource(name: string): GraphSource | undefined {
  return [...SAMPLES, ...files.peek()].find((source) => source.name === name);
}

/** `arrive` sets whatever else must change at the same moment as the graph. */
export function open(source: GraphSource, variant: Variant = {}, arrive = carrySettingsOver): Promise<void> {
  const request = {};
  latest = request;
  const load = async () => {
    const before = opened.peek();
    const isOpen = before.source === source && JSON.stringify(before.variant) === JSON.stringify(variant);
    const graph = isOpen ? before.graph : await source.load(variant);
    if (latest !== request) return;
    batch(() => {
      problem.value = undefined;
      remark.value = undefined;
      if (!isOpen) opened.value = { source, variant, graph };
      arrive(before);
    });
  };
  return track(`Opening ${source.title}`, load());
}

/** What the user is exploring carries over to another graph; what depends on the graph's size doesn't. */
function carrySettingsOver(before: Opened): void {
  const now = opened.peek();
  if (now === before) return;
  const { method, p, q, seed } = settings.peek();
  const isAlike = now.source === before.source && now.variant.nodes === before.variant.nodes;
  if (!isAlike) setSettings(settingsFor(now, { method, p, q, seed }));
  hold.value = undefined;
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
    const title = unusedTitle(file.name);
    const source: GraphSource = {
      name: FILE_PREFIX + title,
      title,
      canSwitchDirection: true,
      load: async ({ directed }) => (directed === undefined ? graph : readWith({ directed })),
    };
    files.value = [...files.peek(), source];
    await open(source);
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

function unusedTitle(name: string): string {
  let title = name;
  for (let copy = 2; findSource(FILE_PREFIX + title); copy++) title = `${name} (${copy})`;
  return title;
}
