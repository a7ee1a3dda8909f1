// The walkers on screen. Each replays a walk that the engine has just made, slowly enough to watch.
// LINE's cross one drawn edge each.

import { computed, effect, signal } from "@preact/signals";
import { splitWalks } from "../../engine/results.js";
import { eachFrame } from "../../state/animation.js";
import { prefersStillness } from "../../state/theme.js";
import { speed } from "../../state/view.js";
import { graph, graphSignal, isLarge } from "../../state/workspace.js";
import { heat } from "./heat.js";
import { shownScore } from "./scores/results.js";
import { isShown, usesWalks } from "./settings.js";
import { isStepping } from "./stepping.js";
import { frame, isTrained } from "./training.js";

/** Seconds for one step at speed 1. The followed walker is slower, so that its odds can be read. */
const STEP_SECONDS = { followed: 1.7, other: 0.6 };
/** The share of each step for which the followed walker stands and considers. */
const CONSIDERING = 0.68;
const TOP_SPEED = 8;
const MOST_WALKERS = 9;

export interface Walker {
  walk: Uint32Array;
  /** Steps since the walk's start. The fraction is the time spent on the current one. */
  time: number;
}

export const isWalking = signal(!prefersStillness);
/** The first is the followed one, if the method walks. */
export const walkers = graphSignal<readonly Walker[]>([]);

const followedWalk = computed(() => (usesWalks.value ? walkers.value[0]?.walk : undefined));
const followedPosition = computed(() => Math.floor(walkers.value[0]?.time));
/** Unlike `walkers`, this changes only once a step. */
export const followed = computed(
  () => followedWalk.value && { walk: followedWalk.value, position: followedPosition.value },
);

const supply = computed(() => {
  const list = heat.value?.shown ?? frame.value?.embedding.walks;
  const walks = list ? splitWalks(list) : [];
  const moving = walks.filter((walk) => walk.length > 1);
  return moving.length > 0 ? moving : walks;
});
const supplyStart = computed(() => (supply.value.length > 0 ? (heat.value?.start ?? "anywhere") : undefined));
const supplyLaw = computed(() => frame.value?.settings);

let taken = 0;

function takeWalk(): Uint32Array {
  const walks = supply.peek();
  return walks[walks.length - 1 - (taken++ % walks.length)];
}

/** How far along its walk a walker is drawn, in edges. */
export function distanceOf({ walk, time }: Walker, isFollowed: boolean): number {
  const moving = isFollowed ? Math.max(0, (time % 1) - CONSIDERING) / (1 - CONSIDERING) : time % 1;
  const eased = isFollowed ? moving * moving * (3 - 2 * moving) : moving;
  return Math.min(Math.floor(time) + eased, walk.length - 1);
}

export function followWalkers(): void {
  effect(() => {
    const wanted = Math.min(MOST_WALKERS, Math.ceil(graph.value.edges.nodes / (usesWalks.value ? 10 : 3)));
    const isScattered = supplyStart.value === "anywhere";
    const arrivals = Array.from({ length: supplyStart.value === undefined ? 0 : wanted }, (_, index) => {
      const walk = takeWalk();
      // The followed walker starts on its second node, where p and q begin to matter.
      const time = index === 0 ? Number(isScattered) : isScattered ? index * 1.37 : index / wanted;
      return { walk, time: time % walk.length };
    });
    walkers.value = arrivals;
  });
  effect(() => {
    if (supplyLaw.value && supply.peek().length > 0) walkers.value = walkers.peek().map(changeOver);
  });
  effect(() => {
    if (!isShown.value || !isWalking.value || isStepping.value || shownScore.value) return;
    // Their frames, and the odds of each of their steps, would take time and memory from training.
    if (isLarge.value && !isTrained.value) return;
    return eachFrame((seconds) => advance(seconds * Math.min(speed.peek(), TOP_SPEED)));
  });
}

function advance(seconds: number): void {
  if (supply.peek().length === 0) return;
  walkers.value = walkers.peek().map(({ walk, time }, index) => {
    const later =
      time + seconds / (index === 0 && usesWalks.peek() ? STEP_SECONDS.followed : STEP_SECONDS.other);
    return later < walk.length ? { walk, time: later } : { walk: takeWalk(), time: 0 };
  });
}

/** Moves a walker onto a walk of the new run, at the same place if one passes there. */
function changeOver({ walk, time }: Walker): Walker {
  const at = Math.floor(time);
  let best = { walk: takeWalk(), time: 0, likeness: -1 };
  for (const other of supply.peek()) {
    other.forEach((node, position) => {
      const isHere = node === walk[at];
      const likeness =
        Number(position > 0) + 2 * Number(isHere) + Number(isHere && other[position - 1] === walk[at - 1]);
      if (likeness > best.likeness && isHere) best = { walk: other, time: position + (time % 1), likeness };
    });
  }
  return { walk: best.walk, time: best.time };
}
