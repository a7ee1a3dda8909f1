import { Graph } from "./graph.js";
import { NO_EDGES } from "./job.js";
import { checkOptions } from "./read-options.js";
import { callEngine, EngineWorker } from "./scheduler.js";
import type { Generator } from "./wasm/engine.js";
import type { Import, ImportReport, Reading, ReadOptions, ReadProblem, Remedy } from "./wasm/formats.js";

/** The reader's own limit, which is checked here too so that a larger file is never loaded. */
export const MAX_FILE_BYTES = 512 * 2 ** 20;
const LARGE_FILE_BYTES = 8 * 2 ** 20;

/** A file that cannot be opened as it is. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  /** Options with which it may open, each with a label for a button. */
  readonly remedies: Remedy[];
  /** As much as was understood of the file at fault. */
  readonly report?: ImportReport;
  /** The file describes nodes, and can be joined to a graph with `withTable`. */
  readonly isNodeTable: boolean;
  /** The message is a question, which the remedies answer. */
  readonly isQuestion: boolean;

  constructor(message: string, details: Partial<ReadProblem> = {}) {
    super(message);
    this.remedies = details.remedies ?? [];
    this.report = details.report;
    this.isNodeTable = details.isNodeTable ?? false;
    this.isQuestion = details.isQuestion ?? false;
  }
}

export type GraphSource = string | ArrayBuffer | ArrayBufferView | Blob;

export interface GraphFile {
  name: string;
  contents: GraphSource;
  /** For this file alone. */
  options?: ReadOptions;
}

/** Reads a graph from a file's contents, or from several files of which the others are node tables. */
export async function openGraph(
  source: GraphSource | readonly GraphFile[],
  options: ReadOptions = {},
): Promise<Graph> {
  checkOptions(options);
  const files: readonly Partial<GraphFile>[] = Array.isArray(source)
    ? source
    : [{ contents: source as GraphSource }];
  const inputs = await Promise.all(files.map(inputOf));
  const [contents, own] = [inputs.map(({ bytes }) => bytes), inputs.map(({ options }) => options)];
  const { graph, report } = opened(
    await callReader(contents, (service) => service.readGraph(contents, own, options)),
  );
  return new Graph(graph, report);
}

export async function joinTable(graph: Graph, contents: GraphSource, given: ReadOptions): Promise<Graph> {
  const { bytes, options } = await inputOf({ contents, options: given });
  // The edges don't change, so they needn't travel.

  const nodes = {
    ids: [...graph.ids],
    edges: { ...NO_EDGES, nodes: graph.edges.nodes, directed: graph.edges.directed },
    data: graph.data,
    notes: graph.summary().notes,
  };
  const joined = opened(await callEngine<Reading>((service) => service.joinTable(nodes, bytes, options)));
  const edges = { ...graph.edges, nodes: joined.graph.ids.length };
  const report = graph.report ?? EMPTY_REPORT;
  return new Graph(
    { ...joined.graph, edges, edgeColumns: [...graph.edgeColumns] },
    { ...report, tables: [...report.tables, joined.report] },
  );
}

export async function generateGraph(generator: Generator): Promise<Graph> {
  return new Graph(await callEngine((service) => service.generate(generator)));
}

/** For a graph that came from no file. */
const EMPTY_REPORT: ImportReport = {
  gzipped: false,
  description: "",
  formats: [],
  columns: [],
  sheets: [],
  preview: { head: [], rows: [] },
  rows: 0,
  counts: [],
  reversed: 0,
  tables: [],
};

/** A large file gets a worker to itself, as the memory that reading takes is only freed with the worker. */
async function callReader(
  contents: Uint8Array[],
  call: Parameters<typeof callEngine<Reading>>[0],
): Promise<Reading> {
  if (contents.every(({ length }) => length < LARGE_FILE_BYTES)) return callEngine(call);
  const worker = new EngineWorker(1).lease();
  try {
    return await worker.call(call);
  } finally {
    worker.release();
    worker.retire();
  }
}

function opened(reading: Reading): Import {
  if ("problem" in reading) throw new ReadError(reading.problem, reading);
  return reading;
}

async function inputOf(file: Partial<GraphFile>): Promise<{ bytes: Uint8Array; options: ReadOptions }> {
  // A File from a picker or a drop has its name, and is its own contents.
  const contents = file instanceof Blob ? file : file.contents;
  const options = { name: file.name, ...file.options };
  checkOptions(options);
  // Text has been decoded already, whatever its XML declaration says.
  if (typeof contents === "string") options.encoding = "utf-8";
  return { bytes: await bytesOf(contents), options };
}

async function bytesOf(source: GraphSource | undefined): Promise<Uint8Array> {
  const refuseLarge = (size: number) => {
    if (size > MAX_FILE_BYTES)
      throw new ReadError(
        `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB, which is the most that can be opened.`,
      );
  };
  if (typeof source === "string") return bytesOf(new TextEncoder().encode(source));
  if (source instanceof ArrayBuffer) return bytesOf(new Uint8Array(source));
  if (source instanceof Blob) {
    refuseLarge(source.size);
    return new Uint8Array(await source.arrayBuffer());
  }
  if (!ArrayBuffer.isView(source)) throw new TypeError("A file's contents must be text, bytes or a Blob.");
  refuseLarge(source.byteLength);
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}
