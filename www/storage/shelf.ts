// Finished results, kept for the next visit under the graph's content and their settings.
import type { Graph } from "../engine/graph.js";
import { remark } from "../state/tasks.js";
import { opened } from "../state/workspace.js";
import { database, explainStorage, FORMAT_VERSION } from "./database.js";
import { fingerprint } from "./fingerprint.js";
import type { StoredResult } from "./schema.js";

let hasWarned = false;

/** Results of one kind: plain objects, arrays, typed arrays, numbers, text and booleans. No call throws. */
export class Shelf<Value> {
  readonly #kind: string;
  readonly #isSound: (value: unknown) => boolean;

  /** A workspace file can hold anything, so only a value that passes `isSound` is given back. */
  constructor(kind: string, isSound: (value: unknown) => boolean) {
    this.#kind = kind;
    this.#isSound = isSound;
  }

  async recall(graph: Graph, settings: object): Promise<Value | undefined> {
    try {
      const key = [await fingerprint(graph), this.#kind, canonical(settings)];
      const result: StoredResult | undefined = await (await database()).get("results", key);
      return result?.version === FORMAT_VERSION && this.#isSound(result.value)
        ? (result.value as Value)
        : undefined;
    } catch {
      return undefined;
    }
  }

  async keep(graph: Graph, settings: object, value: Value): Promise<void> {
    const { source } = opened.peek();
    try {
      const result: StoredResult = {
        version: FORMAT_VERSION,
        graph: await fingerprint(graph),
        kind: this.#kind,
        settings: canonical(settings),
        owner: source.id ?? source.name,
        kept: Date.now(),
        value,
      };
      await (await database()).put("results", result);
    } catch (error) {
      if (!hasWarned)
        remark.value = { message: `${explainStorage(error)} Results last until the page closes.` };
      hasWarned = true;
    }
  }
}

function canonical(settings: object): string {
  return JSON.stringify(settings, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
