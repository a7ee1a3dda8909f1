// The shortest paths between two picked nodes, the search that finds them, and the diameter.
import { computed, effect, signal } from "@preact/signals";
import type { Paths } from "../../engine/wasm/engine.js";
import { Estimable } from "../../state/all-pairs.js";
import { sweep } from "../../state/animation.js";
import type { Entry, LinkReader } from "../../state/link-reader.js";
import { weightsFor } from "../../state/measures.js";
import { keepCurrent } from "../../state/tasks.js";
import { prefersStillness } from "../../state/theme.js";
import { viewName } from "../../state/view.js";
import { graph, graphSignal } from "../../state/workspace.js";

/** The search takes this long for each edge of the path, and no longer than the second figure in all. */
const SEARCH_SECONDS = { edge: 0.8, most: 5 };

interface Ends {
  source?: number;
  target?: number;
}

export const isShown = computed(() => viewName.value === "graph");
export const pathWeights = computed(() => weightsFor("closeness"));

export const ends = graphSignal<Ends>({}, ({ source = -1, target = -1 }, { follow }) => ({
  source: follow([source])[0],
  target: follow([target])[0],
}));
export const route = graphSignal<Paths | undefined>(undefined);
/** The share of the search that has been shown. At 1 the paths themselves appear. */
export const searched = signal(1);

export const diameter = new Estimable(
  "diameter",
  "Diameter",
  () => pathWeights.value,
  () => {
    const [measured, weights] = [graph.value, pathWeights.value];
    return (signal, sample) => measured.start("diameter", { weights, sample }, signal);
  },
);

/** New ends show the search again. An edit only changes the answer. */
export function pickEnds(picked: Ends): void {
  searched.value = prefersStillness ? 1 : 0;
  ends.value = picked;
}

/** The first click picks where to start, the second where to end, and the third starts afresh. */
export function pickEnd(node: number): void {
  const { source, target } = ends.peek();
  pickEnds(source !== undefined && target === undefined ? { source, target: node } : { source: node });
}

export function followRoute(): void {
  keepCurrent(async (signal) => {
    const { source, target } = ends.value;
    route.value = undefined;
    if (source === undefined || target === undefined || !isShown.value) return;
    route.value = await graph.value
      .start("paths", { source, target, weights: pathWeights.value }, signal)
      .finish();
  }, "Searching");

  diameter.follow(() => isShown.value, "Finding the diameter");

  const isSearching = computed(() => searched.value < 1);
  effect(() => {
    if (!route.value || !isSearching.value) return;
    const edges = route.value.examples[0] ? route.value.examples[0].length - 1 : 3;
    return sweep(searched, Math.min(SEARCH_SECONDS.most, SEARCH_SECONDS.edge * edges));
  });
}

export function describeEnds(): Entry[] {
  return [
    ["source", graph.value.ids[ends.value.source ?? -1]],
    ["target", graph.value.ids[ends.value.target ?? -1]],
  ];
}

export function restoreEnds(link: LinkReader): void {
  pickEnds({ source: link.nodes("source")[0], target: link.nodes("target")[0] });
}
