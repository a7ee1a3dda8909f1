// How long a job will take, judged from its start.
import type { Job, JobKind } from "./job.js";
import type { Goal } from "./wasm/engine.js";

/** The first part of a run is slow while the browser compiles, so it is left out of the pace. */
const WARMING_MILLISECONDS = 100;

/** The seconds that a new job would take to its end, judged from about this long. This one is then freed. */
export async function secondsFor(
  job: Pick<Job<JobKind>, "run" | "cancel" | "progress">,
  milliseconds = 200,
): Promise<number> {
  const reach = async (goal: Goal) => ({ ...(await job.run(goal)), time: performance.now() / 1000 });
  const runOn = async (milliseconds: number) => {
    await Promise.race([job.run(), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
    // On a large graph progress comes in jumps, which can outlast the time. So it stops just after one.
    return reach({ fraction: (await job.progress()).fraction + 1e-9 });
  };
  try {
    const start = await reach({ steps: 0 });
    const warm = await runOn(WARMING_MILLISECONDS);
    const end = await runOn(milliseconds);
    const pace = (end.time - warm.time) / Math.max(end.fraction - warm.fraction, 1e-9);
    return end.time - start.time + pace * (1 - end.fraction);
  } finally {
    job.cancel();
  }
}
