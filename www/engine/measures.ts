// The one table of measures, and the library's checks on their options.
import { type NumberSetting, objection, SETTINGS, type Setting } from "./settings.js";
import type { DiameterOptions, EdgeList, MeasureName, MeasureOptions, Weights } from "./wasm/engine.js";

export interface Measure {
  label: string;
  help: string;
  usualWeights: Weights;
  /** Whether the `iterate` job can step through it. */
  isIterative: boolean;
}

const COUNTED = { usualWeights: "ignore", isIterative: false } as const;
const ITERATIVE = { usualWeights: "strength", isIterative: true } as const;

export const MEASURES: Record<MeasureName, Measure> = {
  degree: { ...COUNTED, label: "Degree", help: "How many edges a node has." },
  inDegree: { ...COUNTED, label: "In-degree", help: "How many edges point to a node." },
  outDegree: { ...COUNTED, label: "Out-degree", help: "How many edges leave a node." },
  eigenvector: { ...ITERATIVE, label: "Eigenvector", help: "High if its neighbours score high." },
  betweenness: { ...COUNTED, label: "Betweenness", help: "How many shortest paths cross it." },
  closeness: { ...COUNTED, label: "Closeness", help: "How near the other nodes are." },
  pagerank: { ...ITERATIVE, label: "PageRank", help: "Where a random surfer spends its time." },
  hub: { ...ITERATIVE, label: "Hub", help: "Points to good authorities (HITS)." },
  authority: { ...ITERATIVE, label: "Authority", help: "Good hubs point to it (HITS)." },
};

export const DAMPING = {
  label: "Damping",
  symbol: "d",
  help: "The chance of following a link.",
  default: 0.85,
  range: [0, 1],
} as const satisfies NumberSetting;

export const SOURCES = {
  label: "Sources",
  help: "The random nodes that an estimate searches from.",
  default: 256,
  range: [2, 2 ** 32 - 1],
  whole: true,
} as const satisfies NumberSetting;

/** Whether it needs the shortest paths between all pairs, and so can be estimated from a sample. */
export function isAllPairs(measure: string): boolean {
  return measure === "betweenness" || measure === "closeness";
}

/** What a visit costs with lengths, when paths are counted, and when only hops are, from many sources at once. */
const VISIT_COST = { lengths: 3, paths: 1, hops: 0.1 };

/** In visits to edges: about a fifth of a second on one thread, and about half a minute. */
export const SEARCH_COST = { worthThreads: 4e7, long: 5e9 };

/** What the searches behind a measure or the diameter cost. Nothing, if it is not over all pairs. */
export function searchCost(name: string, edges: EdgeList, { weights, sample }: DiameterOptions): number {
  if (name !== "diameter" && !isAllPairs(name)) return 0;
  const hasLengths = weights !== "ignore" && edges.weights.length > 0;
  const sources = Math.min(edges.nodes, sample?.sources ?? edges.nodes);
  const cost = VISIT_COST[hasLengths ? "lengths" : name === "betweenness" ? "paths" : "hops"];
  return sources * (edges.sources.length + 4 * edges.nodes) * cost;
}

export interface MeasureChoices {
  weights?: Weights;
  /** As networkx does, unless this is false. */
  normalized?: boolean;
  /** PageRank's chance of following a link. */
  damping?: number;
  /** Where PageRank's jumps land, on any scale: a number for each node, or some numbers by id. */
  personalization?: ArrayLike<number> | Readonly<Record<string, number>>;
  /** Estimates betweenness or closeness from this many random nodes, as networkx's `k` does. */
  sources?: number;
  /** Chooses those nodes. */
  seed?: number;
}

const PAGERANK_CHOICES = ["damping", "personalization"] as const;
const SAMPLE_CHOICES = ["sources", "seed"] as const;
export const MEASURE_CHOICES = ["weights", "normalized", ...PAGERANK_CHOICES, ...SAMPLE_CHOICES] as const;

const WEIGHTS: readonly Weights[] = ["ignore", "strength", "distance"];

/** Fills in the defaults, and names the choices that have no effect. Throws if one is not allowed. */
export function measureRequest(
  measure: MeasureName,
  given: MeasureChoices,
  ids: readonly string[],
): { request: MeasureOptions; normalized: boolean; unused: string[] } {
  check("The measure", oneOf(Object.keys(MEASURES)), measure);
  const weights = given.weights ?? MEASURES[measure].usualWeights;
  const damping = given.damping ?? DAMPING.default;
  const normalized = given.normalized ?? true;
  check("weights", oneOf(WEIGHTS), weights);
  check("damping", DAMPING, damping);
  if (typeof normalized !== "boolean") throw new TypeError("normalized must be true or false.");
  const teleport =
    given.personalization == null ? new Float64Array() : teleportOf(given.personalization, ids);
  const sample =
    given.sources == null ? undefined : { sources: given.sources, seed: given.seed ?? SETTINGS.seed.default };
  if (sample) check("sources", SOURCES, sample.sources);
  if (sample) check("seed", SETTINGS.seed, sample.seed);
  const unused = [
    ...(measure === "pagerank" ? [] : PAGERANK_CHOICES),
    ...(sample && isAllPairs(measure) ? [] : SAMPLE_CHOICES),
  ].filter((name) => given[name] != null);
  return {
    request: { measure, weights, damping, teleport, sample },
    normalized,
    unused: unused.map((name) => `${name} has no effect on ${measure}.`),
  };
}

function teleportOf(
  given: NonNullable<MeasureChoices["personalization"]>,
  ids: readonly string[],
): Float64Array {
  const shares: unknown[] =
    Array.isArray(given) || ArrayBuffer.isView(given)
      ? Array.from(given as ArrayLike<number>)
      : byNode(given, ids);
  if (shares.length !== ids.length)
    throw new RangeError(
      `personalization has ${shares.length} numbers, but the graph has ${ids.length} nodes.`,
    );
  const bad = shares.findIndex((share) => !Number.isFinite(share) || (share as number) < 0);
  if (bad >= 0) throw new RangeError(`personalization for "${ids[bad]}" must be a finite number, 0 or more.`);
  if (shares.every((share) => share === 0))
    throw new RangeError("personalization must give some node more than 0.");
  return Float64Array.from(shares as number[]);
}

function byNode(byId: object, ids: readonly string[]): unknown[] {
  if (Object.prototype.toString.call(byId) !== "[object Object]")
    throw new TypeError("personalization must be an array by node, or a plain object by id.");
  const [shares, known] = [new Map(Object.entries(byId)), new Set(ids)];
  const stranger = [...shares.keys()].find((id) => !known.has(id));
  if (stranger !== undefined)
    throw new RangeError(`personalization names "${stranger}", which is not a node.`);
  return ids.map((id) => (shares.has(id) ? shares.get(id) : 0));
}

function oneOf(values: readonly string[]): Setting {
  return {
    label: "",
    help: "",
    default: "",
    choices: Object.fromEntries(values.map((value) => [value, value])),
  };
}

function check(name: string, setting: Setting, value: unknown): void {
  const problem = objection(name, setting, value);
  if (problem) throw new RangeError(problem);
}
