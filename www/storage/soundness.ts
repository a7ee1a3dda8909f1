// What the engine takes for granted in a graph, and a link or a file may not hold to.
import type { Column, EdgeList, Features, NamedGraph } from "../engine/wasm/engine.js";

/** The first thing that is wrong with it, if anything is. */
export function flawOf({ ids, edges, data, edgeColumns = [] }: NamedGraph): string | undefined {
  const { columns, roles, features, positions } = data;
  if (edges.nodes !== ids.length) return "its count of nodes is not that of its ids";
  if (new Set(ids).size < ids.length) return "two nodes have the same id";
  if (![0, 2 * ids.length].includes(positions.length) || !positions.every(Number.isFinite))
    return "its positions are not those of its nodes";
  if (Object.values(roles).some((role) => role !== undefined && !columns.some(({ name }) => name === role)))
    return "it names a column that it doesn't have";
  return (
    edgeFlaw(edges) ??
    columnFlaw(columns, ids.length) ??
    columnFlaw(edgeColumns, edges.sources.length) ??
    (features && featureFlaw(features, ids.length))
  );
}

/** A number for each edge, which is the same for an undirected edge either way round. */
export function edgeKeys({ nodes, directed, sources, targets }: EdgeList): Float64Array {
  const keys = new Float64Array(sources.length);
  sources.forEach((source, edge) => {
    const target = targets[edge];
    keys[edge] = directed || source < target ? source * nodes + target : target * nodes + source;
  });
  return keys;
}

function edgeFlaw(edges: EdgeList): string | undefined {
  const { nodes, sources, targets, weights } = edges;
  if (targets.length !== sources.length || ![0, sources.length].includes(weights.length))
    return "its lists of edges differ in length";
  if ([sources, targets].some((ends) => ends.some((node) => node >= nodes)))
    return "an edge ends at a node that it doesn't have";
  if (
    weights.some((weight) => weight < 0) ||
    !Number.isFinite(weights.reduce((sum, weight) => sum + weight, 0))
  )
    return "a weight is negative, missing or too large";
  const keys = edgeKeys(edges).sort();
  return keys.some((key, at) => at > 0 && key === keys[at - 1]) ? "an edge stands twice" : undefined;
}

function columnFlaw(columns: Column[], rows: number): string | undefined {
  if (new Set(columns.map(({ name }) => name)).size < columns.length) return "two columns have the same name";
  const odd = columns.find(({ values }) => Object.values(values)[0].length !== rows);
  return odd && `the column "${odd.name}" has the wrong length`;
}

function featureFlaw({ names, offsets, indices, values }: Features, nodes: number): string | undefined {
  const isRowSound = (start: number, end: number) =>
    start <= end &&
    indices
      .subarray(start, end)
      .every((index, at, row) => index < names.length && (at === 0 || index > row[at - 1]));
  const isSound =
    offsets.length === nodes + 1 &&
    offsets[0] === 0 &&
    offsets[nodes] === indices.length &&
    values.length === indices.length &&
    values.every(Number.isFinite) &&
    offsets.subarray(1).every((end, node) => isRowSound(offsets[node], end));
  return isSound ? undefined : "its features are not a matrix with a row for each node";
}
