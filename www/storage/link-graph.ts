// A small graph as a value in a link: JSON, deflated, in base64url.
import { base64urlnopad } from "@scure/base";
import * as v from "valibot";
import { FILE_PREFIX, type GraphSource, type Loaded } from "../samples/source.js";
import { loadedFrom, partsOf } from "./parts.js";
import { checked, damaged, PARTS, TITLE } from "./schema.js";
import { blobOf, limited, TooLarge, unpacked } from "./streams.js";

/** Mail and chat programs are apt to cut a longer link. */
const LONGEST_DATA = 8000;
const MOST_JSON_BYTES = 2 ** 20;
/** More nodes, edges and features than this aren't worth trying. */
const MOST_ITEMS = 20_000;
const WHAT = "The graph in this link";

const HEADING = v.object({ title: TITLE, credit: v.optional(v.string()) });

/** Nothing if it is too large. */
export async function pack(
  heading: v.InferOutput<typeof HEADING>,
  { graph, placed }: Loaded,
): Promise<string | undefined> {
  const { edges, data } = graph;
  if (edges.nodes + edges.sources.length + (data.features?.values.length ?? 0) > MOST_ITEMS) return undefined;
  const { contents } = partsOf({ graph });
  const rounded = (value: number) => Math.round(value * 1e4) / 1e4;
  const places = placed && { ...placed, positions: Array.from(placed.positions, rounded) };
  const json = new Blob([
    JSON.stringify({ ...heading, contents: { ...contents, notes: [] }, places }, (_, value) =>
      ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value,
    ),
  ]);
  if (json.size > MOST_JSON_BYTES) return undefined;
  const packed = await blobOf(json.stream().pipeThrough(new CompressionStream("deflate")));
  const text = base64urlnopad.encode(new Uint8Array(await packed.arrayBuffer()));
  return text.length <= LONGEST_DATA ? text : undefined;
}

export async function unpack(data: string): Promise<GraphSource> {
  const value = await inflate(data).catch((error: unknown) => {
    throw error instanceof TooLarge
      ? error
      : damaged(WHAT, "it has been cut short or changed. Ask for the whole link");
  });
  const heading = checked(HEADING, value, WHAT);
  const loaded = loadedFrom({ ...checked(PARTS, value, WHAT), readings: undefined });
  return {
    ...heading,
    name: FILE_PREFIX + heading.title,
    linkKeys: [["data", data]],
    load: async () => loaded,
  };
}

async function inflate(data: string): Promise<unknown> {
  const packed = new Blob([base64urlnopad.decode(data) as Uint8Array<ArrayBuffer>]);
  const json = unpacked(packed, "deflate").pipeThrough(limited(MOST_JSON_BYTES, WHAT));
  return JSON.parse(await (await blobOf(json)).text());
}
