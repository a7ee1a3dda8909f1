// Watching a measure come about: by power iteration, or for PageRank by a random surfer.
import { batch, computed, effect, signal } from "@preact/signals";
import { MEASURES } from "../../engine/measures.js";
import type { Iteration, MeasureName, Surf } from "../../engine/wasm/engine.js";
import { sweep } from "../../state/animation.js";
import { isResting } from "../../state/display.js";
import { measurements } from "../../state/measures.js";
import { keepCurrent } from "../../state/tasks.js";
import { prefersStillness } from "../../state/theme.js";
import { speed } from "../../state/view.js";
import { graph, graphSignal, isLarge } from "../../state/workspace.js";
import { isShown, measure } from "./ranking.js";

/** The surfer's first hops are taken one by one, and after that each step multiplies them. */
export const SINGLE_HOPS = 20;
const HOP_GROWTH = 1.25;
export const MOST_HOPS = 2_000_000;
export const SURFER_SEED = 1;
/** The first steps are slow enough to follow, and the rest hurry to the end. */
const STEP_SECONDS = { first: 1.3, last: 0.12 };

/** HITS improves its two scores together. */
export const HITS_PARTNERS: Partial<Record<MeasureName, MeasureName>> = {
  hub: "authority",
  authority: "hub",
};

export const chosenWay = signal<"iteration" | "surfer">("iteration");
export const way = computed(() => {
  if (!MEASURES[measure.value].isIterative) return undefined;
  return measure.value === "pagerank" ? chosenWay.value : "iteration";
});

const chosenStep = graphSignal<{ way?: string; step?: number }>({}, (chosen) => chosen);
/** Missing while the exact values are shown. A count of hops is no count of iterations. */
export const step = computed(() =>
  way.value && chosenStep.value.way === way.value ? chosenStep.value.step : undefined,
);
const wantsToPlay = signal(false);
export const isPlaying = computed(() => wantsToPlay.value && step.value !== undefined);
/** How much of the latest step's movement has been drawn, from 0 to 1. */
export const travelled = signal(1);

/** Each change of the whole iteration, which the steps lead along. */
export const convergence = graphSignal<Iteration | undefined>(undefined);

type Moment = { step: number } & ({ iteration: Iteration; partner?: Float64Array } | { surf: Surf });
const latest = graphSignal<Moment | undefined>(undefined);
export const moment = computed(() => (step.value === undefined ? undefined : latest.value));

export const momentName = computed(
  () => moment.value && ("surf" in moment.value ? "surfer" : `step ${moment.value.step}`),
);

/** The demonstration's numbers by node: the current iterate, or the surfer's share of visits. */
export const estimates = computed(() => {
  if (!moment.value) return undefined;
  if ("iteration" in moment.value) return moment.value.iteration.values;
  const { visits } = moment.value.surf;
  const total = visits.reduce((sum, count) => sum + count, 0) || 1;
  return Float64Array.from(visits, (count) => count / total);
});

function hopsAt(step: number): number {
  return Math.min(
    MOST_HOPS,
    step <= SINGLE_HOPS ? step : Math.round(SINGLE_HOPS * HOP_GROWTH ** (step - SINGLE_HOPS)),
  );
}

export const lastStep = computed(() =>
  way.value === "surfer"
    ? SINGLE_HOPS + Math.ceil(Math.log(MOST_HOPS / SINGLE_HOPS) / Math.log(HOP_GROWTH))
    : (convergence.value?.changes.length ?? Infinity),
);

export function showStep(next: number | undefined, keepsPlaying = false): void {
  batch(() => {
    chosenStep.value = { way: way.peek(), step: next };
    wantsToPlay.value = keepsPlaying && next !== undefined && next < lastStep.peek();
  });
}

export function stepOn(keepsPlaying = false): void {
  const now = step.peek();
  showStep(now === undefined || now >= lastStep.peek() ? 0 : now + 1, keepsPlaying);
}

function secondsFor(step: number): number {
  const isSlow = way.peek() === "surfer" ? step <= SINGLE_HOPS : step <= 4;
  const seconds = way.peek() === "surfer" ? 0.55 * STEP_SECONDS.first : STEP_SECONDS.first;
  return (
    (isSlow ? seconds : Math.max(STEP_SECONDS.last, (4 * STEP_SECONDS.first) / step ** 1.1)) / speed.peek()
  );
}

export function followDemonstration(): void {
  const options = computed(() =>
    isShown.value && way.value ? measurements[measure.value].options.value : undefined,
  );

  // It needs as much memory as the measure itself, so on a large graph it comes afterwards.
  const isCrowded = computed(() => isLarge.value && measurements[measure.value].isWorking.value);
  keepCurrent(async (signal) => {
    if (!options.value || isCrowded.value) return;
    convergence.value = await graph.value.start("iterate", options.value, signal).finish();
  }, "Iterating");

  // Each step is computed from the start, so that any step can be reached from a link or after an edit.
  keepCurrent(async (signal) => {
    const [wanted, using] = [step.value, options.value];
    if (wanted === undefined || !using) {
      latest.value = undefined;
    } else if (way.value === "surfer") {
      const surfing = { options: using, hops: hopsAt(wanted), seed: SURFER_SEED };
      latest.value = { step: wanted, surf: await graph.value.start("surfer", surfing, signal).finish() };
    } else {
      const iterate = async (measure: MeasureName) => {
        const job = graph.peek().start("iterate", { ...using, measure }, signal);
        await job.run({ steps: wanted });
        return job.snapshot().finally(() => job.cancel());
      };
      const other = HITS_PARTNERS[using.measure];
      const [{ progress, value }, partner] = await Promise.all([
        iterate(using.measure),
        other && iterate(other),
      ]);
      latest.value = { step: progress.steps, iteration: value, partner: partner?.value.values };
    }
  }, "Stepping");

  const shownStep = computed(() => moment.value?.step);
  effect(() => {
    if (shownStep.value === undefined) return;
    travelled.value = prefersStillness ? 1 : 0;
    return sweep(travelled, 0.85 * secondsFor(shownStep.value));
  });

  effect(() => {
    if (!isPlaying.value || isResting.value || shownStep.value === undefined) return;
    const timer = setTimeout(
      () => (shownStep.peek() === step.peek() ? stepOn(true) : showStep(shownStep.peek())),
      1000 * secondsFor(shownStep.value),
    );
    return () => clearTimeout(timer);
  });
}
