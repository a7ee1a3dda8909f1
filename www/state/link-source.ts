// The graph that a link means: a sample, a stored graph, one that the link carries, or a file at an address.
import { signal } from "@preact/signals";
import { FIRST_SAMPLE, SAMPLES } from "../samples/catalogue.js";
import { FILE_PREFIX, type GraphSource } from "../samples/source.js";
import { OwnGraph, ownGraphs } from "../storage/own-graph.js";
import { refreshOwnGraphs, storageTrouble } from "../storage/own-graphs.js";
import type { Entry, LinkReader } from "./link-reader.js";
import { keepCurrent } from "./tasks.js";
import { type Opened, opened } from "./workspace.js";

/** The open graph as a link carries it. Without `data`, it is too large. */
export const carried = signal<{ of: Opened; data?: string }>();
export const isDownloading = signal(false);

export function isCarried({ id, linkKeys }: GraphSource): boolean {
  return id !== undefined || linkKeys?.[0][0] === "data";
}

export function followCarried(): void {
  keepCurrent(async (signal) => {
    const now = opened.value;
    if (!isCarried(now.source)) return;
    const { title, credit } = now.source;
    const data = await (await import("../storage/link-graph.js")).pack({ title, credit }, now);
    if (!signal.aborted) carried.value = { of: now, data };
  });
}

/** The keys that say where the graph is. A change to them is a step in the browser's history. */
export function describeSource({ name, id, linkKeys = [] }: GraphSource): Entry[] {
  return [["graph", name], ["saved", id], ...linkKeys];
}

/** Browsers keep and sync addresses, so the contents of a file enter a link only through Share. */
export function describeDrawing(): Entry[] {
  const { source } = opened.value;
  const isDrawn = source instanceof OwnGraph && source.entry.value.origin === "drawn";
  return isDrawn && carried.value?.of.source === source ? [["data", carried.value.data]] : [];
}

/** Throws if there is no such graph. */
export async function sourceIn({ values }: LinkReader): Promise<GraphSource> {
  const [name, saved, data] = [
    values.get("graph") ?? FIRST_SAMPLE.name,
    values.get("saved"),
    values.get("data"),
  ];
  const addresses = values.getAll("url");
  const isAnonymous = data !== null || addresses.length > 0;
  if (saved !== null || (name.startsWith(FILE_PREFIX) && !isAnonymous)) {
    await refreshOwnGraphs();
    const own = ownGraphs.peek().find((own) => (saved === null ? own.name === name : own.id === saved));
    if (own) return own;
  }
  if (isAnonymous) {
    const keys = data === null ? addresses.map((address): Entry => ["url", address]) : [["data", data]];
    const { source } = opened.peek();
    if (JSON.stringify(source.linkKeys) === JSON.stringify(keys)) return source;
    return data === null
      ? (await import("../storage/remote.js")).remoteSource(addresses)
      : (await import("../storage/link-graph.js")).unpack(data);
  }
  const sample = SAMPLES.find((sample) => sample.name === name);
  if (sample && saved === null) return sample;
  if (saved === null && !name.startsWith(FILE_PREFIX))
    throw new Error(`There is no sample called "${name}".`);
  const why = storageTrouble.peek() ?? "It is not stored in this browser.";
  throw new Error(
    `This link was made with "${name.replace(FILE_PREFIX, "")}", and doesn't hold it. ${why} If you have its file, open it again.`,
  );
}
