// The work behind the pins: the two pictures with what differs between them, and every pin's scores.
import { computed } from "@preact/signals";
import { startTraining, type Training } from "../../engine/embedding.js";
import type { Graph } from "../../engine/graph.js";
import { assertSound, vectorsOf } from "../../engine/results.js";
import { attempt } from "../../engine/scores.js";
import type { Settings } from "../../engine/settings.js";
import { isAwaited } from "../../exports/waiting.js";
import { pictureOf } from "../../scene/picture.js";
import { labelColumn } from "../../state/columns.js";
import { Computation } from "../../state/computation.js";
import { settledLayout } from "../../state/structure.js";
import { graph, graphSignal } from "../../state/workspace.js";
import { pinKey, pins, sides } from "./pins.js";
import { isShowing } from "./settings.js";
import { type Outcome, Trials } from "./trials.js";

const NEAREST = 5;
const LISTED = 30;

/** The runs behind the pair on screen, by `pinKey`. One of them usually stays when the other is changed. */
const lastTrained = graphSignal(new Map<string, Training>());

const [first, second] = [0, 1].map((side) =>
  computed<Settings | undefined>(() => pins.value[sides.value[side]]),
);

export const pair = new Computation("Pinned runs", () => {
  const [compared, a, b] = [graph.value, first.value, second.value];
  if (!a || !b) return undefined;
  return async ({ signal, onProgress }) => {
    // The first again with another seed shows how much changes by chance alone.
    const runs = [a, b, { ...a, seed: (a.seed + 1) % 2 ** 32 }];
    const [before, after, reseeded] = (await trainAll(compared, runs, signal, onProgress)).map(vectorsOf);
    const draw = async (embedding: typeof before, anchor: Float32Array) =>
      (await compared.start("pca", { embedding, anchor, settled: 1 }, signal).finish()).positions;
    const left = await draw(before, (await settledLayout(signal)).positions);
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

async function trainAll(
  graph: Graph,
  runs: Settings[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Training[]> {
  const shares = runs.map(() => 0);
  const trained = await Promise.all(
    runs.map(async (settings, at) => {
      const report = (share: number) => {
        shares[at] = share;
        onProgress(shares.reduce((sum, share) => sum + share) / runs.length);
      };
      return (
        lastTrained.peek().get(pinKey(settings)) ?? startTraining(graph, settings, signal).finish(report)
      );
    }),
  );
  trained.forEach(assertSound);
  lastTrained.value = new Map(runs.map((settings, at) => [pinKey(settings), trained[at]]));
  return trained;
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
    // One at a time, so that each is timed alone.
    for (const settings of all) {
      const parts: Outcome[] = [];
      for (const part of ["whole", "links"] as const) {
        const trial = { part, settings, use: "timed" } as const;
        parts.push((await trials.recall(trial)) ?? (await trials.run(trial)));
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
