// Transactions on the stored graphs. Each happens whole or not at all.
import type { IDBPTransaction } from "idb";
import { database, FORMAT_VERSION, GRAPH_STORES } from "./database.js";
import { checked, ENTRY, type GraphEntry, PARTS, type Parts, type StoredResult } from "./schema.js";

type Writing = IDBPTransaction<unknown, string[], "readwrite">;

/** Tells the other tabs that the list of graphs has changed. */
export const otherTabs = new BroadcastChannel("walkscope");

async function write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  const stores = [...GRAPH_STORES, "results"];
  // Strict, so that what has been called saved is on the disk.
  const transaction = (await database()).transaction(stores, "readwrite", { durability: "strict" });
  const working = work(transaction);
  working.catch(() => transaction.abort()).catch(() => {});
  const [result] = await Promise.all([working, transaction.done]).catch((error: unknown) => {
    throw transaction.error ?? error;
  });
  otherTabs.postMessage(null);
  return result;
}

/** By id, unchecked. */
export async function readEntries(): Promise<Map<string, unknown>> {
  const { store } = (await database()).transaction("graphs");
  const [ids, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(ids.map((id, at) => [String(id), entries[at]]));
}

export async function readGraph(id: string, title: string): Promise<{ entry: GraphEntry; parts: Parts }> {
  const transaction = (await database()).transaction(GRAPH_STORES);
  const [entry, contents, places, readings] = await Promise.all(
    GRAPH_STORES.map((name) => transaction.objectStore(name).get(id)),
  );
  if (entry === undefined) throw new Error(`"${title}" has been deleted.`);
  const what = `The stored graph "${title}"`;
  return { entry: checked(ENTRY, entry, what), parts: checked(PARTS, { contents, places, readings }, what) };
}

/** Writes nothing, and gives false, unless what is stored is still the revision that this one builds on. */
export function writeGraph(entry: GraphEntry, parts: Partial<Parts>, base?: string): Promise<boolean> {
  return write(async (transaction) => {
    const stored = await transaction.objectStore("graphs").get(entry.id);
    if (stored?.revision !== base || (stored && stored.version !== FORMAT_VERSION)) return false;
    await transaction.objectStore("graphs").put({ ...entry, title: stored?.title ?? entry.title }, entry.id);
    for (const [name, part] of Object.entries(parts)) {
      const store = transaction.objectStore(name);
      await (part ? store.put(part, entry.id) : store.delete(entry.id));
    }
    return true;
  });
}

export function amendEntry(id: string, changes: Partial<GraphEntry>): Promise<void> {
  return write(async (transaction) => {
    const stored = await transaction.objectStore("graphs").get(id);
    if (stored?.version === FORMAT_VERSION)
      await transaction.objectStore("graphs").put({ ...stored, ...changes }, id);
  });
}

/** Deletes all that is stored for a graph's id or a sample's name. */
export function erase(owner: string): Promise<void> {
  return write(async (transaction) => {
    for (const name of GRAPH_STORES) await transaction.objectStore(name).delete(owner);
    const results = transaction.objectStore("results");
    for (const key of await results.index("owner").getAllKeys(owner)) await results.delete(key);
  });
}

/** How many results each owner has. */
export async function countResults(): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  const owners = (await database()).transaction("results").store.index("owner");
  for (let cursor = await owners.openKeyCursor(); cursor; cursor = await cursor.continue())
    counts.set(String(cursor.key), (counts.get(String(cursor.key)) ?? 0) + 1);
  return counts;
}

export async function readResults(owner?: string): Promise<StoredResult[]> {
  return (await database()).getAllFromIndex("results", "owner", owner);
}

/** A result that is already there stays as it is. */
export function addResults(results: StoredResult[]): Promise<void> {
  return write(async (transaction) => {
    const store = transaction.objectStore("results");
    for (const result of results) {
      if ((await store.count([result.graph, result.kind, result.settings])) === 0) await store.add(result);
    }
  });
}
