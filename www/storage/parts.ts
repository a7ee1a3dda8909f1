// Between a graph in use and the plain data that is stored of it.
import { Graph } from "../engine/graph.js";
import type { Loaded } from "../samples/source.js";
import type { Parts } from "./schema.js";

function contentsOf(graph: Graph): Parts["contents"] {
  const { ids, edges, data, edgeColumns } = graph;
  return { ids, edges, data, edgeColumns, notes: graph.summary().notes } as Parts["contents"];
}

export function partsOf({ graph, placed, reading }: Loaded): Parts {
  return {
    contents: contentsOf(graph),
    places: placed,
    readings: reading && { ...reading, base: reading.base && contentsOf(reading.base) },
  } as Parts;
}

/** Those that differ from what is stored, so that moving a node doesn't write a million edges again. */
export function changedParts(now: Loaded, before?: Loaded): Partial<Parts> {
  const { contents, places, readings } = partsOf(now);
  return {
    ...(now.graph !== before?.graph && { contents }),
    ...(now.placed !== before?.placed && { places }),
    ...(now.reading !== before?.reading && { readings }),
  };
}

export function loadedFrom({ contents, places, readings }: Parts): Loaded {
  return {
    graph: new Graph(contents),
    placed: places,
    reading: readings && { ...readings, base: readings.base && new Graph(readings.base) },
  };
}
