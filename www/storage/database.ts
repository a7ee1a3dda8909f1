// The browser's database. docs/storage.md describes its records.
import { type IDBPDatabase, openDB } from "idb";

/** The version of links, stored records and workspace files that this release writes. */
export const FORMAT_VERSION = 1;

/** The stores that hold a part of each graph, under the graph's id. */
export const GRAPH_STORES = ["graphs", "contents", "places", "readings"] as const;

let connection: Promise<IDBPDatabase> | undefined;

/** Its records are `unknown` until they have been checked. After a failure, the next call tries again. */
export function database(): Promise<IDBPDatabase> {
  connection ??= connect().catch((error: unknown) => {
    forgetConnection();
    throw error;
  });
  return connection;
}

function forgetConnection(): void {
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase> {
  const opened = await openDB("walkscope", 1, {
    upgrade(created) {
      for (const name of GRAPH_STORES) created.createObjectStore(name);
      const keyPath = ["graph", "kind", "settings"];
      created.createObjectStore("results", { keyPath }).createIndex("owner", "owner");
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking() {
      opened.close();
      forgetConnection();
    },
    terminated: forgetConnection,
  });
  return opened;
}

/** Why storage failed, as a sentence. */
export function explainStorage(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError")
    return "A newer version of Walkscope has stored its work in this browser, and this version leaves it untouched.";
  return name === "Error" ? message : "This browser blocks storage for this page.";
}
