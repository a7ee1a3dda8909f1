// The training run behind the view: it follows the settings, the transport and the link.

import { batch, computed, signal } from "@preact/signals";
import { type Ancestor, startTraining, type Training } from "../../engine/embedding.js";
import type { Graph } from "../../engine/graph.js";
import { principalPlane } from "../../engine/projections.js";
import { assertSound, vectorsOf } from "../../engine/results.js";
import type { Settings } from "../../engine/settings.js";
import type { Progress } from "../../engine/wasm/engine.js";
import { isAwaited } from "../../exports/waiting.js";
import { carryPicture, type Picture, pictureOf } from "../../scene/picture.js";
import { holdAndPace } from "../../state/held-run.js";
import { makeRoomFor, refuseOversized, thinned } from "../../state/many-vectors.js";
import { forceLayout, isLayingOut, layout } from "../../state/structure.js";
import { blame, keepCurrent, until } from "../../state/tasks.js";
import { prefersStillness } from "../../state/theme.js";
import { TimeLeft } from "../../state/time-left.js";
import { speed } from "../../state/view.js";
import { graph, graphSignal, isLarge, type Kinship, lineage } from "../../state/workspace.js";
import { ancestor, rememberRun } from "./continuing.js";
import { hold, isShown, runSettings, settings } from "./settings.js";

/** How long Play takes over a run at speed 1, unless the run needs longer. */
const PLAY_SECONDS = 8;
/** From this share of a run on, its picture is formed enough for the next run to be turned to match. */
const FORMED = 0.3;

export interface TrainingFrame {
  settings: Settings;
  /** The run that this one continues, if any. */
  from?: Ancestor;
  progress: Progress;
  embedding: Training;
  picture: Picture;
  /** The share of the variance that the picture shows. */
  explained: number;
  /** What the picture was turned to match. */
  anchor: Picture;
}

/** The latest frame. After a change of settings it is the old run's, until the new run has one. */
export const frame = graphSignal<TrainingFrame | undefined>(undefined);
/** How far the run with these settings has come, which may be further than its latest frame. */
export const advance = graphSignal<
  { settings: Settings; fraction: number; secondsLeft?: number } | undefined
>(undefined);
/** Whether this run skips Play's pace, as it does when a setting has been changed. */
export const isHurried = signal(false);
/** The settings whose run ended in an error. */
export const failedSettings = graphSignal<Settings | undefined>(undefined);

const carry = (picture: Picture | undefined, kinship: Kinship) => picture && carryPicture(picture, kinship);
/** The latest frame's picture, which outlasts an edit until the next run has one. */
export const embeddingPicture = graphSignal<Picture | undefined>(undefined, carry);
/** The last picture that was formed, and the one that this run is turned to match. */
const lastFormed = graphSignal<Picture | undefined>(undefined, carry);
const formedBefore = graphSignal<Picture | undefined>(undefined);
const anchor = computed(() => formedBefore.value ?? forceLayout.value ?? layout.value);

export const currentFrame = computed(() =>
  frame.value?.settings === settings.value && frame.value.from === ancestor.value ? frame.value : undefined,
);
export const isTrained = computed(() => currentFrame.value?.progress.phase === "finished" && !hold.value);
const finishedRun = computed(() => isTrained.value && (ancestor.value ?? settings.value));
export const isSettled = computed(() => isTrained.value && currentFrame.value?.anchor === anchor.value);

/** The vectors, once they are final. A new turn of their picture doesn't make them new. */
export const trainedVectors = computed(() => {
  const embedding = finishedRun.value ? frame.peek()?.embedding : undefined;
  return embedding && vectorsOf(embedding);
});

export function followTraining(): void {
  let lastLineage: symbol | undefined;
  keepCurrent(async (signal) => {
    const [trained, using, from] = [graph.value, settings.value, ancestor.value];
    // A run goes on when the user looks at another view, but none starts there.
    await until(() => isShown.value || isAwaited("embed"), signal);
    signal.throwIfAborted();
    isHurried.value = lineage.peek() === lastLineage || prefersStillness;
    lastLineage = lineage.peek();
    try {
      refuseOversized(trained, using, runSettings.change);
      // The two would halve each other's speed, and the picture of the vectors is turned to match the layout.
      if (isLarge.peek()) await until(() => !isLayingOut.value, signal);
      makeRoomFor(trained, using);
      for (;;) await train(trained, using, from, signal);
    } catch (error) {
      if (signal.aborted) return;
      failedSettings.value = using;
      signal.addEventListener("abort", () => {
        failedSettings.value = undefined;
      });
      blame(error, signal);
    }
  });
}

/** One job. It returns when the hold moves back to a step that the job has passed. */
async function train(
  graph: Graph,
  settings: Settings,
  from: Ancestor | undefined,
  signal: AbortSignal,
): Promise<void> {
  formedBefore.value = lastFormed.peek();
  const job = startTraining(graph, settings, signal, from);
  const timeLeft = new TimeLeft();
  const note = ({ fraction }: Progress) => {
    advance.value = { settings, fraction, secondsLeft: timeLeft.estimate(fraction) };
  };
  const draw = async (progress: Progress, embedding: Training): Promise<TrainingFrame> => {
    const [facing, { phase, fraction }] = [anchor.peek() as Picture, progress];
    const vectors = phase === "finished" ? vectorsOf(embedding) : thinned(embedding);
    const { positions, explained } = await principalPlane(graph, vectors, facing.positions, signal, fraction);
    // Early on the vectors bunch up, and magnifying that would only magnify noise.
    const picture = pictureOf(positions, { leastSide: 1 - fraction });
    return { settings, from, progress, embedding, picture, explained, anchor: facing };
  };
  // A step is not to wait for new workers.
  const makeRoom = () => hold.peek() || makeRoomFor(graph, settings);
  const ready = () => until(() => anchor.value !== undefined, signal);
  const isStale = (shown: TrainingFrame) => anchor.value !== shown.anchor;

  let last = await holdAndPace(
    job,
    {
      hold,
      settle(step) {
        timeLeft.forget();
        hold.value = step === undefined ? undefined : { ...hold.peek(), step };
      },
      seconds: () => (isHurried.peek() || isAwaited("embed") ? 0 : PLAY_SECONDS / speed.peek()),
      ready,
      async take() {
        makeRoom();
        const { progress, value } = await job.snapshot();
        assertSound(value);
        if (progress.phase === "finished") job.cancel();
        makeRoom();
        return draw(progress, value);
      },
      isStale,
      show(shown, isDue) {
        note(shown.progress);
        showFrame(shown, isDue);
      },
      onProgress: (progress) => isLarge.peek() && note(progress),
    },
    signal,
  );

  // The layout may still be forming, and the picture follows it.
  while (last) {
    const shown = last;
    await until(() => !!hold.value || isStale(shown), signal);
    if (hold.peek()) return;
    await ready();
    const turned = await draw(shown.progress, shown.embedding);
    batch(() => showFrame(turned, () => true));
    last = turned;
  }
}

function showFrame(shown: TrainingFrame, isDue: () => boolean): void {
  frame.value = shown;
  if (isDue()) embeddingPicture.value = shown.picture;
  if (shown.progress.fraction >= FORMED) lastFormed.value = shown.picture;
  if (shown.progress.phase === "finished") rememberRun(shown.embedding, shown.settings);
}
