// A job that plays at a pace for the eye, and can be held at any of its steps.

import { batch, computed } from "@preact/signals";
import type { Job, JobKind } from "../engine/job.js";
import type { Progress } from "../engine/wasm/engine.js";
import { isResting } from "./display.js";
import { Pacer } from "./pace.js";
import { until } from "./tasks.js";
import { isLarge } from "./workspace.js";

const POLL_MILLISECONDS = 400;

interface Steering<Frame> {
  /** A hold without a step is wherever the job stops. */
  hold: { value: { step?: number } | undefined };
  /** The job has come to rest: held at this step, or without one, finished. */
  settle(step?: number): void;
  /** How long the whole job would take at the pace that is wanted now. 0 is full speed. */
  seconds(fraction: number): number;
  /** What a frame must wait for, which is no part of its cost. */
  ready?(): Promise<void>;
  take(): Promise<Frame>;
  /** Whether a frame is still behind its step, so that a hold needs another. */
  lags?(frame: Frame): boolean;
  /** Whether a held frame has to be taken again. It may read signals. */
  isStale?(frame: Frame): boolean;
  show(frame: Frame, isDue: () => boolean): void;
  /** Called now and then while the job plays, since a large graph's frames are too far apart to show its progress. */
  onProgress(progress: Progress): void;
}

/**
 * Plays and holds the job, and frees it in the end. Gives its last frame, or nothing if the hold has moved back
 * to a step that the job has passed.
 */
export async function holdAndPace<Frame extends { progress: Progress }>(
  job: Pick<Job<JobKind>, "run" | "cancel" | "progress">,
  { settle, seconds, ready, take, lags, isStale, show, ...steering }: Steering<Frame>,
  signal: AbortSignal,
): Promise<Frame | undefined> {
  const [pacer, hold] = [new Pacer(), computed(() => steering.hold.value)];
  // On a large graph, the next frame is too far off to wait for.
  const stopWaking = hold.subscribe(() => isLarge.peek() && pacer.wake());
  // A failure is met by the next frame.
  const poll = () => hold.peek() || isResting.peek() || job.progress().then(steering.onProgress, () => {});
  const timer = setInterval(poll, POLL_MILLISECONDS);
  try {
    for (let done = 0; ; ) {
      const held = hold.peek();
      await (held ? pacer.seek(job, { steps: held.step ?? 0 }) : pacer.play(job, seconds(done)));
      await ready?.();
      const frame = await pacer.take(take);
      const { phase, steps, fraction } = frame.progress;
      if (steps > (hold.peek()?.step ?? steps)) return undefined;
      done = fraction;

      const isHeldHere =
        held &&
        hold.peek() === held &&
        phase === "running" &&
        (held.step ?? steps) === steps &&
        !lags?.(frame);
      const isFinished = phase === "finished";
      batch(() => {
        show(frame, () => !!held || isFinished || pacer.isDue());
        if (isFinished || isHeldHere) settle(isHeldHere ? steps : undefined);
      });
      if (isFinished) return frame;
      if (!isHeldHere) continue;
      await until(() => hold.value?.step !== steps || isStale?.(frame) === true, signal);
      pacer.resumeFrom(fraction);
    }
  } finally {
    clearInterval(timer);
    stopWaking();
    job.cancel();
  }
}
