// Running many trials on the engine's workers, and knowing beforehand how long that will take.
import { startTraining } from "../../engine/embedding.js";
import type { Graph } from "../../engine/graph.js";
import { POOL_SIZE } from "../../engine/scheduler.js";
import type { Settings } from "../../engine/settings.js";

/** The first part of a run is slow while the browser compiles, so it is left out of the pace. */
const PROBE_MILLISECONDS = { warming: 150, timed: 250 };
/** A trial's time, with scoring, for each second of training. */
const WITH_SCORING = 1.3;

/** Pairs times dimensions: about a quarter of a minute's worth. */
const LONG_WORK = 2e10;
/** Below this many dimensions, a pair costs much the same. */
const FEW_DIMENSIONS = 48;

/** Judged by the work and not by a clock, so that a slow moment never holds up a small graph. */
export function isLong({ edges }: Graph, settings: Settings, trials: number): boolean {
  const { walksPerNode, walkLength, window, epochs, dimensions } = settings;
  const pairs = edges.nodes * walksPerNode * walkLength * Math.min(window, walkLength) * epochs;
  return trials * pairs * Math.max(dimensions, FEW_DIMENSIONS) > LONG_WORK;
}

/** Takes the items in order. Quick ones go two to a worker, which would otherwise idle between messages. */
export async function inPool<Item>(
  items: readonly Item[],
  areQuick: boolean,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: (areQuick ? 2 : 1) * POOL_SIZE }, lane));
}

/** The seconds that this many trials will take, judged from the start of one. */
export async function estimateSeconds(
  graph: Graph,
  settings: Settings,
  trials: number,
  signal: AbortSignal,
): Promise<number> {
  const job = startTraining(graph, settings, signal);
  const runFor = async (milliseconds: number) => {
    await Promise.race([job.run(), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
    // A goal that is already behind it pauses the job.
    return { ...(await job.run({ steps: 0 })), time: performance.now() / 1000 };
  };
  await job.run({ steps: 0 });
  const start = performance.now() / 1000;
  const [warm, end] = [await runFor(PROBE_MILLISECONDS.warming), await runFor(PROBE_MILLISECONDS.timed)];
  job.cancel();
  const pace = (end.time - warm.time) / Math.max(end.fraction - warm.fraction, 1e-6);
  const seconds = end.time - start + pace * (1 - end.fraction);
  return (WITH_SCORING * seconds * trials) / POOL_SIZE;
}
