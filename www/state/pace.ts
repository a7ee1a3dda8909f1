// Pacing for the eye: jobs that run between pictures.

import type { Job, JobKind, Snapshot } from "../engine/job.js";
import type { Goal, Progress } from "../engine/wasm/engine.js";
import { isResting } from "./display.js";
import { until } from "./tasks.js";
import { prefersStillness } from "./theme.js";
import { graph, isLarge } from "./workspace.js";

const FRAME_MILLISECONDS = 32;
/** Drawing a picture takes the page time too, so each this many nodes add a millisecond between pictures. */
const NODES_PER_MILLISECOND = 200;
/** A quick job is shown only once, finished, rather than at a half-way point. */
const FIRST_FRAME_MILLISECONDS = 70;
/** The job works `work` times as long as a picture of it takes, but for no more than `longest` milliseconds. */
const SPACING = { usual: { work: 6, longest: 2500 }, sparing: { work: 20, longest: 15_000 } };

/** With reduced motion, the time between pictures of a job at full speed. Any less would be a film. */
const STILL_MILLISECONDS = 1500;

/** It changes whenever a rest starts or ends. */
let rests = 0;
isResting.subscribe(() => rests++);

export class Pacer {
  /** The share of the job that may be done by now. It runs ahead of a job that cannot keep up. */
  #allowed = 0;
  #lastTime = performance.now();
  #rests = rests;
  #isFullSpeed = false;
  #lastDue = -Infinity;
  #frameMilliseconds = FIRST_FRAME_MILLISECONDS;

  readonly #spacing: { work: number; longest: number };

  /** Pictures of a large graph's training are far apart, as each copies all of its vectors. */
  constructor(spacing = isLarge.peek() ? SPACING.sparing : SPACING.usual) {
    this.#spacing = spacing;
  }

  /** Ends the frame that is under way, for a wish that shouldn't wait until the next picture. */
  wake = () => {};

  /** Goes on from this point, as if no time had passed. */
  resumeFrom(fraction: number): void {
    this.#allowed = fraction;
    this.#lastTime = performance.now();
  }

  /** One frame's work, at a pace that would take `seconds` for the whole job. 0 is full speed. */
  async play(job: Pick<Job<JobKind>, "run">, seconds: number): Promise<void> {
    await this.#sitOutRest();
    const now = performance.now();
    this.#allowed = seconds > 0 ? this.#allowed + (now - this.#lastTime) / 1000 / seconds : 1;
    this.#lastTime = now;
    this.#isFullSpeed = seconds <= 0;
    const frame = this.#sleep();
    // A large graph's frames last seconds, which the job would otherwise spend waiting.
    const fraction =
      this.#allowed + (isLarge.peek() && seconds > 0 ? this.#frameMilliseconds / 1000 / seconds : 0);
    await Promise.race([job.run({ fraction }), frame]);
    if (fraction < 1) await frame;
  }

  /** One frame's work towards a goal, or less if that reaches it. The job works on afterwards. */
  async seek(job: Pick<Job<JobKind>, "run">, goal: Goal): Promise<void> {
    await this.#sitOutRest();
    await Promise.race([job.run(goal), this.#sleep()]);
  }

  /** Takes a picture, and spaces later ones by what it cost. */
  async take<T>(picture: () => Promise<T>): Promise<T> {
    await this.#sitOutRest();
    const [start, restsBefore] = [performance.now(), rests];
    const result = await picture();
    if (rests !== restsBefore) return result;
    const { work, longest } = this.#spacing;
    const drawing = graph.peek().edges.nodes / NODES_PER_MILLISECOND;
    const spacing = work * (performance.now() - start - 10);
    this.#frameMilliseconds = Math.min(longest, Math.max(FRAME_MILLISECONDS, drawing, spacing));
    return result;
  }

  /** Whether to show a picture from part-way through the job. */
  isDue(): boolean {
    const now = performance.now();
    if (prefersStillness && this.#isFullSpeed && now - this.#lastDue < STILL_MILLISECONDS) return false;
    this.#lastDue = now;
    return true;
  }

  #sleep(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.#frameMilliseconds);
    });
  }

  /** The time of a rest doesn't count, so that Play goes on from where it was. */
  async #sitOutRest(): Promise<void> {
    if (isResting.peek()) await until(() => !isResting.value);
    if (this.#rests !== rests) this.#lastTime = performance.now();
    this.#rests = rests;
  }
}

/** Shows a job's snapshots until it has finished, and frees it. */
export async function watch<Kind extends JobKind>(
  job: Job<Kind>,
  show: (snapshot: Snapshot<Kind>, progress: Progress) => void,
  seconds = 0,
): Promise<void> {
  const pacer = new Pacer(SPACING.usual);
  for (let isFinished = false; !isFinished; ) {
    await pacer.play(job, seconds);
    const { progress, value } = await pacer.take(() => job.snapshot());
    isFinished = progress.phase === "finished";
    if (isFinished || pacer.isDue()) show(value, progress);
  }
  job.cancel();
}
