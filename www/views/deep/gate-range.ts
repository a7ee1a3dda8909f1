import { extent, range } from "d3-array";
import type { Matrix } from "../../engine/wasm/gnn.js";

/** The lowest and the highest of all nodes' gates on a hop. */
export function gateRange({ rows, columns, values }: Matrix, hop: number): [number, number] {
  const [low = NaN, high = NaN] = extent(range(rows), (node) => values[node * columns + hop]);
  return [low, high];
}
