// The work behind the pins: the two pictures with what differs between them, and every pin's scores.

import { computed } from "@preact/signals";
import type { Graph } from "../../engine/graph.js";
import type { CallOptions } from "../../engine/job.js";
import { principalPlane } from "../../engine/projections.js";
import { assertSound, vectorsOf } from "../../engine/results.js";
import { attempt } from "../../engine/scores.js";
import type { Settings } from "../../engine/settings.js";
import type { NodeVectors } from "../../engine/wasm/engine.js";
import { isAwaited } from "../../exports/waiting.js";
import { pictureOf } from "../../scene/picture.js";
import { labelColumn } from "../../state/columns.js";
import { Computation } from "../../state/computation.js";
import { settledLayout } from "../../state/structure.js";
import { until } from "../../state/tasks.js";
import { graph, graphSignal } from "../../state/workspace.js";
import { estimateSeconds, isLong } from "./cost.js";
import { pinKey, pins, sides } from "./pins.js";
import { isShowing } from "./settings.js";
import { type Outcome, type Trained, Trials, train } from "./trials.js";

const NEAREST = 5;
const LISTED = 30;

const PARTS = ["whole", "links"] as const;

/** The runs behind the pair on screen, by `pinKey`. Their scores use them too, and one usually stays for the next pair. */
const lastTrained = graphSignal(new Map<string, Trained>());
/** The seconds that long runs will take, while they wait to be started. */
export const pinEstimate = graphSignal<number | undefined>(undefined);
/** The runs that the user has agreed to wait for, by `pinKey`. */
const agreed = graphSignal<ReadonlySet<string>>(new Set());

const [first, second] = [0, 1].map((side) =>
  computed<Settings | undefined>(() => pins.value[sides.value[side]]),
);

/** Asks first, if these runs and those that score the pins are long. */
async function agreeTo(graph: Graph, wanted: Settings[], signal: AbortSignal): Promise<void> {
  const [trials, all] = [new Trials(graph, labelColumn.peek(), signal), pins.peek()];
  const runs = wanted.filter((run) => !lastTrained.peek().has(pinKey(run)));
  const atHand = new Set([...lastTrained.peek().keys(), ...runs.map(pinKey)]);
  for (const settings of all)
    for (const part of PARTS) {
      const isCovered = part === "whole" && atHand.has(pinKey(settings));
      if (!isCovered && !(await trials.recall({ part, settings, use: "timed" }))) runs.push(settings);
    }
  const fresh = runs.filter((run) => !agreed.peek().has(pinKey(run)));
  if (isLong(graph, fresh)) {
    const seconds = await estimateSeconds(graph, runs, signal);
    signal.throwIfAborted();
    pinEstimate.value = seconds;
    await until(() => pinEstimate.value === undefined, signal).finally(() => {
      pinEstimate.value = undefined;
    });
  }
  agreed.value = new Set([...agreed.peek(), ...runs.map(pinKey)]);
}

export const pair = new Computation("Pinned runs", () => {
  const [compared, a, b] = [graph.value, first.value, second.value];
  if (!a || !b) return undefined;
  return async ({ signal, onProgress }) => {
    // The first again with another seed shows how much changes by chance alone.
    const runs = [a, b, { ...a, seed: (a.seed + 1) % 2 ** 32 }];
    await agreeTo(compared, runs, signal);
    const { positions: anchor } = await settledLayout(signal);
    const [before, after, reseeded] = await trainAll(compared, runs, { signal, onProgress });
    const draw = async (embedding: NodeVectors, anchor: Float32Array) =>
      (await principalPlane(compared, embedding, anchor, signal)).positions;
    const left = await draw(before, anchor);
    const [right, changes, noise] = await Promise.all([
      draw(after, left),
      ...[after, reseeded].map((after) =>
        attempt(
          compared,
          "neighbourChanges",
          { before, after, nearest: NEAREST, listed: LISTED },
          { signal },
        ),
      ),
    ]);
    const untrained = Uint32Array.from(new Set([...before.untrained, ...after.untrained]));
    const disparity = await attempt(
      compared,
      "disparity",
      { first: left, second: right, untrained },
      { signal },
    );
    return {
      disparity,
      runs: [a, b],
      pictures: [left, right].map((positions) => pictureOf(positions, {})),
      changes,
      noise,
    };
  };
});

/** One at a time, so that each is timed alone. */
async function trainAll(
  graph: Graph,
  runs: Settings[],
  { signal, onProgress }: Required<CallOptions>,
): Promise<NodeVectors[]> {
  const keys = runs.map(pinKey);
  const kept = new Map([...lastTrained.peek()].filter(([key]) => keys.includes(key)));
  lastTrained.value = kept;
  const vectors: NodeVectors[] = [];
  for (const [at, settings] of runs.entries()) {
    const report = (share: number) => onProgress((at + share) / runs.length);
    const trained = kept.get(keys[at]) ?? (await train(graph, settings, { signal, onProgress: report }));
    kept.set(keys[at], trained);
    assertSound(trained.embedding);
    vectors.push(vectorsOf(trained.embedding));
  }
  return vectors;
}

const scoredSoFar = graphSignal<{ labels?: string; outcomes: ReadonlyMap<string, Outcome> } | undefined>(
  undefined,
);

/** By `pinKey`, as they come in. */
export const pinOutcomes = computed(() => {
  const { labels, outcomes } = scoredSoFar.value ?? {};
  return (labels === labelColumn.value && outcomes) || new Map<string, Outcome>();
});

export const pinScoring = new Computation("Scores of the pins", () => {
  const [scored, all, labels] = [graph.value, pins.value, labelColumn.value];
  return async ({ signal, onProgress }) => {
    const [trials, outcomes] = [new Trials(scored, labels, signal), new Map<string, Outcome>()];
    const keys = all.map(pinKey);
    await agreeTo(scored, [], signal);
    // One at a time, so that each is timed alone.
    for (const settings of all) {
      const parts: Outcome[] = [];
      for (const part of PARTS) {
        const trial = { part, settings, use: "timed" } as const;
        const report = (share: number) =>
          onProgress((outcomes.size + (parts.length + share) / PARTS.length) / all.length);
        const aids = { trained: lastTrained.peek().get(pinKey(settings)), onProgress: report };
        parts.push((await trials.recall(trial)) ?? (await trials.run(trial, aids)));
      }
      outcomes.set(pinKey(settings), {
        ...parts[0],
        readings: { ...parts[0].readings, ...parts[1].readings },
      });
      scoredSoFar.value = {
        labels,
        outcomes: new Map([...pinOutcomes.peek(), ...outcomes].filter(([key]) => keys.includes(key))),
      };
      onProgress(outcomes.size / all.length);
    }
    return outcomes;
  };
});

export function followPins(): void {
  pair.follow(() => isShowing("pins"), "Training the pinned runs");
  const isPairBusy = computed(() => isShowing("pins") && pair.isWorking.value);
  pinScoring.follow(
    () => (isShowing("pins") || isAwaited("pins")) && !isPairBusy.value,
    "Scoring the pinned runs",
  );
}
