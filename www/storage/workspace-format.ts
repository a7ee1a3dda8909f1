// The workspace file: gzipped lines of JSON, of which the first is a header. docs/storage.md describes it.
import * as v from "valibot";
import { FORMAT_VERSION } from "./database.js";
import {
  CHOICES,
  type Choices,
  checked,
  damaged,
  ENTRY,
  type GraphEntry,
  PARTS,
  type Parts,
  RESULT,
  type StoredResult,
} from "./schema.js";
import { blobOf, chunksOf, limited, refuseLarger, TooLarge, unpacked } from "./streams.js";
import { parse, stringify } from "./tagged-json.js";

export const EXTENSION = ".walkscope";
const MOST_BYTES = 2 ** 30;
/** Browsers cannot make a much longer string. */
const MOST_LINE_BYTES = 500 * 2 ** 20;
const START = /^\s*\{\s*"walkscope"\s*:\s*"workspace"/;

export interface Workspace {
  /** The fragment of the link that was open, and the settings of the other views. */
  link: string;
  choices: Choices;
  graphs: { entry: GraphEntry; parts: Parts }[];
  results: StoredResult[];
}

const HEADER = v.object({
  walkscope: v.literal("workspace"),
  version: v.literal(FORMAT_VERSION),
  link: v.string(),
  choices: CHOICES,
  graphs: v.number(),
  results: v.number(),
});

/** It refuses to write a file that it would refuse to read. */
export function writeWorkspace({ link, choices, graphs, results }: Workspace): Promise<Blob> {
  const counts = { graphs: graphs.length, results: results.length };
  const header = { walkscope: "workspace", version: FORMAT_VERSION, link, choices, ...counts };
  const lines = [header, ...graphs, ...results].map((record) => new Blob([stringify(record), "\n"]));
  for (const { size } of lines) refuseLarger(size, MOST_LINE_BYTES, "A graph in this workspace");
  const text = new Blob(lines);
  refuseLarger(text.size, MOST_BYTES, "This workspace");
  return blobOf(text.stream().pipeThrough(new CompressionStream("gzip")));
}

/** Some programs unzip a download, so plain text is read too. */
async function textOf(file: File): Promise<AsyncGenerator<string>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes = first === 0x1f && second === 0x8b ? unpacked(file, "gzip") : file.stream();
  return chunksOf(bytes.pipeThrough(limited(MOST_BYTES, file.name)).pipeThrough(new TextDecoderStream()));
}

/** By its name or by its content. */
export async function isWorkspace(file: File): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(EXTENSION)) return true;
  try {
    for await (const start of await textOf(file)) return START.test(start);
  } catch {
    // The graph readers will say what is wrong with it.
  }
  return false;
}

async function* recordsOf(file: File): AsyncGenerator<unknown> {
  try {
    let [line, isFirst] = ["", true];
    for await (const chunk of await textOf(file)) {
      // At once, or gigabytes of nothing would be unzipped first.
      if (isFirst && !START.test(chunk)) throw new SyntaxError();
      isFirst = false;
      const [rest, ...later] = chunk.split("\n");
      line += rest;
      refuseLarger(line.length, MOST_LINE_BYTES, `A record in ${file.name}`);
      for (const next of later) {
        yield parse(line);
        line = next;
      }
    }
    if (line.trim()) yield parse(line);
  } catch (error) {
    throw error instanceof TooLarge
      ? error
      : damaged(file.name, "it has been cut short or changed, or is not a workspace file");
  }
}

/** All of it is checked before any of it is used. */
export async function readWorkspace(file: File): Promise<Workspace> {
  const records = recordsOf(file);
  const header = checked(HEADER, (await records.next()).value, file.name);
  const workspace: Workspace = { ...header, graphs: [], results: [] };
  const { graphs, results } = workspace;
  for await (const record of records) {
    const { entry, parts } = Object(record);
    if (graphs.length < header.graphs)
      graphs.push({ entry: checked(ENTRY, entry, file.name), parts: checked(PARTS, parts, file.name) });
    else results.push(checked(RESULT, record, file.name));
  }
  if (graphs.length !== header.graphs || results.length !== header.results)
    throw damaged(file.name, "it has been cut short");
  return workspace;
}
