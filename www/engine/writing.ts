// The library's writers.
import { checkedVectors, type GivenVectors, refuseUnknown } from "./checks.js";
import { type Graph, WALK_SETTINGS, type WalksOptions } from "./graph.js";
import { LOADERS } from "./loaders.js";
import { completeSettings, walkRequest } from "./requests.js";
import { callEngine } from "./scheduler.js";
import type { Column, Export, GraphFormat, Values, VectorFormat, Written } from "./wasm/writers.js";

export interface WrittenFile {
  /** The name that `python` expects it under. */
  name: string;
  bytes: Uint8Array;
  /** The second file, where the format is a pair: the Projector's metadata, or an edge list's nodes. */
  nodeTable?: { name: string; bytes: Uint8Array };
  /** Every id that the format could not hold as it is, with what stands for it. */
  changedIds: [id: string, written: string][];
  /** What to know before loading it. */
  notes: string[];
  /** Lines of Python that load it. */
  python: string;
}

/** Walks can outgrow memory, so they are made as the pieces are read. */
export type WrittenWalks = Omit<WrittenFile, "bytes" | "nodeTable"> & { pieces: AsyncIterable<Uint8Array> };

/** By name, a value for each row. A column of numbers stays one; `null`, `undefined` and NaN are missing. */
export type TableColumns = Readonly<Record<string, Cells>> | ReadonlyMap<string, Cells>;
type Cells = ArrayLike<string | number | boolean | null | undefined>;

export interface WriteOptions {
  /** The file's name, without its extension. */
  stem?: string;
}

export interface WriteGraphOptions extends WriteOptions {
  /** More columns for the nodes, in the order of `ids`. */
  columns?: TableColumns;
  /** An x and a y for each node, with y pointing down, in place of the graph's own. */
  positions?: ArrayLike<number>;
}

/** An embedding, with the settings that made it where they are known. */
export type WritableVectors = GivenVectors & { settings?: object };

const VECTOR_FORMATS = ["word2vec", "csv", "projector", "npz"] satisfies VectorFormat[];
const GRAPH_FORMATS = ["graphml", "gexf", "edgeList"] satisfies GraphFormat[];

export async function writeVectors(
  graph: Graph,
  embedding: WritableVectors,
  format: VectorFormat,
  { stem = "embeddings", ...unknown }: WriteOptions = {},
): Promise<WrittenFile> {
  refuseUnknown(unknown, ["stem"]);
  checkFormat(format, VECTOR_FORMATS);
  const vectors = {
    ...checkedVectors(embedding, graph.ids),
    ids: [...graph.ids],
    settings: JSON.stringify(embedding.settings ?? {}),
    columns: format === "projector" ? graph.data.columns : [],
  };
  return write({ vectors: [format, vectors] }, format, stem, vectors.columns);
}

/** CSV. With `ids`, each row is a node, and starts with its id. */
export async function writeTable(
  table: TableColumns,
  { stem = "table", ids, ...unknown }: WriteOptions & { ids?: readonly string[] } = {},
): Promise<WrittenFile> {
  refuseUnknown(unknown, ["stem", "ids"]);
  const columns = columnsOf(table);
  if (!ids && columns.length === 0) throw new RangeError("A table needs a column.");
  const kind = ids ? "nodeTable" : "table";
  return write({ table: { ids: ids && [...ids], columns } }, kind, stem, columns);
}

export async function writeProjection(
  { ids }: Graph,
  { positions }: { positions: ArrayLike<number> },
  options?: WriteOptions,
): Promise<WrittenFile> {
  if (positions?.length !== 2 * ids.length)
    throw new RangeError(`positions must hold an x and a y for each of the ${ids.length} nodes.`);
  const [x, y] = [0, 1].map((axis) => Float64Array.from(ids, (_, node) => positions[2 * node + axis]));
  return writeTable({ x, y }, { stem: "projection", ...options, ids });
}

export async function writeGraph(
  { ids, edges, data, edgeColumns }: Graph,
  format: GraphFormat,
  { stem = "graph", columns = {}, positions = data.positions, ...unknown }: WriteGraphOptions = {},
): Promise<WrittenFile> {
  refuseUnknown(unknown, ["stem", "columns", "positions"]);
  checkFormat(format, GRAPH_FORMATS);
  const placed = { ...data, positions: Float32Array.from(positions) };
  const graph = { ids: [...ids], edges, data: placed, edgeColumns: [...edgeColumns], notes: [] };
  return write(
    { graph: [format, { graph, computed: columnsOf(columns) }] },
    format,
    stem,
    [],
    edges.directed,
  );
}

/** With `starts`, they are the walks of a run that continued from those nodes. */
export async function writeWalks(
  graph: Graph,
  { signal, onProgress, stem = "walks", ...given }: WalksOptions & WriteOptions = {},
  starts?: ArrayLike<number>,
): Promise<WrittenWalks> {
  refuseUnknown(given, [...WALK_SETTINGS, "stem"]);
  const walks = walkRequest(completeSettings(given, graph.edges.nodes));
  const start = (from?: number[]) =>
    graph.start("walkText", { walks, ids: [...graph.ids], starts: from }, signal);
  // A job without walks gives the notes, and leaves nothing running if the pieces are never read.
  const { changedIds, notes } = await start([]).finish();

  async function* pieces(): AsyncGenerator<Uint8Array> {
    const job = start(starts && Array.from(starts));
    try {
      for (let { phase, steps } = await job.progress(); phase !== "finished"; ) {
        const reached = await job.run({ steps: steps + 1 });
        yield (await job.snapshot()).value.bytes;
        onProgress?.(reached.fraction);
        ({ phase, steps } = reached);
      }
    } finally {
      job.cancel();
    }
  }
  const name = stem + LOADERS.walks.ending;
  const python = LOADERS.walks.python({ name, texts: [] });
  return { name, pieces: { [Symbol.asyncIterator]: pieces }, changedIds, notes, python };
}

async function write(
  contents: Export,
  kind: keyof typeof LOADERS,
  stem: string,
  columns: readonly Column[],
  directed?: boolean,
): Promise<WrittenFile> {
  const { bytes, nodeTable, changedIds, notes } = await callEngine<Written>((service) =>
    service.write(contents),
  );
  const { ending, tableEnding, python } = LOADERS[kind];
  const name = stem + ending;
  const second = nodeTable.length > 0 ? { name: stem + tableEnding, bytes: nodeTable } : undefined;
  const texts = columns.map(({ values }) => !("numbers" in values));
  const lines = python({ name, tableName: second?.name, texts, directed });
  return { name, bytes, ...(second && { nodeTable: second }), changedIds, notes, python: lines };
}

function columnsOf(table: TableColumns): Column[] {
  const entries = table instanceof Map ? [...table] : Object.entries(table);
  return entries.map(([name, cells]) => {
    if (typeof cells !== "object" || !Number.isInteger(cells?.length))
      throw new TypeError(`The column "${name}" must be an array or a typed array.`);
    return { name, values: valuesOf(cells) };
  });
}

function valuesOf(cells: Cells): Values {
  if (cells instanceof Float32Array || cells instanceof Float64Array)
    return { numbers: new Float64Array(cells) };
  const isMissing = (cell: unknown) => cell == null || Number.isNaN(cell);
  const all = Array.from(cells);
  return all.every((cell) => cell == null || typeof cell === "number")
    ? { numbers: Float64Array.from(all, (cell) => cell ?? NaN) }
    : { text: all.map((cell) => (isMissing(cell) ? "" : String(cell))) };
}

function checkFormat(format: string, formats: readonly string[]): void {
  if (!formats.includes(format))
    throw new RangeError(`The format must be one of ${formats.join(", ")}, not ${JSON.stringify(format)}.`);
}
