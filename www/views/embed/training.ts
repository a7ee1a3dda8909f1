// The training run behind the view: it follows the settings, the transport and the link.
import { computed, signal } from "@preact/signals";
import type { Graph } from "../../engine/graph.js";
import { embedRequest } from "../../engine/requests.js";
import { assertSound } from "../../engine/results.js";
import type { Settings } from "../../engine/settings.js";
import type { Embedding, NodeVectors, Progress } from "../../engine/wasm/engine.js";
import { type Picture, pictureOf } from "../../scene/picture.js";
import { Pacer } from "../../state/pace.js";
import { forceLayout } from "../../state/structure.js";
import { keepCurrent, until } from "../../state/tasks.js";
import { prefersStillness } from "../../state/theme.js";
import { graph, graphSignal, hold, settings } from "../../state/workspace.js";
import { TimeLeft } from "./time-left.js";

/** How long Play takes over a run at speed 1, unless the run needs longer. */
const PLAY_SECONDS = 8;
/** From this share of a run on, its picture is formed enough for the next run to be turned to match. */
const FORMED = 0.3;

export interface TrainingFrame {
  settings: Settings;
  progress: Progress;
  embedding: Embedding;
  picture: Picture;
  /** The share of the variance that the picture shows. */
  explained: number;
  /** What the picture was turned to match. */
  anchor: Picture;
  secondsLeft?: number;
}

/** The latest frame. After a change of settings it is the old run's, until the new run has one. */
export const frame = graphSignal<TrainingFrame | undefined>(undefined);
/** A multiple of Play's usual pace. Infinity is as fast as the engine goes. */
export const speed = signal(1);
/** Whether this run skips Play's pace, as it does when a setting has been changed. */
export const isHurried = signal(false);
/** The settings whose run ended in an error. */
export const failedSettings = graphSignal<Settings | undefined>(undefined);

const formedPicture = graphSignal<Picture | undefined>(undefined);
const anchor = computed(() => formedPicture.value ?? forceLayout.value);

export const currentFrame = computed(() =>
  frame.value?.settings === settings.value ? frame.value : undefined,
);
export const isTrained = computed(() => currentFrame.value?.progress.phase === "finished" && !hold.value);
export const isSettled = computed(() => isTrained.value && currentFrame.value?.anchor === anchor.value);

export function vectorsOf({ dimensions, vectors, untrained }: Embedding): NodeVectors {
  return { dimensions, vectors, untrained };
}

export function followTraining(): void {
  let lastGraph: Graph | undefined;
  keepCurrent(async (signal) => {
    const [trained, using] = [graph.value, settings.value];
    isHurried.value = trained === lastGraph || prefersStillness;
    lastGraph = trained;
    try {
      for (;;) await train(trained, using, signal);
    } catch (error) {
      if (!signal.aborted) failedSettings.value = using;
      throw error;
    }
  });
}

/** One job. It returns when the hold moves back to a step that the job has passed. */
async function train(graph: Graph, settings: Settings, signal: AbortSignal): Promise<void> {
  const before = frame.peek();
  if (before && before.progress.fraction >= FORMED) formedPicture.value = before.picture;
  const job = graph.start("embed", embedRequest(settings), signal);
  const [pacer, timeLeft] = [new Pacer(), new TimeLeft()];

  const takeFrame = async (anchor: Picture): Promise<TrainingFrame> => {
    const { progress, value: embedding } = await job.snapshot();
    assertSound(embedding);
    const options = { embedding: vectorsOf(embedding), anchor: anchor.positions, settled: progress.fraction };
    const { positions, explained } = await graph.start("pca", options, signal).finish();
    // Early on the vectors bunch up, and magnifying that would only magnify noise.
    const picture = pictureOf(positions, { leastSide: 1 - progress.fraction });
    const secondsLeft = timeLeft.estimate(progress.fraction);
    return { settings, progress, embedding, picture, explained, anchor, secondsLeft };
  };

  for (;;) {
    const held = hold.peek();
    if (!held) await pacer.play(job, isHurried.peek() ? 0 : PLAY_SECONDS / speed.peek());
    else await pacer.seek(job, { steps: held.step ?? 0 });

    await until(() => anchor.value !== undefined, signal);
    const shown = await pacer.take(() => takeFrame(anchor.peek() as Picture));
    const { phase, steps, fraction } = shown.progress;
    if (steps > (hold.peek()?.step ?? steps)) return job.cancel();
    frame.value = shown;

    const isHeldHere = held && phase === "running" && (held.step ?? steps) === steps;
    if (hold.peek() !== held || !(isHeldHere || phase === "finished")) continue;
    const resting = isHeldHere ? steps : undefined;
    hold.value = isHeldHere ? { ...held, step: steps } : undefined;
    await until(() => hold.value?.step !== resting || anchor.value !== shown.anchor, signal);
    pacer.resumeFrom(fraction);
    timeLeft.forget();
  }
}
