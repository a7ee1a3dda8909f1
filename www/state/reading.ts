// The files that a graph comes from, and the choices with which they are read.
import type { Graph } from "../engine/graph.js";
import { MAX_FILE_BYTES, openGraph, ReadError } from "../engine/open.js";
import type { ImportReport, ReadOptions, RowFate } from "../engine/wasm/formats.js";
import type { Loaded } from "../samples/source.js";
import { refuseLarger } from "../storage/streams.js";
import { givenLayout } from "./structure.js";

/** Its bytes are kept, as the file may have changed by the time that it is read another way. */
export interface ImportFile {
  name: string;
  contents: Uint8Array;
  options: ReadOptions;
}

export interface Reading {
  /** Those that were opened together, and the options of the one that holds the edges. */
  files: ImportFile[];
  options: ReadOptions;
  /** Where there are no such files, the graph that the tables were joined to. */
  base?: Graph;
  /** The node tables that were added later, in order. */
  tables: ImportFile[];
}

export class ReadFailure extends Error {
  override readonly cause: ReadError;
  /** The node table at fault, if it is not the graph's own file. */
  readonly table?: string;

  constructor(cause: ReadError, table?: string) {
    super(cause.message);
    this.cause = cause;
    this.table = table;
  }
}

export async function importFileOf(file: File): Promise<ImportFile> {
  refuseLarger(file.size, MAX_FILE_BYTES, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read from the disk. If it is a folder, open the files in it.`);
  });
  return { name: file.name, contents: new Uint8Array(bytes), options: {} };
}

export async function read(reading: Reading): Promise<Loaded> {
  const { files, options, base, tables } = reading;
  const blame = (table?: string) => (error: unknown) => {
    if (!(error instanceof ReadError)) throw error;
    const isTable = error.report?.format?.value === "nodeTable" && !error.isNodeTable && files.length > 1;
    throw new ReadFailure(error, table ?? (isTable ? error.report?.name : undefined));
  };
  let graph = base ?? (await openGraph(files, options).catch(blame()));
  for (const { name, contents, options } of tables)
    graph = await graph.withTable(contents, { ...options, name }).catch(blame(name));
  return { graph, placed: givenLayout(graph), reading: graph === base ? undefined : reading };
}

/** After a change to one of these, the columns have other names. */
const RESHAPING = ["format", "encoding", "separator", "header", "sheet"];
const COLUMN_CHOICES = ["source", "target", "weight", "id", "names", "labels", "split", "features"];

/** With other options for the node table of this name, or else for the graph's file. */
export function withOptions(reading: Reading, change: ReadOptions, table?: string): Reading {
  const dropped = RESHAPING.some((name) => name in change) ? COLUMN_CHOICES : [];
  const changed = (options: ReadOptions): ReadOptions => {
    const kept = Object.fromEntries(Object.entries(options).filter(([name]) => !dropped.includes(name)));
    return Object.fromEntries(
      Object.entries({ ...kept, ...change }).filter(([, value]) => value !== undefined),
    );
  };
  if (table === undefined) return { ...reading, options: changed(reading.options) };
  const list = reading.tables.some(({ name }) => name === table) ? "tables" : "files";
  const files = reading[list].map((file) =>
    file.name === table ? { ...file, options: changed(file.options) } : file,
  );
  return { ...reading, [list]: files };
}

/** A table replaces an earlier one of its name, which it most likely mends. */
export function withTables({ graph, reading }: Loaded, added: ImportFile[]): Reading {
  const before = reading ?? { files: [], options: {}, base: graph, tables: [] };
  const stays = ({ name }: ImportFile) => !added.some((file) => file.name === name);
  const files =
    before.files.length > 1 && before.files.some(stays) ? before.files.filter(stays) : before.files;
  return { ...before, files, tables: [...before.tables.filter(stays), ...added] };
}

export function withoutTable(reading: Reading, table: string): Reading {
  const others = (files: ImportFile[]) => files.filter(({ name }) => name !== table);
  return reading.tables.some(({ name }) => name === table)
    ? { ...reading, tables: others(reading.tables) }
    : { ...reading, files: others(reading.files) };
}

export function isSameReading(a: Reading, b: Reading): boolean {
  const outline = ({ files, options, tables }: Reading) =>
    JSON.stringify([options, files, tables], (key, value) => (key === "contents" ? value.length : value));
  const contents = ({ files, tables }: Reading) => [...files, ...tables].map((file) => file.contents);
  return outline(a) === outline(b) && contents(a).every((bytes, at) => equalBytes(bytes, contents(b)[at]));
}

export function rowsWith(fate: RowFate, { counts }: Pick<ImportReport, "counts">): number {
  return counts.reduce((sum, tally) => sum + (tally.fate === fate ? tally.count : 0), 0);
}

function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.every((byte, at) => byte === b[at]);
}
