import { Graph, refuseUnknown } from "./graph.js";
import { callEngine } from "./scheduler.js";
import type { Reading } from "./service.js";
import { objection, SETTINGS } from "./settings.js";
import type { Generator } from "./wasm/engine.js";
import type { ReadOptions, Remedy } from "./wasm/formats.js";

/** A file that cannot be opened as it is. */
export class ReadError extends Error {
  override readonly name = "ReadError";
  /** Options with which it may open, each with a label for a button. */
  readonly remedies: Remedy[];

  constructor(message: string, remedies: Remedy[]) {
    super(message);
    this.remedies = remedies;
  }
}

export type GraphSource = string | ArrayBuffer | ArrayBufferView | Blob;

/** Reads a graph from a file's contents. */
export async function openGraph(source: GraphSource, options: ReadOptions = {}): Promise<Graph> {
  checkOptions(options);
  const bytes = await bytesOf(source);
  const reading = await callEngine<Reading>((service) => service.readGraph(bytes, options));
  if ("problem" in reading) throw new ReadError(reading.problem, reading.remedies);
  return new Graph(reading.graph);
}

export async function generateGraph(generator: Generator): Promise<Graph> {
  return new Graph(await callEngine((service) => service.generate(generator)));
}

/** The reader's own complaint would name a Rust type rather than the option. */
function checkOptions(options: ReadOptions): void {
  refuseUnknown(options, ["name", "directed", "weights", "header"] satisfies (keyof ReadOptions)[]);
  for (const name of ["directed", "header"] as const) {
    if (typeof (options[name] ?? false) !== "boolean")
      throw new TypeError(`${name} must be true or false, not ${JSON.stringify(options[name])}.`);
  }
  const problem = objection("weights", SETTINGS.weights, options.weights ?? SETTINGS.weights.default);
  if (problem) throw new RangeError(problem);
}

async function bytesOf(source: GraphSource): Promise<Uint8Array> {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (source instanceof Blob) return new Uint8Array(await source.arrayBuffer());
  throw new TypeError("openGraph takes a file's contents, as text, bytes or a Blob.");
}
