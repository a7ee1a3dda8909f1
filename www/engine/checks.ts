// Checks of what a caller passes, made before any of it reaches a job.
import { type Context, objection, type Setting, type ValuesOf } from "./settings.js";
import type { NodeVectors } from "./wasm/engine.js";

/** Fills in a table's defaults. Throws if a given value is not allowed. */
export function completeFrom<Table extends Record<string, Setting>>(
  table: Table,
  given: Partial<ValuesOf<Table>>,
  context: Context = { nodes: 0, method: "" },
): ValuesOf<Table> {
  const entries = Object.entries(table).map(([name, setting]) => {
    const value =
      given[name] ?? (typeof setting.default === "function" ? setting.default(context) : setting.default);
    const problem = objection(name, setting, value);
    if (problem) throw new RangeError(problem);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** An embedding from `embed`, or one made elsewhere, in which every node may count as trained. */
export type GivenVectors = Omit<NodeVectors, "untrained"> & Partial<Pick<NodeVectors, "untrained">>;

/** Throws unless the embedding has a finite vector for each of these nodes. */
export function checkedVectors(embedding: GivenVectors, ids: readonly string[]): NodeVectors {
  const { dimensions, vectors, untrained = new Uint32Array() } = embedding ?? {};
  if (!(vectors instanceof Float32Array && Number.isInteger(dimensions) && dimensions > 0))
    throw new TypeError("An embedding has `dimensions`, 1 or more, and `vectors`, a Float32Array.");
  if (vectors.length !== ids.length * dimensions)
    throw new RangeError(
      `The embedding has ${vectors.length} numbers, but ${ids.length} nodes of ${dimensions} dimensions ` +
        `need ${ids.length * dimensions}. Is it of another graph?`,
    );
  if (!(untrained instanceof Uint32Array && untrained.every((node) => node < ids.length)))
    throw new RangeError(`untrained must be a Uint32Array of node numbers below ${ids.length}.`);
  for (let at = 0; at < vectors.length; at++)
    if (!Number.isFinite(vectors[at]))
      throw new RangeError(`The vector of "${ids[Math.floor(at / dimensions)]}" holds ${vectors[at]}.`);
  return { dimensions, vectors, untrained };
}

/** A misspelt option would otherwise silently give the default's result. */
export function refuseUnknown(given: object, known: readonly string[]): void {
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`There is no option "${unknown}". The options are ${known.join(", ")}.`);
}
