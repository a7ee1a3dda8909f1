// Work that needs the shortest paths between all pairs of nodes. Where that is long, it waits to be asked for.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Job, Snapshot } from "../engine/job.js";
import { SEARCH_COST, SOURCES, searchCost } from "../engine/measures.js";
import { SETTINGS } from "../engine/settings.js";
import type { EdgeList, Sample, Weights } from "../engine/wasm/engine.js";
import { Computation } from "./computation.js";
import type { Entry, LinkReader } from "./link-reader.js";
import { graph, graphSignal } from "./workspace.js";

export const SAMPLE: Sample = { sources: SOURCES.default, seed: SETTINGS.seed.default };

const NAMES = ["betweenness", "closeness", "diameter"];

type Way = "exact" | "estimate";
type Ways = Partial<Record<string, Way>>;

/** An edit keeps the wish for an estimate, but doesn't start the long work again. */
const ways = graphSignal<Ways>({}, (chosen) =>
  Object.fromEntries(Object.entries(chosen).filter(([, way]) => way === "estimate")),
);

export function isLong(name: string, edges: EdgeList, weights: Weights): boolean {
  return searchCost(name, edges, { weights }) > SEARCH_COST.long;
}

/** Starts the job on the open graph, from a sample of the sources if one is given. */
type Start<Kind extends "measure" | "diameter"> = (signal: AbortSignal, sample?: Sample) => Job<Kind>;

export class Estimable<Kind extends "measure" | "diameter"> extends Computation<Snapshot<Kind>> {
  readonly name: string;
  readonly start: ReadonlySignal<Start<Kind>>;
  /** Whether the user has to choose between the exact result and an estimate. */
  readonly isLong: ReadonlySignal<boolean>;
  /** Missing until the user has. */
  readonly way: ReadonlySignal<Way | undefined>;
  /** Its label, which says so if it is an estimate. */
  readonly title = computed(() => (this.way.value === "estimate" ? `${this.label} (estimate)` : this.label));

  /** `plan` reads the inputs. Work that isn't over all pairs is never long. */
  constructor(name: string, label: string, weights: () => Weights, plan: () => Start<Kind>) {
    const start = computed(plan);
    const long = computed(() => isLong(name, graph.value.edges, weights()));
    const way = computed(() => (long.value ? ways.value[name] : "exact"));
    super(label, () => {
      const [starting, sample] = [start.value, way.value === "estimate" ? SAMPLE : undefined];
      return way.value && (({ signal, onProgress }) => starting(signal, sample).finish(onProgress));
    });
    [this.name, this.start, this.isLong, this.way] = [name, start, long, way];
  }

  choose(way: Way): void {
    ways.value = { ...ways.peek(), [this.name]: way };
    this.setCancelled(false);
  }
}

/** A link never starts the exact work. */
export function describeEstimates(): Entry[] {
  return NAMES.map((name) => ["estimate", ways.value[name] === "estimate" ? name : undefined]);
}

export function restoreEstimates(link: LinkReader): void {
  const named = link.values.getAll("estimate");
  if (named.some((name) => !NAMES.includes(name)))
    link.faults.push(`estimate must be one of ${NAMES.join(", ")}.`);
  const exact = Object.entries(ways.peek()).filter(([, way]) => way === "exact");
  ways.value = Object.fromEntries([...exact, ...named.map((name) => [name, "estimate"])]);
}
