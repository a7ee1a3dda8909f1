// The exact odds of the next step, for the followed walker or for a place that the user picked.

import { computed } from "@preact/signals";
import { lawOf } from "../../engine/requests.js";
import type { StepKind, Transitions } from "../../engine/wasm/engine.js";
import { keepCurrent } from "../../state/tasks.js";
import { graph, graphSignal } from "../../state/workspace.js";
import { type Footing, isShown, pickedFooting, settings, usesWalks } from "./settings.js";
import { followed } from "./walkers.js";

export const KIND_NAMES: Record<StepKind, string> = {
  first: "first step",
  return: "return",
  stayClose: "stay close",
  moveOut: "move out",
};

export const footing = computed<Footing | undefined>(() => {
  if (!usesWalks.value) return undefined;
  if (pickedFooting.value || !followed.value) return pickedFooting.value;
  const { walk, position } = followed.value;
  return { previous: walk[position - 1], current: walk[position] };
});

/** The likeliest step first. It names its own footing, since it arrives a moment after that changes. */
export const odds = graphSignal<(Transitions & Footing) | undefined>(undefined);

export function followOdds(): void {
  keepCurrent(async (signal) => {
    const place = footing.value;
    if (!place || !isShown.value) return;
    const job = graph.value.start("transitions", { law: lawOf(settings.value), ...place }, signal);
    const { options, total } = await job.finish();
    const kinds = Object.keys(KIND_NAMES);
    options.sort((a, b) => b.probability - a.probability || kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
    odds.value = { ...place, total, options };
  });
}

/** Moves the picked place to a node: as a step if an edge leads there, and otherwise as a fresh start. */
export function stepTo(node: number): void {
  const from = odds.peek();
  const isNeighbour = from?.options.some((option) => option.node === node);
  pickedFooting.value = { previous: isNeighbour ? from?.current : undefined, current: node };
}
