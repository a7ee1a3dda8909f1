// How many threads a job may have, and the sizes at which they help. docs/performance.md has the measurements.
import { SEARCH_COST, searchCost } from "./measures.js";
import type { Jobs } from "./modules.js";
import { canShareMemory, coreCount } from "./platform.js";
import type { EdgeList, WalkOptions } from "./wasm/engine.js";
import type { Jobs as ThreadedJobs } from "./wasm/threaded.js";

const MOST_THREADS = 64;
/** Below this, training's batches are too small to share. */
const FEWEST_NODES = 512;

let threads: number | undefined;

/** The most threads that a later job may use. The default is one for each core, up to 8. No result depends on it. */
export function useThreads(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MOST_THREADS)
    throw new RangeError(
      `The number of threads must be a whole number from 1 to ${MOST_THREADS}, not ${count}.`,
    );
  threads = canShareMemory() ? count : 1;
}

export function threadCount(): number {
  threads ??= canShareMemory() ? Math.min(8, coreCount()) : 1;
  return threads;
}

function stepsOf({ nodes }: EdgeList, { walksPerNode, walkLength }: WalkOptions): number {
  return nodes * walksPerNode * walkLength;
}

/** Whether the work would take one thread long enough, about a fifth of a second, to be worth starting others. */
const IS_LARGE: {
  [Kind in keyof ThreadedJobs]: (edges: EdgeList, options: Jobs[Kind]["options"]) => boolean;
} = {
  diameter: (edges, options) => searchCost("diameter", edges, options) >= SEARCH_COST.worthThreads,
  embed: (edges, { walks, dimensions, epochs }) =>
    edges.nodes >= FEWEST_NODES && stepsOf(edges, walks) * epochs * (dimensions + 16) >= 4e7,
  layout: ({ nodes }) => nodes >= 4000,
  line: ({ nodes }, { samples, dimensions }) => nodes >= FEWEST_NODES && samples * dimensions >= 1e8,
  measure: (edges, options) => searchCost(options.measure, edges, options) >= SEARCH_COST.worthThreads,
  tsne: ({ nodes }) => nodes >= 2000,
  umap: ({ nodes }) => nodes >= 2000,
  walks: (edges, walks) => stepsOf(edges, walks) >= 4e6,
};

export function gainsFromThreads(edges: EdgeList, kind: string, options: unknown): boolean {
  if (!Object.hasOwn(IS_LARGE, kind)) return false;
  return IS_LARGE[kind as keyof ThreadedJobs](edges, options as never) && threadCount() > 1;
}
