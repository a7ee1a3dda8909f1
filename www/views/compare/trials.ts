// One training run with one seed, and its scores. A finished one is remembered, and not run again.

import * as v from "valibot";
import { settingsInUse, startTraining } from "../../engine/embedding.js";
import type { Graph } from "../../engine/graph.js";
import type { CallOptions } from "../../engine/job.js";
import { principalPlane } from "../../engine/projections.js";
import { walkRequest } from "../../engine/requests.js";
import { vectorsOf } from "../../engine/results.js";
import {
  attempt,
  hideEdges,
  type LinkTest,
  NO_NMI,
  type Scored,
  scoreEmbedding,
  scoreLinkTest,
} from "../../engine/scores.js";
import { appliesTo, type Settings } from "../../engine/settings.js";
import type { NodeVectors } from "../../engine/wasm/engine.js";
import { Shelf } from "../../storage/shelf.js";
import type { Metric, Part } from "./metrics.js";

/** The classifier's splits for each seed. Every cell of a grid meets the same ones. */
const SPLITS = 3;
/** A quicker run takes less time to repeat than it is worth storing. */
const WORTH_STORING_SECONDS = 0.05;
const MOST_REMEMBERED = 1000;

/** A score beside its baseline, or the reason why there is none. */
export type Reading = Scored<{ value: number; baseline?: number }>;

export interface Outcome {
  readings: Partial<Record<Metric, Reading>>;
  /** Of training alone. */
  seconds: number;
  /** PCA of the vectors, if a picture was asked for. */
  positions?: Float32Array;
}

export interface Trial {
  part: Part;
  settings: Settings;
  /** A drawn trial keeps a picture. A timed one runs alone, so that its seconds mean something. */
  use: "scored" | "drawn" | "timed";
}

export interface Trained {
  embedding: NodeVectors & { diverged: boolean };
  seconds: number;
}

interface Aids extends Pick<CallOptions, "onProgress"> {
  /** What a picture is turned to match. */
  anchor?(): Promise<Float32Array>;
  /** The trial's run on the whole graph, if that has been made already. */
  trained?: Trained;
}

export async function train(
  graph: Graph,
  settings: Settings,
  { signal, onProgress }: CallOptions,
): Promise<Trained> {
  const job = startTraining(graph, settings, signal);
  // Starting a worker is no part of the time.
  await job.run({ steps: 0 });
  const start = performance.now();
  const result = await job.finish(onProgress);
  const seconds = (performance.now() - start) / 1000;
  return { embedding: { ...vectorsOf(result), diverged: result.diverged }, seconds };
}

const finite = v.pipe(v.number(), v.finite());
const OUTCOME = v.object({
  readings: v.record(
    v.string(),
    v.union([
      v.strictObject({ value: finite, baseline: v.optional(finite) }),
      v.object({ unavailable: v.string() }),
    ]),
  ),
  seconds: finite,
  positions: v.optional(v.instance(Float32Array)),
});
const shelf = new Shelf<Outcome>("trial", (value) => v.is(OUTCOME, value));
const remembered = new WeakMap<Graph, Map<string, Outcome>>();

/** The trials of one graph and one column of labels, until the signal stops them. */
export class Trials {
  readonly #graph: Graph;
  readonly #labels?: string;
  readonly #signal: AbortSignal;
  readonly #outcomes: Map<string, Outcome>;
  /** By seed. */
  readonly #linkTests = new Map<number, Promise<Scored<LinkTest>>>();

  constructor(graph: Graph, labels: string | undefined, signal: AbortSignal) {
    this.#graph = graph;
    this.#labels = labels;
    this.#signal = signal;
    this.#outcomes = remembered.get(graph) ?? new Map();
    remembered.set(graph, this.#outcomes);
  }

  async recall(trial: Trial): Promise<Outcome | undefined> {
    const key = this.#keyOf(trial);
    const outcome = this.#outcomes.get(JSON.stringify(key)) ?? (await shelf.recall(this.#graph, key));
    this.#signal.throwIfAborted();
    return outcome;
  }

  async run(trial: Trial, aids: Aids = {}): Promise<Outcome> {
    const outcome = await (trial.part === "links"
      ? this.#scoreLinks(trial.settings, aids)
      : this.#scoreWhole(trial, aids));
    const key = this.#keyOf(trial);
    this.#outcomes.set(JSON.stringify(key), outcome);
    for (const oldest of [...this.#outcomes.keys()].slice(0, -MOST_REMEMBERED)) this.#outcomes.delete(oldest);
    if (outcome.seconds >= WORTH_STORING_SECONDS) void shelf.keep(this.#graph, key, outcome);
    return outcome;
  }

  #keyOf({ part, settings, use }: Trial): object {
    return { ...settingsInUse(settings), part, use, labels: part === "whole" ? this.#labels : undefined };
  }

  async #scoreLinks(settings: Settings, { onProgress }: Aids): Promise<Outcome> {
    const [{ seed }, signal] = [settings, this.#signal];
    const hiding = this.#linkTests.get(seed) ?? hideEdges(this.#graph, { seed, signal });
    this.#linkTests.set(seed, hiding);
    const test = await hiding;
    if ("unavailable" in test) return { readings: { linkAuc: test }, seconds: 0 };
    const { embedding, seconds } = await train(test.remaining, settings, { signal, onProgress });
    const scores = await scoreLinkTest(test, embedding, { signal });
    return {
      readings: { linkAuc: read(scores, (auc) => ({ value: auc.hadamard, baseline: auc.adamicAdar })) },
      seconds,
    };
  }

  async #scoreWhole({ settings, use }: Trial, { anchor, trained, onProgress }: Aids): Promise<Outcome> {
    const [graph, signal, { seed, weights, method }] = [this.#graph, this.#signal, settings];
    const { embedding, seconds } = trained ?? (await train(graph, settings, { signal, onProgress }));
    const draw = async () => {
      if (use !== "drawn" || !anchor || embedding.diverged) return undefined;
      return (await principalPlane(graph, vectorsOf(embedding), await anchor(), signal)).positions;
    };
    const [positions, { classification, clustering, neighboursKept, rolesKept }, survey] = await Promise.all([
      draw(),
      scoreEmbedding(graph, embedding, { labels: this.#labels, splits: SPLITS, seed, weights, signal }),
      appliesTo(method, "walkLength")
        ? attempt(graph, "survey", { walks: walkRequest(settings) }, { signal })
        : { unavailable: "This method takes no walks." },
    ]);
    const plain = ({ value, baseline }: { value: number; baseline: number }) => ({ value, baseline });
    const readings: Outcome["readings"] = {
      microF1: read(classification, ({ f1, baseline }) => ({
        value: f1.micro.mean,
        baseline: baseline.micro.mean,
      })),
      macroF1: read(classification, ({ f1, baseline }) => ({
        value: f1.macro.mean,
        baseline: baseline.macro.mean,
      })),
      neighboursKept: read(neighboursKept, plain),
      rolesKept: read(rolesKept, plain),
      modularity: read(clustering, ({ modularity }) => plain(modularity)),
      nmi: read(clustering, ({ nmi }) => (nmi ? plain(nmi) : { unavailable: NO_NMI })),
      returnRate: read(survey, ({ walks }) => ({ value: walks.returnRate })),
      distinctNodes: read(survey, ({ walks }) => ({ value: walks.distinct.at(-1) ?? 0 })),
      distance: read(survey, ({ walks }) => ({ value: walks.distance.at(-1) ?? 0 })),
    };
    return { readings, seconds, positions };
  }
}

function read<Result extends object>(result: Scored<Result>, pick: (result: Result) => Reading): Reading {
  return "unavailable" in result ? result : pick(result);
}
